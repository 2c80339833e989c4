import { compact, readWhole } from "../state/numbers.js";
import { hidesAhead, SPEEDS } from "../state/view.js";
import { button, field, form, icon, select, submit, toggle } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { closeMenu, menu, menuItem } from "../ui/menu.js";
import { watch } from "../ui/pace.js";
import { progress } from "./progress.js";

/** @import { App } from "../main.js" */

/** @type {[number, string][]} */
const SPEED_OPTIONS = SPEEDS.map((speed) => [
  speed,
  speed === Infinity ? "Flat out" : `${compact(speed)} step${speed === 1 ? "" : "s"}/s`,
]);

/** @param {App} app */
export function transport(app) {
  const { store, player } = app;
  const [buttons, status] = [el("div", { class: "buttons" }), el("div", { class: "progress" })];
  byId("transport").append(buttons, status);
  const hasChanged = watch();

  /** @type {(name: Parameters<typeof icon>[0], label: string, action: () => void) => HTMLElement} */
  const control = (name, label, action) =>
    button([icon(name), el("span", {}, label)], action, { class: `control ${name}` });

  return () => {
    const { view, isPlaying } = store;

    render(status, progress(app));
    status.classList.toggle("busy", Boolean(store.job));
    if (!hasChanged(view, isPlaying, store.menu)) return;
    render(
      buttons,
      control("restart", "Restart", () => player.restart()),
      control("left", "Back", () => player.back()),
      control("right", "Step", () => player.step()),
      control(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", () =>
        player.togglePlay(),
      ),
      control("skip", "Next solution", () => player.nextSolution()),
      select("Speed", SPEED_OPTIONS, view.speed, (speed) => player.show({ speed })),
      menu(store, "Go to", () => goToItems(app)),
    );
  };
}

/** @param {App} app */
function goToItems(app) {
  const { store, player } = app;
  /** @type {(label: string, go: (text: string) => void) => HTMLElement} */
  const jump = (label, go) =>
    form(
      ({ number }) => store.guard(() => go(number)) && closeMenu(store),
      field(label, "number", ""),
      submit("Go", { "aria-label": label }),
    );
  return [
    menuItem(store, "Previous solution", () => player.previousSolution()),
    !store.lane.strategy.isBestFirst &&
      menuItem(store, "Skip this subtree", () => player.skipSubtree()),
    menuItem(store, "End of the search", () => player.toEnd()),
    el("hr"),
    jump("Go to step", (text) =>
      player.goTo({ step: readWhole(text, "The step", 0, Number.MAX_SAFE_INTEGER) }),
    ),
    jump("Go to solution", (text) => goToSolution(app, text)),
    el("hr"),
    toggle("Pause at each solution", store.view.pause === "solution", (isOn) =>
      player.show({ pause: isOn ? "solution" : "never" }),
    ),
  ];
}

/** @type {(app: App, text: string) => void} */
function goToSolution({ store, player }, text) {
  const known = hidesAhead(store.view) ? null : store.lane.extent.solutions;
  if (known === 0) throw new RangeError("This search has no solution to go to.");
  player.goTo({ solution: readWhole(text, "The solution", 1, known ?? Number.MAX_SAFE_INTEGER) });
}
