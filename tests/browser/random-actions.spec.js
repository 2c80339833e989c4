import { page as code } from "../support/page.js";
import { expect, test } from "./page.js";
import { randomActions } from "./random-actions.js";
import { ROUTES } from "./random-actions-routes.js";
import { answers, sight } from "./random-actions-rules.js";

/** For each route: its random actions at each place, and what it must have seen. */
const WALKS = {
  classic: [
    14,
    ["queens", "subset-sum", "colouring", "sudoku", "word-search", "sat"].map(
      (it) => `${it} editor`,
    ),
    "presented",
  ],
  own: [
    10,
    ["csp editor", "csp Arc", "csp hand", "sat Analysis", "trace editor"],
    ["exact-cover editor", "exact-cover drawn", "exact-cover Link"],
    ["python editor", "python gallery", "python Line"],
  ],
  python: [4, "python good", "python syntax error", "python raising", "python stopped"],
};

for (const [name, [stay, ...goals]] of Object.entries(WALKS))
  test(`random actions on the route "${name}" leave the page right`, async ({ user }) => {
    test.setTimeout(300_000);
    const seed = Number(process.env.SEED ?? 1);
    for await (const walk of randomActions(user, ROUTES[name], { seed, stay })) {
      if (walk.rounds === 0) continue;
      expect(goals.flat().filter((goal) => !walk.seen.has(goal))).toEqual([]);
      expect(walk.recoveries).toBeGreaterThan(2);
      break;
    }
  });

test("some walk types in the editor of each problem", () => {
  const editors = code.PROBLEMS.map(({ id }) => `${id} editor`);
  expect(Object.values(WALKS).flat(2)).toEqual(expect.arrayContaining(editors));
});

test("a message that is left from before is no answer, and one that is said again is", async ({
  user,
}) => {
  await user.open();
  await user.press("p");
  await expect(user.alert).toHaveText("There is no solution before this step.");
  const before = await sight(user);
  await user.press("q");
  await expect(answers(user, before)).rejects.toThrow("nothing was said");
  await user.press("p");
  await answers(user, before);
});
