import { capitalise } from "../../../text/phrases.js";
import { button, hint, row } from "../../../ui/controls.js";
import { el } from "../../../ui/dom.js";
import { squareOf } from "../setup.js";

/** @import { Mask, Square } from "../../../../pkg/unchoose.js" */
/** @import { Conventions } from "../conventions.js" */

/**
 * The rule for a mask's bit, and the number of its first bit. Counting from 1 shifts the numbers
 * and leaves the rules alone.
 * @type {(mask: Mask, square: Square | null, n: number, words: Conventions) => { rule: string, first: number }}
 */
function arithmetic({ line, picked }, square, n, words) {
  const [level, choice] = words.isTransposed ? ["col", "row"] : ["row", "col"];
  const [across, down] = square ? [square.col + words.from, square.row + words.from] : [];
  const [rule, sum, first] = {
    column: /** @type {const} */ ([choice, "", words.from]),
    diagonal: /** @type {const} */ ([
      `${level} − ${choice} + N − 1`,
      ` = ${down} − ${across} + ${n - 1}`,
      0,
    ]),
    antidiagonal: /** @type {const} */ ([
      "row + col",
      ` = ${words.isTransposed ? `${across} + ${down}` : `${down} + ${across}`}`,
      2 * words.from,
    ]),
  }[line];
  return { rule: picked === null ? rule : `${rule}${sum}: bit ${picked + first}`, first };
}

const NAMES = { column: "cols", diagonal: "diags", antidiagonal: "antis" };

/**
 * What the latest step did with the mask. It is not given in decimal, where 11 would read as two bits.
 * @type {(mask: Mask, kind: string | undefined, lacksUnchoose: boolean) => string[]}
 */
function operation({ line, bits, picked }, kind, lacksUnchoose) {
  const [name, bit] = [NAMES[line], `(1 << ${picked})`];
  if (picked === null || (kind === "backtrack" && lacksUnchoose)) return [name];
  if (kind === "conflict") return [`${name} & ${bit} is ${bits[picked] ? "not 0" : "0"}`];
  return kind === "choose"
    ? [`${name} & ${bit} is 0;`, `${name} |= ${bit}`]
    : [`${name} ^= ${bit}`];
}

/** @type {import("../../../setup/problem.js").Panel<import("../conventions.js").Conventions>} */
export const masks =
  ({ store, player }) =>
  (words) => {
    const { engine, strategy } = store.lane;
    if (!strategy.testsChoices && !strategy.looksAhead) {
      return [
        el("p", {}, `${strategy.label} tests only full boards, so it keeps no masks.`),
        row(button("Use backtracking", () => player.show({ strategy: "backtracking" }))),
      ];
    }
    const [{ event }, { n }] = [store.lane, words];
    const square = event && "value" in event ? squareOf(event) : null;
    const place = square && words.square(square);
    const masks = engine.masks(square);
    const stories = {
      conflict: `Testing ${place}: a set bit means that it is attacked.`,
      choose: strategy.testsChoices
        ? `The three bits of ${place} were clear. Choosing sets them.`
        : `A queen on ${place} sets these bits.`,
      backtrack: store.lane.options.pitfall
        ? `The bits of ${place} should be cleared, but stay set.`
        : `Unchoosing ${place} clears its bits.`,
    };

    /** @type {(mask: Mask, index: number, first: number) => HTMLElement} */
    function bit({ line, bits, ends, picked }, index, first) {
      const point = () => store.set({ pointed: ends[index] });
      const leave = () => store.set({ pointed: null });
      const kinds = [
        "bit",
        bits[index] && "set",
        index === picked && "picked",
        index === picked && bits[index] && event?.type,
      ];
      return button(
        [el("small", {}, index + first), " ", el("b", {}, Number(bits[index]))],
        point,
        {
          class: kinds.filter(Boolean).join(" "),
          "aria-label": `${capitalise(words.line(line))} ${index + first}: ${Number(bits[index])}${index === picked ? ", under test" : ""}`,
          onpointerenter: point,
          onfocus: point,
          onpointerleave: ({ pointerType }) => pointerType === "mouse" && leave(),
          onblur: leave,
        },
      );
    }

    return [
      el(
        "p",
        { class: "two-lines" },
        event && square
          ? stories[/** @type {keyof typeof stories} */ (event.type)]
          : "A bit is set while a queen stands on its line.",
      ),
      masks.map((mask) => {
        const { rule, first } = arithmetic(mask, square, n, words);
        const name = `${capitalise(words.line(mask.line))}s`;
        return el(
          "div",
          { role: "group", "aria-label": name },
          el("h3", {}, name, " ", el("code", {}, rule)),
          el(
            "p",
            { class: "sums" },
            operation(mask, event?.type, Boolean(store.lane.options.pitfall)).flatMap((it) => [
              el("code", {}, it),
              " ",
            ]),
          ),
          el(
            "div",
            { class: "bits", style: `--bits: ${2 * n - 1}` },
            mask.bits.map((_, index) => bit(mask, index, first)).reverse(),
          ),
        );
      }),
      hint(
        "The highest bit comes first, as in a written number. Point at a bit to see its line on the board.",
      ),
    ];
  };
