import { PICTURE_FORMATS, SUBJECTS } from "../export/pictures.js";
import { MOST_ROWS, TRACE_FORMATS } from "../export/trace.js";
import { count, format, readWhole } from "../state/numbers.js";
import { hidesAhead } from "../state/view.js";
import { button, field, form, note, row, submit } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { download } from "../ui/hand-over.js";
import { exportPalette } from "../ui/theme.js";

/** @import { Conventions } from "../words/conventions.js" */

/** About one slice of time on the largest board. */
const BATCH = 250;

/** @type {import("./index.js").Panel} */
export function exportPanel(app) {
  const { store, player } = app;
  const lastStep = () => (hidesAhead(store.view) ? store.lane.step : store.lane.last);

  /** @type {(subject: string, kind: string, words: Conventions) => Promise<void>} */
  async function savePicture(subject, kind, words) {
    const { ending, type, write } = PICTURE_FORMATS[kind];
    const [{ n, tree, overlay }, { step }] = [store.view, store.lane];
    const content = await write(
      SUBJECTS[subject](app, words),
      exportPalette(),
      `${subject} for N = ${n} at step ${format(step)}`,
    );
    const name =
      subject === "Tree" && tree === "whole" ? `${overlay || tree}-tree` : subject.toLowerCase();
    download(`${name}-n${n}-step${step}.${ending}`, type, [content]);
  }

  /** @type {(fields: Record<string, string>, kind: string, element: HTMLFormElement, words: Conventions) => void} */
  function saveTrace(fields, kind, element, words) {
    if (lastStep() === 0) throw new RangeError("There is no step to export yet.");
    const first = readWhole(fields.first, "The first step", 1, lastStep());
    const last = readWhole(fields.last, "The last step", first, lastStep());
    if (last - first >= MOST_ROWS) {
      const offer = first + MOST_ROWS - 1;
      /** @type {HTMLInputElement} */ (element.elements.namedItem("last")).value = String(offer);
      throw new RangeError(
        `A file holds at most ${count(MOST_ROWS, "row")}. The range now ends at step ${format(offer)}: press ${kind} again to save that.`,
      );
    }
    const { ending, type, head, line } = TRACE_FORMATS[kind];
    const { engine, strategy, options } = store.lane;
    const parts = [head(words)];
    let next = first;
    player.pause();
    player.run((job) => {
      const rows = engine.trace(next, Math.min(next + BATCH - 1, last));
      parts.push(rows.map((it) => line(it, strategy, words)).join(""));
      next += BATCH;
      Object.assign(job, {
        label: `Writing ${kind}`,
        fraction: (next - first) / (last - first + 1),
      });
      if (next > last) download(`trace-n${options.n}-steps${first}-${last}.${ending}`, type, parts);
      return next > last;
    });
  }

  return (words) => {
    // A search too long for one file starts with the stretch that leads up to this step.
    const last = lastStep() > MOST_ROWS ? Math.max(store.lane.step, 1000) : lastStep();
    const first = lastStep() > MOST_ROWS ? last - 999 : 1;
    return [
      el("h3", {}, "Pictures of this step"),
      Object.keys(SUBJECTS).map((subject) =>
        row(
          el("span", { class: "lead" }, subject),
          Object.keys(PICTURE_FORMATS).map((kind) =>
            button(kind, () => savePicture(subject, kind, words), {
              "aria-label": `${subject} as ${kind}`,
            }),
          ),
        ),
      ),
      el("h3", {}, "A range of the trace"),
      form(
        (fields, pressed, element) =>
          store.guard(() => saveTrace(fields, pressed || "CSV", element, words)),
        field("First step", "first", first),
        field("Last step", "last", last),
        row(Object.keys(TRACE_FORMATS).map((value) => submit(value, { value }))),
      ),
      note(`A file holds at most ${count(MOST_ROWS, "row")}.`),
    ];
  };
}
