// The learned clauses with the order of decisions, the listing, and the proof as a file.

import { heuristicsIn } from "../../../constraints/strategies.js";
import { exportPanel } from "../../../panels/export.js";
import { format } from "../../../text/numbers.js";
import { codeBlock } from "../../../ui/code-block.js";
import { button, hint, idleIf, note, row, table, toggle } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { copy, download } from "../../../ui/hand-over.js";
import { Pager } from "../../../ui/pager.js";
import { linesNow } from "../../../words/line-steps.js";
import { whyMissing } from "../../../words/listing.js";
import { implicationsOf, literalsOf, viewOf } from "./view.js";

/** @import { Lane } from "../../../engine/lane.js" */
/** @import { Store } from "../../../player/store.js" */
/** @import { Panel } from "../../../setup/problem.js" */
/** @import { Clauses } from "../words.js" */

const [CLAUSES_TO_A_PAGE, MOST_ACTIVE] = [6, 6];

/** @param {Store} store */
const learnerOf = ({ lanes }) => lanes.find(({ strategy }) => strategy.learns);

/** @param {Lane | undefined} lane */
function whyNoProof(lane) {
  if (!lane) return "Clause learning can prove that a formula has no solution. Pick that strategy.";
  const verdict = lane.engine.isSatisfiable();
  if (verdict !== undefined)
    return verdict ? "This formula has a solution, so there is nothing to refute." : "";
  return lane.extent.isHidden
    ? "A proof would give away what is ahead."
    : `This search reaches its limit at step ${format(lane.extent.reach)}, before it has an answer.`;
}

/** @type {(store: Store, words: Clauses) => import("../../../ui/dom.js").Children[]} */
function proofFiles(store, { formula: { names, clauses }, slug }) {
  const lane = learnerOf(store);
  const why = whyNoProof(lane);
  /** @type {(ending: string, text: string) => void} */
  const save = (ending, text) => download(store, `${slug}.${ending}`, "text/plain", [text]);
  const dimacs = () =>
    [
      ...names.map((name, at) => `c ${at + 1} is ${name}\n`),
      `p cnf ${names.length} ${clauses.length}\n`,
      ...clauses.map((clause) => `${[...clause, 0].join(" ")}\n`),
    ].join("");
  const saveProof = () =>
    lane && !why ? save("drat", lane.engine.proof()) : store.set({ alert: why });
  return [
    el("h3", {}, "A proof that there is no solution"),
    row(
      button("Proof as DRAT", saveProof, idleIf(Boolean(why))),
      button("Formula as DIMACS", () => save("cnf", dimacs())),
    ),
    note(why || "The proof is the learned clauses, in order. A checker needs both files."),
  ];
}

/** @type {Panel<Clauses>} */
export function exportWithProof(app, closed) {
  const shared = exportPanel(app, closed);
  return (words) => [...shared(words), ...proofFiles(app.store, words)];
}

/** @type {(lane: Lane, words: Clauses) => import("../../../ui/dom.js").Children} */
function activities({ engine, scene }, { names }) {
  const all = engine.activities();
  const open = [...all.keys()].filter((variable) => scene.values[variable] === null);
  const most = open.sort((one, other) => all[other] - all[one]).slice(0, MOST_ACTIVE);
  return [
    el(
      "p",
      {},
      el("b", {}, "Most active and open: "),
      most.map((it) => `${names[it]}\u00a0(${all[it].toFixed(2)})`).join(", ") || "none",
    ),
    hint(
      "A learned clause multiplies every activity by 0.95, and adds 1 for each of its variables.",
    ),
  ];
}

/** @type {Panel<Clauses>} */
export function learnedPanel({ store, player }) {
  const pager = new Pager(store, CLAUSES_TO_A_PAGE);
  return (words) => {
    const lane = learnerOf(store);
    const meaning = "At each conflict, clause learning adds a clause that rules out its cause.";
    if (!lane)
      return [
        el("p", {}, meaning),
        row(button("Use clause learning", () => player.show({ strategy: "cdcl", versus: "" }))),
      ];
    const [{ known, clause }, given] = [implicationsOf(lane), words.formula.clauses.length];
    const { first, last, controls } = pager.page(known - given, known - given, "Learned");
    const rows = Array.from({ length: last - first + 1 }, (_, at) => {
      const index = given + first + at - 1;
      const step = Number(lane.engine.learnedAt(index));
      return [
        format(index + 1),
        el(
          index === clause ? "b" : "span",
          {},
          words.written(literalsOf(lane, index), true) || "empty",
        ),
        button(format(step), () => player.goTo({ step }), {
          class: "plain",
          "aria-label": `Go to step ${format(step)}`,
        }),
      ];
    });
    /** @param {boolean} isOn */
    function setVsids(isOn) {
      const [{ step }, others] = [store, heuristicsIn(store.setup).filter((it) => it !== "vsids")];
      player.show({ heuristics: isOn ? [...others, "vsids"] : others });
      if (step > 0) store.say("Another order makes another search, so it starts again.");
    }
    const isByActivity = Boolean(lane.options.heuristics);
    return [
      el(
        "div",
        { class: "backstage" },
        toggle("Decide the most active variable (VSIDS)", isByActivity, setVsids),
      ),
      isByActivity && activities(lane, words),
      rows.length > 0
        ? el(
            "div",
            { class: "follows", tabindex: 0, role: "group", "aria-label": "Rows" },
            table("Learned clauses", ["Clause", "Literals", "Step"], rows),
          )
        : note(`None so far. ${meaning}`),
      controls,
    ];
  };
}

/** @type {Panel<Clauses>} */
export const codePanel =
  ({ store }) =>
  () => {
    const { kind, trail, standing, cut, marksUip, analysis } = viewOf(store, store.lane);
    /** @type {Record<string, string>} */
    const marks = {
      choose: trail[standing - 1]?.reason === null ? "decide" : "choose",
      conflict: marksUip
        ? "until"
        : !cut
          ? "conflict"
          : cut.pivot < trail.length
            ? "resolve"
            : "cut",
      learn: analysis?.cuts.length === 1 ? "empty" : "learn",
    };
    const mark = marks[String(kind)] ?? kind ?? "start";
    const lines = linesNow(store);
    const text = lines.map((line) => `${line.text}\n`).join("");
    return [
      el(
        "div",
        { class: "row options backstage" },
        button("Copy", () => copy(store, "Listing", text)),
      ),
      codeBlock(
        lines,
        lines.find((line) => line.marks.includes(mark)),
        true,
      ),
      hint(
        "This is one loop, so it has no call stack: the trail takes its place. ",
        whyMissing(store.setup),
      ),
    ];
  };
