import { paint, prepare } from "../draw/canvas.js";
import { text } from "../draw/shapes.js";
import { Bands } from "../draw/timeline.js";
import { SLICE_MS } from "../engine/task.js";
import { el } from "../ui/dom.js";
import { watch } from "../ui/pace.js";
import { theme } from "../ui/theme.js";

/** @import { Axis } from "../draw/timeline.js" */
/** @import { Store } from "../player/store.js" */

/** While an axis keeps growing, its bands are worked out again this often. */
const GROWTH_MS = 250;

/** The timeline on a canvas. The bands are painted once and reused while only the step changes. */
export class TimelinePicture {
  #backdrop = el("canvas");
  /** @type {Bands[]} One for each lane. */
  #strips = [];
  #isLoading = false;
  #isStale = true;
  #builtAt = -Infinity;
  #hasChanged = watch();

  /**
   * @param {Store} store
   * @param {HTMLCanvasElement} canvas
   */
  constructor(store, canvas) {
    this.store = store;
    this.canvas = canvas;
  }

  /**
   * @param {Axis} axis
   * @returns {boolean} Whether there is more to draw.
   */
  draw(axis) {
    const { store } = this;
    const density = devicePixelRatio * theme.unit;
    const ends = store.lanes.map((lane) => Math.min(axis.to, lane.extent.last));
    if (this.#hasChanged(...Object.values(axis), ...store.lanes, ...ends, density, theme.palette))
      this.#isStale = true;
    const mustWait =
      store.isPlaying && store.isRacing && performance.now() - this.#builtAt < GROWTH_MS;
    if (this.#isStale && !mustWait) this.#build(axis, density);

    const context = prepare(this.canvas, axis, density);
    context.drawImage(this.#backdrop, 0, 0, axis.width, axis.height);
    if (this.#isLoading) {
      paint(
        context,
        [text(axis.width / 2, axis.height / 2, "Loading detail…", { fill: "ink", halo: true })],
        theme.palette,
      );
    }
    for (const strip of this.#strips) {
      // A strip that waits for its next build ends short of the step.
      const step = this.#isStale && store.step === store.last ? strip.axis.to : store.step;
      paint(context, strip.foreground(step, store.lane.extent.isHidden), theme.palette);
      context.translate(0, strip.axis.height);
    }
    return this.#isStale;
  }

  /** @type {(axis: Axis, density: number) => void} */
  #build(axis, density) {
    const { lanes } = this.store;
    const context = prepare(this.#backdrop, axis, density);
    const height = axis.height / lanes.length;
    this.#isLoading = false;
    this.#strips = lanes.map((lane) => {
      const to = Math.ceil(axis.to);
      const { spans, loading } = lane.engine.timeline(
        axis.from,
        to,
        (axis.to - axis.from) / axis.width,
        SLICE_MS,
      );
      this.#isLoading ||= loading;
      const strip = new Bands(spans, { ...axis, height }, lane.depth);
      paint(context, strip.background(), theme.palette);
      context.translate(0, height);
      return strip;
    });
    this.#isStale = this.#isLoading;
    this.#builtAt = performance.now();
  }
}
