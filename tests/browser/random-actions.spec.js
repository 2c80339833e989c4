import { expect, test } from "./page.js";
import { randomActions } from "./random-actions.js";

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
