import { expect, test } from "./page.js";
import { randomActions } from "./random-actions.js";
import { answers, sight } from "./random-actions-rules.js";

const ACTIONS = 300;

test(`${ACTIONS} random actions leave the page right`, async ({ user }) => {
  test.setTimeout(ACTIONS * 1000);
  for await (const { done, recoveries } of randomActions(user, {
    seed: Number(process.env.SEED ?? 1),
  })) {
    if (done < ACTIONS) continue;
    expect(recoveries).toBeGreaterThan(5);
    break;
  }
});

test("so do 30 under clause learning, which a walk seldom comes to", async ({ user }) => {
  test.slow();
  const stay = "problem=sat&strategy=cdcl&analysis=each";
  for await (const { done } of randomActions(user, { seed: Number(process.env.SEED ?? 1), stay }))
    if (done === 30) break;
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
