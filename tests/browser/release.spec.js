// Links as release 35b208c wrote them, with every key and value. Add to this file, and never change
// the links in it.

import { expect, test } from "./page.js";

const STRATEGIES = "backtracking brute-force permutations forward-checking mrv branch-and-bound";

/** The first value is what a link meant by leaving the key out. */
const VALUES = {
  strategy: STRATEGIES,
  versus: `- ${STRATEGIES}`,
  pitfall: "- no-copy missing-unchoose linear-scan",
  panel:
    "- code masks trace solutions pitfalls compare costs predict place stops export worksheet settings counters keys",
  listing: "template java typescript scheme",
  from: "0 1",
  levels: "row column",
  conflicts: "shown hidden",
  labels: "choice order board",
  ahead: "shown hidden",
  speed: "2 0.5 1 4 8 30 100 1000 10000 100000 1000000 10000000 100000000 max",
  pause: "never solution",
  theme: "system light dark",
  letters: "on off",
  present: "0 1",
  controls: "0 1",
  embed: "0 1",
  tour: "0 1",
  seed: "0 4294967295",
  at: "0",
};

test("every released value opens without a complaint, and stays in the address", async ({
  user,
}) => {
  await user.open();
  let step = 0;
  for (const [key, values] of Object.entries(VALUES)) {
    for (const [index, value] of values.split(" ").entries()) {
      if (value === "-") continue;
      step = (step % 20) + 1;
      // Out of order, so that only the page's own writing can give what is expected.
      await user.editAddress(`${key}=${value}&step=${step}&n=5`);
      const kept = index > 0 ? `&${key}=${value}` : `(&${key}=${value})?`;
      await expect.poll(() => user.link).toMatch(new RegExp(`^n=5&step=${step}${kept}$`));
      await expect(user.alert, `${key}=${value}`).toBeEmpty();
    }
  }
});

/** Each with the sentence that it opened on. */
const LINKS = {
  "n=8&step=7300": "Row 6, column 0 is attacked by",
  "n=16&step=12345678901": "Row 12, column 3 is attacked by the queen in row 5 (same column)",
  "n=6&step=40&versus=forward-checking":
    "Forward checking: Row 4 has no free square left, so this board is a dead end.",
  "n=5&step=7&given=0.1_2.0": "Row 3, column 2 is safe, so a queen goes there.",
  "n=4&step=31&from=1&levels=column": "Every column has a safe queen: solution 1 is [2 4 1 3].",
  "n=4&step=12&pitfall=missing-unchoose&panel=pitfalls":
    "Row 2, column 1 is attacked by the removed queen on row 1, column 2 (antidiagonal).",
  "n=6&step=2&strategy=branch-and-bound&seed=9":
    "Row 0, column 0 is safe, so that node joins the frontier with bound 12.",
  "n=2&step=2&strategy=branch-and-bound&costs=1.2_3.99":
    "Row 0, column 0 is safe, so that node joins the frontier with bound 4.",
};

test("a released link opens on the same step of the same search", async ({ user }) => {
  for (const [link, sentence] of Object.entries(LINKS)) {
    await user.open(link);
    await expect.soft(user.status, link).toContainText(sentence);
  }
});

test("a released link's stops open in order", async ({ user, page }) => {
  await user.open(
    "n=4&at=1&stop=n%3D5%7EFive&stop=n%3D6%26step%3D50%26panel%3Dmasks%7ESix+%7E+too",
  );
  await expect(page.locator("#caption")).toHaveText("Five");
  await user.press("]");
  await expect(page.locator("#caption")).toHaveText("Six ~ too");
  await user.isAt(50);
  await expect(user.panel).toContainText("Masks");
});
