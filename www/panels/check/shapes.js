// How each kind of line was read, for the student to correct.

import { count, format } from "../../text/numbers.js";
import { clipped } from "../../text/phrases.js";
import { button, row, select, table } from "../../ui/controls.js";
import { el } from "../../ui/dom.js";

/**
 * @typedef {object} Report
 * @property {{ shape: string, meaning: string, count: number }[]} shapes
 * @property {{ refusal: string | null, picks?: (number[] | null)[], unsure?: number | null }} details
 */

/** @type {[string, string][]} */
const MEANINGS = ["choose", "conflict", "backtrack", "solution", "ignore"].map((it) => [it, it]);

/** Printed boards have many shapes that mean nothing. They are listed this many at a time. */
const IGNORED_AT_A_TIME = 6;

/** @param {import("../../main.js").App} app */
export function shapeTable({ store, player }) {
  let mostIgnored = IGNORED_AT_A_TIME;

  return (/** @type {{ report: Report }} */ { report: { shapes, details } }) => {
    const read = /** @type {Record<string, string>} */ (store.setup.read);
    const all = shapes.map((it, index) => ({
      ...it,
      picks: details.picks ? details.picks[index] : [],
      isUnsure: index === details.unsure,
    }));
    const isShown = (/** @type {(typeof all)[number]} */ { shape, meaning, isUnsure }) =>
      meaning !== "ignore" || isUnsure || Object.keys(read).includes(shape);
    const hasSlots = (/** @type {string} */ shape) =>
      Number(/\p{L}{2}/u.test(shape) && shape.includes("#"));
    const ignored = all
      .filter((it) => !isShown(it))
      .sort((one, other) => hasSlots(other.shape) - hasSlots(one.shape) || other.count - one.count);

    const rows = [...all.filter(isShown).slice(0, 100), ...ignored.slice(0, mostIgnored)].map(
      ({ shape, meaning, count, picks, isUnsure }) => {
        /** @param {string} text */
        const say = (text) => player.show({ read: { ...read, [shape]: text } });
        const used = picks?.map((slot) => slot + 1).join(" ") ?? "";
        /** @param {Event} event */
        function onchange({ target }) {
          const places = /** @type {HTMLInputElement} */ (target).value.match(/[1-9]\d?/g) ?? [];
          say([meaning, ...places].join(" "));
        }
        const hasChoice =
          picks === null || (picks.length > 0 && picks.length < shape.split("#").length - 1);
        return [
          el("code", {}, clipped(shape, 60)),
          format(count),
          [
            select(
              `Meaning of ${clipped(shape, 60)}`,
              isUnsure ? [["", "Say which"], ...MEANINGS] : MEANINGS,
              isUnsure ? "" : meaning,
              say,
            ),
            hasChoice &&
              el(
                "label",
                { class: "field" },
                "Use numbers",
                el("input", { type: "text", size: 5, placeholder: "1 2", value: used, onchange }),
              ),
          ],
        ];
      },
    );
    const showMore = () => {
      mostIgnored *= 4;
      store.set();
    };
    return [
      el("h3", {}, "How your lines were read"),
      table("Shapes", ["Line", "Count", "Meaning"], rows, { class: "shapes" }),
      ignored.length > mostIgnored &&
        row(
          button(`Show more of the ${count(ignored.length, "ignored shape")}`, showMore, {
            class: "small",
          }),
        ),
    ];
  };
}
