import { test } from "./page.js";
import { shake } from "./shake.js";

const ACTIONS = 300;

test(`${ACTIONS} random actions leave the page right`, async ({ user }) => {
  test.setTimeout(ACTIONS * 1000);
  for await (const done of shake(user, { seed: 1 })) if (done === ACTIONS) break;
});
