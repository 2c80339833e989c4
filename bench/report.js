// Prints each figure beside its baseline and its target.

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
export const rounded = (value) =>
  value.toLocaleString(
    "en-US",
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );

/** @param {number[]} milliseconds */
export const medianTime = (milliseconds) => `${rounded(median(milliseconds))} ms`;

/** @type {(above: number[], below: number[]) => number[]} Round by round, so that drift cancels. */
export const ratios = (above, below) => above.map((value, round) => value / below[round]);

/**
 * Judges the median. A miss makes the run fail.
 * @param {string} figure
 * @param {number[]} values
 * @param {string} unit
 * @param {{ atLeast: number } | { atMost: number }} target
 * @param {string} [detail] What the values come from.
 */
export function report(figure, values, unit, target, detail = "") {
  const middle = median(values);
  const [isMet, worst, goal] =
    "atLeast" in target
      ? [middle >= target.atLeast, Math.min(...values), `at least ${target.atLeast}`]
      : [middle <= target.atMost, Math.max(...values), `at most ${target.atMost}`];
  const result =
    values.length > 1
      ? `median ${rounded(middle)}${unit}, worst ${rounded(worst)}${unit}`
      : `${rounded(middle)}${unit}`;
  console.log(`${isMet ? "met   " : "MISSED"}  ${figure}`);
  console.log(`        ${result}; target ${goal}${unit}${detail && ` (${detail})`}`);
  if (!isMet) process.exitCode = 1;
}

/**
 * A share from 0 to 1. Multiples of the golden ratio spread evenly and never land near the last.
 * @param {number} index
 */
export const goldenShare = (index) => (index * 0.618_033_988_75) % 1;
