// The timeline's input: scrubbing, and zooming from the whole search to single steps.

import { positionAt } from "../draw/timeline.js";
import { compact, format } from "../text/numbers.js";
import { iconButton, idleIf } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { listenForGestures } from "../ui/gestures.js";
import { pressKey } from "../ui/keyboard.js";
import { byFrame, watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";
import { TimelinePicture } from "./timeline-picture.js";

/** Zoomed fully in, this many steps fill the width. */
const FEWEST_STEPS = 24;
const ZOOM = 4;

/** The up and down arrows jump by this part of what is shown. */
const JUMP = 1 / 50;

/** @param {import("../main.js").App} app */
export function timeline({ store, player }) {
  const [slider, tools] = [byId("timeline"), byId("timeline-tools")];
  const picture = new TimelinePicture(
    store,
    /** @type {HTMLCanvasElement} */ (slider.firstElementChild),
  );
  const [hasLaneChanged, hasStepChanged, haveToolsChanged] = [watch(), watch(), watch()];
  let pixels = { width: 0, height: 0 };
  /** @type {{ from: number, to: number } | null} The stretch that is shown, unless it is the whole. */
  let stretch = null;

  /** @type {number[]} The window of a link, until the search is known to reach that far. */
  let wanted = [];
  const hasLinkChanged = watch();
  store.framers.push(() => ({ window: stretch ? [stretch.from, stretch.to] : wanted }));

  const axis = () => ({
    ...(stretch ?? { from: 0, to: Math.max(store.last, FEWEST_STEPS) }),
    width: pixels.width / theme.unit,
    height: pixels.height / theme.unit,
  });
  const shownSteps = () => axis().to - axis().from;
  const draw = byFrame(() => pixels.width > 0 && picture.draw(axis()));

  /** @type {(from: number, steps: number) => void} */
  function show(from, steps) {
    const start = Math.round(Math.min(Math.max(from, 0), store.last - steps));
    stretch = steps < store.last ? { from: start, to: start + steps } : null;
  }

  /** @type {(factor: number, about?: number) => void} */
  function zoom(factor, about = store.step) {
    const steps = Math.max(
      FEWEST_STEPS,
      (factor > 1 ? Math.floor : Math.ceil)(shownSteps() / factor),
    );
    const isAtLimit = factor > 1 ? shownSteps() <= FEWEST_STEPS : !stretch;
    wanted = [];
    const share = (about - axis().from) / shownSteps();
    show(about - steps * (share >= 0 && share <= 1 ? share : 0.5), steps);
    if (isAtLimit)
      store.say(
        factor > 1 ? "The timeline shows single steps." : "The timeline shows all there is.",
      );
    store.set();
  }

  /** @param {number} step */
  const goTo = (step) => player.goTo({ step: Math.min(Math.max(Math.round(step), 0), store.last) });

  listenForGestures(slider, {
    tap: ({ x }) => goTo(positionAt(axis(), x)),
    drag: ({ x }) => {
      if (!store.isScrubbing) store.depart();
      store.set({ isScrubbing: true });
      goTo(positionAt(axis(), x));
    },
    release: () => store.set({ isScrubbing: false }),
    zoom: (factor, { x }) => zoom(factor ** 2, positionAt(axis(), x)),
    pan: ({ x }) => {
      show(axis().from - (x / axis().width) * shownSteps(), shownSteps());
      store.set();
    },
  });

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowUp: () => goTo(store.step + Math.ceil(shownSteps() * JUMP)),
    ArrowDown: () => goTo(store.step - Math.ceil(shownSteps() * JUMP)),
    "+": () => zoom(ZOOM),
    "-": () => zoom(1 / ZOOM),
    0: () => zoom(0),
  };
  slider.onkeydown = (event) => pressKey(event, keys);

  new ResizeObserver(([{ contentRect }]) => {
    pixels = contentRect;
    draw();
  }).observe(slider);

  return () => {
    const { step, last } = store;
    if (hasLaneChanged(store.lane)) [stretch, wanted] = [null, []];
    if (stretch && stretch.to > last) stretch = null;
    if (hasLinkChanged(store.framing)) [stretch, wanted] = [null, store.framing.window];
    const hasStepped = hasStepChanged(step);
    if (wanted.length > 0 && !store.job && !store.lanes.some((lane) => lane.measuring)) {
      show(wanted[0], Math.max(FEWEST_STEPS, wanted[1] - wanted[0]));
      wanted = [];
    } else if (hasStepped && stretch && (step < stretch.from || step > stretch.to)) {
      // A drag past an edge pulls the stretch along; any other move turns the page.
      const share = store.isScrubbing ? Number(step > stretch.to) : 0.5;
      show(step - shownSteps() * share, shownSteps());
    }
    slider.setAttribute("aria-valuemax", String(last));
    slider.setAttribute("aria-valuenow", String(step));
    slider.setAttribute("aria-valuetext", `Step ${format(step)}`);
    draw();
    tools.hidden = store.isShort && !stretch;
    const isFullyIn = shownSteps() <= FEWEST_STEPS;
    if (!haveToolsChanged(stretch, isFullyIn)) return;
    render(
      byId("timeline-title"),
      el("b", {}, "Timeline"),
      el("span", {}, stretch && `${compact(shownSteps())} steps`),
    );
    render(
      tools,
      iconButton("minus", "Zoom out in time", keys["-"], idleIf(!stretch)),
      iconButton("plus", "Zoom in on time", keys["+"], idleIf(isFullyIn)),
      iconButton("fit", "Show the whole search", keys[0], idleIf(!stretch)),
    );
  };
}
