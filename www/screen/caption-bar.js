// The bar that moves between stops, and all that is left of the header while presenting.

import { cueOf, keepPlace, pageDown, scriptOf } from "../navigation/clicker.js";
import { goToStop, leaveStops, stopsOf } from "../navigation/navigation.js";
import { remembering } from "../setup/input.js";
import { LECTURES } from "../setup/problem.js";
import { count } from "../text/numbers.js";
import { button, iconButton, idleIf } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";

const POINTER_MS = 2500;

/** The page has asked to leave the full screen, as against a person pressing Escape. */
let isLeavingByRequest = false;

/** @param {import("../main.js").App} app */
export function captionBar(app) {
  const { store, player } = app;
  const [hasChanged, hasModeChanged] = [watch(), watch()];
  hasModeChanged(store.setup.present);
  document.addEventListener("fullscreenchange", () => {
    // Full screen takes a moment to come and to go, and presenting may have stopped or begun by then.
    if (document.fullscreenElement) {
      if (!store.setup.present) followWithFullScreen(false);
    } else if (isLeavingByRequest) {
      isLeavingByRequest = false;
      if (store.setup.present) followWithFullScreen(true);
    } else player.show({ present: false });
  });

  let hasPresented = store.setup.present;

  // A clicker has one button that sends F5 and Escape by turns. After any other reload, the first key brings the full screen back.
  addEventListener("keydown", (event) => {
    const { present, at, embed } = store.setup;
    if (event.key === "Escape" || event.ctrlKey || event.metaKey) return;
    if (event.key === "F5" && event.cancelable && (hasPresented || (at > 0 && !embed))) {
      event.preventDefault();
      if (!present) player.show({ present: true });
    }
    if (present && !document.fullscreenElement && event.key !== "f") followWithFullScreen(true);
  });

  // The presenter's buttons show while the pointer moves, as a film's do.
  let timer = 0;
  addEventListener("pointermove", () => {
    byId("app").classList.add("pointing-about");
    clearTimeout(timer);
    timer = window.setTimeout(() => byId("app").classList.remove("pointing-about"), POINTER_MS);
  });

  /** @type {(cue: string, isSeenByClass: boolean) => HTMLElement} A touch screen has no Page Down. */
  const cueButton = (cue, isSeenByClass) =>
    isSeenByClass
      ? iconButton("play", cue, () => pageDown(app))
      : button(cue, () => pageDown(app), { class: "small cue" });

  const script = remembering(scriptOf);
  return () => {
    const { setup } = store;
    const { at, present, controls } = setup;
    const stops = stopsOf(setup);
    const cue = at > 0 && cueOf(app, script(stops[at - 1]));
    if (cue && cue !== "return") keepPlace(store);
    hasPresented ||= present;
    if (!hasChanged(setup, cue)) return;
    const bar = byId("caption-bar");
    bar.classList.toggle("lecturing", at > 0);
    // A frame has no Present, and no list of stops.
    const offersStart = setup.embed && !present && at === 0 && stops.length > 0;
    bar.hidden = !present && at === 0 && !offersStart;
    if (offersStart)
      return render(
        bar,
        button("Start the lecture", () => goToStop(app, 1), {
          class: "primary",
          "data-focus": true,
        }),
        el("p", { id: "caption", "aria-live": "polite" }, `It has ${count(stops.length, "stop")}.`),
      );
    render(
      bar,
      stops.length > 0 && [
        iconButton("left", "Previous stop", () => goToStop(app, at - 1), idleIf(at <= 1)),
        el("span", { class: "note" }, `${at}/${stops.length}`),
        iconButton("right", "Next stop", () => goToStop(app, at + 1), {
          ...idleIf(at === stops.length),
          "data-focus": true,
        }),
      ],
      cue === "return" && el("b", { class: "detour" }, "Detour from"),
      el(
        "p",
        { id: "caption", "aria-live": "polite" },
        at === 0 && stops.length > 0
          ? "Page Down starts the lecture."
          : stops[at - 1]?.caption || (cue === "return" && `stop ${at}`),
      ),
      cue === "next" && at === stops.length
        ? el("b", { class: "note" }, "The end")
        : cue && cueButton(`Then: ${cue === "next" ? "next stop" : cue}`, present && !controls),
      present &&
        stops.length === 0 &&
        LECTURES.map(({ title }, index) =>
          button(title, () => goToStop(app, 1, index + 1), {
            id: `lecture-${index}`,
            class: "lecture",
          }),
        ),
      present &&
        button("Controls", () => player.show({ controls: !controls }), {
          "aria-pressed": String(controls),
        }),
      present
        ? iconButton("close", "Stop presenting", () => player.show({ present: false }))
        : iconButton("close", "Leave the stops", () => leaveStops(app)),
    );
    if (hasModeChanged(present)) followWithFullScreen(present);
  };
}

/** @param {boolean} isPresenting */
function followWithFullScreen(isPresenting) {
  // A frame or a phone may refuse, and presenting works without it.
  const ignore = () => {};
  // A key allows one request, which is wasted while the full screen is still going.
  if (isPresenting && !isLeavingByRequest)
    document.documentElement.requestFullscreen?.().catch(ignore);
  if (!isPresenting && document.fullscreenElement) {
    isLeavingByRequest = true;
    document.exitFullscreen().catch(() => {
      isLeavingByRequest = false;
    });
  }
  if (!isPresenting) byId("present").focus();
}
