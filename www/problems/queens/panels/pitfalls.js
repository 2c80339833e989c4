// Three ways to get it wrong, each beside the correct result.

import { plotPicture } from "../../../draw/plot.js";
import { Engine } from "../../../engine/engine.js";
import { foundIn } from "../../../engine/families.js";
import { Lane } from "../../../engine/lane.js";
import { Task } from "../../../engine/task.js";
import { count, format } from "../../../text/numbers.js";
import { codeBlock } from "../../../ui/code-block.js";
import { button, drawing, hint, note, table } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { currentMark, lineOf } from "../../../words/line-steps.js";
import { NO_UNCHOOSE_PROGRAMS, PROGRAMS } from "../listings/index.js";
import { optionsIn, own, squareOf } from "../setup.js";

/** @import { App } from "../../../main.js" */
/** @import { Children } from "../../../ui/dom.js" */
/** @import { Conventions } from "../conventions.js" */

const PITFALLS = /** @type {const} */ ([
  ["no-copy", "No copy"],
  ["missing-unchoose", "No unchoose"],
  ["linear-scan", "Linear scan"],
]);

const ENTRIES_SHOWN = 4;
const PLOTTED_SIZES = [4, 5, 6, 7, 8, 9, 10];

/** @type {import("../../../setup/problem.js").Panel<import("../conventions.js").Conventions>} */
export function pitfalls(app, closed) {
  const { store, player } = app;
  const lessons = {
    "no-copy": noCopy(app),
    "missing-unchoose": noUnchoose(app, closed),
    "linear-scan": linearScan(app, closed),
  };
  return (words) => {
    const { setup, lane } = store;
    const pitfall = setup.strategy === "backtracking" ? own(setup).pitfall : "";
    const picker = el(
      "div",
      { class: "row backstage" },
      PITFALLS.map(([name, label]) => {
        const pick = () =>
          player.show({
            pitfall: name === pitfall ? "" : name,
            strategy: "backtracking",
            versus: "",
          });
        return button(label, pick, { "aria-pressed": String(name === pitfall) });
      }),
    );
    if (!pitfall)
      return [picker, note("Pick a mistake. The search runs with it, beside the correct result.")];
    const programs = {
      "no-copy": PROGRAMS.python,
      "missing-unchoose": NO_UNCHOOSE_PROGRAMS.python,
      "linear-scan": PROGRAMS.java,
    };
    const lines = programs[pitfall].lines(setup, words);
    const faulty = lines.findIndex((line) => line.isFaulty);
    const [before, after] = {
      "no-copy": [2, 1],
      "missing-unchoose": [4, 0],
      "linear-scan": [1, 4],
    }[pitfall];
    return [
      picker,
      codeBlock(lines.slice(faulty - before, faulty + after + 1), lineOf(lines, currentMark(lane))),
      ...lessons[pitfall](words),
    ];
  };
}

/** @type {(app: App, step: number | undefined, go?: () => void) => Children} */
const differenceButton = ({ store, player }, step, go = () => player.goTo({ step })) =>
  !store.lane.extent.isHidden &&
  el(
    "div",
    { class: "row backstage" },
    button(`Go to the first difference${step ? `, step ${format(step)}` : ""}`, go),
  );

/** @typedef {(words: Conventions) => Children[]} Lesson */

/** @type {(app: App) => Lesson} */
const noCopy = (app) => (words) => {
  const { store, player } = app;
  const { engine, scene } = store.lane;
  const { counts, values } = scene;
  const copies = engine.solutions(
    Math.max(1, counts.solution - ENTRIES_SHOWN + 1),
    counts.solution,
  );
  // Without a copy, every entry is the one array that the search goes on changing.
  const rows = copies
    .map(foundIn)
    .map((saved) => [
      format(saved.number),
      el("span", { class: "conflict" }, words.vector(values)),
      words.vector(saved.values),
    ]);
  return [
    el(
      "p",
      {},
      "Every entry of the list is the board itself, so it changes with the board and ends up empty.",
    ),
    differenceButton(app, undefined, () => {
      player.goTo({ solution: 1 });
      player.whenFree(() => store.lane.scene.kind === "solution" && player.step());
    }),
    rows.length > 0
      ? table("Saved solutions", ["Entry", "Without a copy", "With a copy"], rows)
      : note("Nothing is saved yet. Press Next solution."),
  ];
};

/** @type {(app: App, closed: AbortSignal) => Lesson} */
function noUnchoose(app, closed) {
  const { store } = app;
  /** @type {{ broken: Lane, correct: Lane, difference: number | undefined } | null} */
  let runs = null;
  /** @type {Task | null} It takes the correct run to the step of the broken one. */
  let following = null;
  closed.addEventListener("abort", () => {
    following?.cancel();
    runs?.correct.dispose();
  });

  /** @type {(correct: Lane, step: number) => boolean} Whether it is there already. */
  function follow(correct, step) {
    following?.cancel();
    if (correct.go({ step }).arrived) return true;
    following = new Task(() => store.set());
    following.inSlices(() => {
      const { arrived } = correct.go({ step });
      if (arrived) store.set();
      return arrived;
    });
    return false;
  }

  /** @param {Lane} broken */
  function startBeside(broken) {
    runs?.correct.dispose();
    const options = broken.correctOptions ?? broken.options;
    const [correct, fresh] = [new Lane(broken.problem, options), new Engine(broken.options)];
    const difference = fresh.firstDifference(correct.engine);
    fresh.free();
    if (correct.extent.measuring === "quick") correct.measure(() => store.set());
    return { broken, correct, difference };
  }

  return (words) => {
    if (runs?.broken !== store.lane) runs = startBeside(store.lane);
    const { broken, correct, difference } = runs;
    const hasArrived = follow(correct, broken.step);
    // The correct run has an engine of its own, which hides nothing.
    const showsEnd = !broken.extent.isHidden;
    /** @type {(label: string, cell: (lane: Lane) => string) => string[]} */
    const both = (label, cell) => [label, cell(broken), cell(correct)];
    const rows = [
      both(`Step ${format(broken.step)}`, (lane) =>
        lane === broken || hasArrived ? lane.problem.narration.sentence(lane, words) : "Searching…",
      ),
      both("In all", ({ extent }) =>
        extent.totals ? count(extent.totals.solution, "solution") : "not measured",
      ),
    ];
    return [
      el(
        "p",
        {},
        "A queen that comes off leaves her lines marked as attacked, so free squares count as conflicts and solutions are missed.",
      ),
      difference !== undefined && differenceButton(app, difference),
      table("Runs", ["When", "Without unchoose", "Correct"], showsEnd ? rows : rows.slice(0, 1), {
        class: "prose",
      }),
      showsEnd &&
        hint(
          "At N = 5 the first solution comes before any backtrack. A test that asks for one solution passes there; one that counts them fails.",
        ),
    ];
  };
}

/** @type {(app: App, closed: AbortSignal) => Lesson} */
function linearScan(app, closed) {
  const { store } = app;
  /** @type {Map<number, import("../../../../pkg/unchoose.js").Scan | null>} */
  const wholeScans = new Map();

  /** @param {number} n */
  function wholeScan(n) {
    if (!wholeScans.has(n)) {
      const engine = new Engine({ n });
      wholeScans.set(n, engine.scanUpTo(Infinity));
      engine.free();
    }
    return wholeScans.get(n);
  }

  /** @type {Task | null} */
  let plotting = null;
  closed.addEventListener("abort", () => plotting?.cancel());

  /** One size to a slice. */
  function plot() {
    const task = new Task(() => store.set(), 0);
    task.inSlices(() => {
      const n = PLOTTED_SIZES.find((it) => !wholeScans.has(it));
      if (n !== undefined) wholeScan(n);
      else task.report({});
      return n === undefined;
    });
    return task;
  }

  return () => {
    plotting ??= plot();
    const [{ engine, extent, step }, options] = [store.lane, optionsIn(store.lane)];
    const { event } = store.lane;
    const showsEnd = !extent.isHidden;
    const isTest = event?.type === "choose" || event?.type === "conflict";
    /** @type {(label: string, scan: { comparisons: number, tests: number } | null | undefined) => string[]} */
    const line = (label, scan) =>
      scan
        ? [label, format(scan.comparisons), format(scan.tests)]
        : [label, "too many to count", ""];
    const rows = [
      line(
        "This step",
        isTest
          ? { comparisons: engine.scanOf(squareOf(event)), tests: 1 }
          : { comparisons: 0, tests: 0 },
      ),
      line("So far", engine.scanUpTo(step)),
    ];
    if (showsEnd)
      rows.push(
        line("In all", options.given?.length ? engine.scanUpTo(Infinity) : wholeScan(options.n)),
      );
    const points = PLOTTED_SIZES.flatMap((n) => {
      const scan = wholeScans.get(n);
      return scan ? [[n, scan.comparisons / scan.tests]] : [];
    });
    const difference = Array.from({ length: 4 * options.n }, (_, index) => index + 1).find((it) => {
      const scan = engine.scanUpTo(it);
      const before = engine.scanUpTo(it - 1);
      return scan && before && scan.comparisons > before.comparisons + 1;
    });
    return [
      el(
        "p",
        {},
        "The answers are right. But each test goes through the queens, so it slows down as the board fills.",
      ),
      difference !== undefined && differenceButton(app, difference),
      table("Work", ["When", "Queens compared", "Mask tests"], rows, { class: "numbers" }),
      drawing(
        plotPicture([{ label: "Queens per test", colour: "conflict", points }], {
          height: 140,
          isLog: false,
        }),
        `Queens compared for each mask test: ${points.map(([n, ratio]) => `${ratio.toFixed(2)} at N = ${n}`).join(", ")}`,
      ),
    ];
  };
}
