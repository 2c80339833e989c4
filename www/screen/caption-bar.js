// The bar that moves between stops, and all that is left of the header while presenting.

import { goToStop, leaveStops, stopsOf } from "../state/navigation.js";
import { button, iconButton, idleIf } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { watch } from "../ui/pace.js";

/** @param {import("../main.js").App} app */
export function captionBar(app) {
  const { store, player } = app;
  const [hasChanged, hasModeChanged] = [watch(), watch()];
  hasModeChanged(store.setup.present);
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) player.show({ present: false });
    // Full screen takes a moment to come, and presenting may have stopped by then.
    else if (!store.setup.present) followWithFullScreen(false);
  });

  return () => {
    const { setup } = store;
    if (!hasChanged(setup)) return;
    const { at, present, controls } = setup;
    const stops = stopsOf(setup);
    const bar = byId("caption-bar");
    bar.hidden = !present && at === 0;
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
      el("p", { id: "caption", "aria-live": "polite" }, stops[at - 1]?.caption),
      present &&
        stops.length === 0 &&
        button("Lecture", () => goToStop(app, 1, true), { id: "lecture" }),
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
  if (isPresenting) document.documentElement.requestFullscreen?.().catch(ignore);
  else if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
  if (!isPresenting) byId("present").focus();
}
