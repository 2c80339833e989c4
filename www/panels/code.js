// The listing at work, with its stack.

import { codeBlock } from "../ui/code-block.js";
import { button, hint, row, select, toggle } from "../ui/controls.js";
import { el } from "../ui/dom.js";
import { copy } from "../ui/hand-over.js";
import { callsOf, currentLineStep, currentMark, lineOf, linesNow } from "../words/line-steps.js";
import { listingOf, programsOf, whyMissing } from "../words/listing.js";

/** @import { Children } from "../ui/dom.js" */

const STACK = "Call stack, newest last";

/**
 * @typedef {object} Extra What a problem shows in place of the calls, or besides.
 * @property {string} [name] Of the stack.
 * @property {string} [heading] If that says something else.
 * @property {string[][]} [variables]
 * @property {Children} [control]
 * @property {Children} [note]
 */

/** @type {(extra?: (app: import("../main.js").App, words: any) => Extra) => import("../setup/problem.js").Panel} */
export const code = (extra) => (app) => (words) => {
  const { store, player } = app;
  const { setup, lane, problem } = store;
  const [programs, listing, lines, lineStep] = [
    programsOf(setup),
    listingOf(setup),
    linesNow(store),
    currentLineStep(store),
  ];
  const {
    name = STACK,
    heading = name === STACK ? "Call stack, with each call's node" : name,
    variables,
    control,
    note,
  } = extra?.(app, words) ?? {};
  const stack =
    variables?.map((texts) => ({ texts, call: null })) ??
    callsOf(lane, lineStep).map((call) => ({ texts: programs[listing].frame(call, words), call }));
  const mark = lineStep?.line ?? currentMark(lane);
  const current = lineOf(lines, programs[listing].markAt?.(mark, lane, lineStep) ?? mark);
  const text = lines.map((line) => `${line.text}\n`).join("");
  const copied = lines.some(({ isFaulty }) => isFaulty)
    ? `The listing, with its ${problem.search.bug?.noun}, is`
    : "Listing";

  /** @type {(frame: (typeof stack)[number], index: number) => HTMLElement} */
  function frame({ texts, call }, index) {
    const ring = (/** @type {string | null} */ ringed) => () => store.set({ ringed });
    const pick = call?.path.at(-1);
    const label = pick
      ? words.label(/** @type {any} */ ({ ...pick, label: null, parent: true }))
      : "";
    return el(
      "li",
      {
        "aria-current": index === stack.length - 1 && "true",
        onpointerenter: ring(call?.node ?? null),
        onpointerleave: ring(null),
      },
      call && el("i", { "aria-hidden": "true", "data-label": label }),
      el("span", {}, texts[0]),
      " ",
      el("span", {}, texts[1]),
    );
  }

  return [
    el(
      "div",
      { class: "row options backstage" },
      select(
        "Language",
        Object.entries(programs).map(([it, { label }]) => [it, label]),
        listing,
        (it) => player.show({ listing: it }),
      ),
      button("Copy", () => copy(store, copied, text)),
      !lane.strategy.isBestFirst &&
        toggle("By line", setup.by === "line", (isOn) =>
          player.show({ by: isOn ? "line" : "step" }),
        ),
    ),
    control && row(control),
    codeBlock(lines, current, listing === "template"),
    el("h3", {}, heading),
    el("ol", { class: "stack follows", tabindex: 0, "aria-label": name }, stack.map(frame)),
    note,
    whyMissing(setup) && hint(whyMissing(setup)),
  ];
};
