import { speedsFor } from "../setup/setup.js";
import { compact, readWhole } from "../text/numbers.js";
import { button, field, form, icon, select, submit, toggle } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { restFocus } from "../ui/focus.js";
import { menu, menuItem } from "../ui/menu.js";
import { watch } from "../ui/pace.js";
import { progress } from "./progress.js";

/** @import { App } from "../main.js" */

/** @type {(store: App["store"]) => [number, string][]} */
const speedOptions = ({ end, setup }) =>
  speedsFor(end, setup.speed).map((speed) => [
    speed,
    speed === Infinity ? "Flat out" : `${compact(speed)} step${speed === 1 ? "" : "s"}/s`,
  ]);

/** @param {App} app */
export function transport(app) {
  const { store, player } = app;
  const buttons = byId("transport");
  const status = /** @type {HTMLElement} */ (byId("status").firstElementChild);
  const hasChanged = watch();

  /** @type {(name: Parameters<typeof icon>[0], label: string, action: () => void) => HTMLElement} */
  const control = (name, label, action) =>
    button([icon(name), el("span", {}, label)], action, { class: `control ${name}` });

  return () => {
    const { setup, isPlaying } = store;

    render(status, progress(app));
    status.classList.toggle("busy", store.isBusy);
    if (!hasChanged(setup, isPlaying, store.menu, store.end)) return;
    render(
      buttons,
      control("restart", "Restart", () => player.restart()),
      control("left", "Back", () => player.back()),
      control("right", "Step", () => player.step()),
      control(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", () =>
        player.togglePlay(),
      ),
      control("skip", "Next solution", () => player.nextSolution()),
      select("Speed", speedOptions(store), setup.speed, (speed) => player.show({ speed })),
      menu(store, "Go to", () => goToItems(app)),
    );
  };
}

/** @param {App} app */
function goToItems(app) {
  const { store, player } = app;
  function leave() {
    store.set({ menu: "" });
    restFocus();
  }
  /** @type {(label: string, move: () => void) => HTMLElement} */
  const item = (label, move) =>
    menuItem(store, label, () => {
      leave();
      move();
    });
  /** @type {(label: string, go: (text: string) => void) => HTMLElement} */
  const jump = (label, go) =>
    form(
      ({ number }) => store.guard(() => go(number)) && leave(),
      field(label, "number", ""),
      submit("Go", { "aria-label": label }),
    );
  return [
    item("Previous solution", () => player.previousSolution()),
    item("Skip this subtree", () => player.skipSubtree()),
    item("End of the search", () => player.toEnd()),
    el("hr"),
    jump("Go to step", (text) => goToStep(app, text)),
    jump("Go to solution", (text) => goToSolution(app, text)),
    el("hr"),
    toggle("Pause at each solution", store.setup.pause === "solution", (isOn) =>
      player.show({ pause: isOn ? "solution" : "never" }),
    ),
  ];
}

/** @type {(app: App, text: string) => void} */
function goToSolution({ store, player }, text) {
  const known = store.lane.extent.totals?.solution;
  if (known === 0) throw new RangeError("This search has no solution to go to.");
  player.goTo({ solution: readWhole(text, "The solution", 1, known) });
}

/** @type {(app: App, text: string) => void} A step past the end lands on the end. */
function goToStep({ store, player }, text) {
  const isNumber = /^[\d, ]+$/.test(text);
  player.goTo({
    step: readWhole(text, "The step", 0, isNumber ? Infinity : store.end),
  });
}
