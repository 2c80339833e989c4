import { PICTURE_FORMATS, SUBJECTS } from "../export/pictures.js";
import { MOST_ROWS, TRACE_FORMATS } from "../export/trace.js";
import { runTask } from "../player/jobs.js";
import { strategyOptions } from "../setup/setup.js";
import { count, format, readWhole } from "../text/numbers.js";
import { button, choice, field, form, note, row, submit } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { download } from "../ui/hand-over.js";
import { exportPalette } from "../ui/theme.js";

/** @import { Words } from "../setup/problem.js" */

/** About one slice of time on the largest input. */
const BATCH = 250;

/** @type {import("../setup/problem.js").Panel} */
export function exportPanel(app) {
  const { store } = app;
  /** @type {number[] | null} The range that was last saved. It stays while the search moves. */
  let saved = null;
  /** Side by side, the index of the search whose trace is saved. */
  let picked = 0;
  const traced = () => store.lanes[picked] ?? store.lane;
  const lastStep = () => traced().extent.lastTold;

  /** A trace has no column for its search, so the file's name says which it is. */
  function searchInName() {
    const { label } = traced().strategy;
    const isPlain = store.lanes.length === 1 && label === strategyOptions(store.problem)[0][1];
    return isPlain ? "" : `-${label.toLowerCase().match(/\w+/g)?.join("-")}`;
  }

  /** @type {(subject: string, kind: string, words: Words) => Promise<void>} */
  async function savePicture(subject, kind, words) {
    const { ending, type, write } = PICTURE_FORMATS[kind];
    const [{ tree, overlay }, { step }] = [store.setup, store];
    const picture = SUBJECTS[subject](app, words);
    const content = await write(
      picture,
      exportPalette(),
      `${subject} for ${words.subject} at step ${format(step)}`,
    );
    const name =
      subject === "Tree" && tree === "whole" ? `${overlay || tree}-tree` : subject.toLowerCase();
    download(store, `${name}-${words.slug}-step${step}.${ending}`, type, [content]);
    if (picture.warning) store.say(picture.warning);
  }

  /** @type {(fields: Record<string, string>, kind: string, element: HTMLFormElement, words: Words) => void} */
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
    const [lane, name] = [traced(), `trace-${words.slug}${searchInName()}`];
    const [parts, rows] = [[head(lane, words)], lane.engine.rows(first, last)];
    let written = 0;
    saved = [first, last];
    runTask(store, (task) => {
      if (written === 0) task.signal.addEventListener("abort", () => rows.free());
      const batch = rows.take(BATCH);
      parts.push(batch.map((it) => line(it, lane, words)).join(""));
      written += batch.length;
      task.report({ label: `Writing ${kind}`, fraction: written / (last - first + 1) });
      if (batch.length === BATCH) return false;
      rows.free();
      // Without this mark, Excel reads a CSV file in the encoding of its own country.
      if (ending === "csv" && parts.some((part) => /[^\p{ASCII}]/u.test(part)))
        parts.unshift("\ufeff");
      download(store, `${name}-steps${first}-${last}.${ending}`, type, parts);
      return true;
    });
  }

  return (words) => {
    // A search too long for one file starts with the stretch that leads up to this step.
    const end = lastStep() > MOST_ROWS ? Math.max(traced().step, 1000) : lastStep();
    const usual = [lastStep() > MOST_ROWS ? end - 999 : 1, end];
    const [first, last] = saved && saved[1] <= lastStep() ? saved : usual;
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
      store.lanes.length > 1 &&
        choice(
          "Search",
          store.lanes.map(({ strategy }, index) => [index, strategy.label]),
          store.lanes.indexOf(traced()),
          (index) => {
            [picked, saved] = [index, null];
            store.set();
          },
        ),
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
