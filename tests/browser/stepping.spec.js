import { docs } from "../support/docs.js";
import { fourQueens } from "../support/fixtures.js";
import { referenceStates } from "../support/reference.js";
import { expect, stateAt, test } from "./page.js";

test("it starts paused, on an empty 4 × 4 board beside a root", async ({ user, page }) => {
  await user.open();
  await user.isAt(0);
  expect(await user.queens()).toEqual([null, null, null, null]);
  await expect(page.getByRole("treeitem", { selected: true })).toHaveText("Root");
  await expect(user.button("Play")).toBeVisible();
  await expect(user.timeline).toHaveAttribute("aria-valuemax", "78");
});

test("each step at N = 4 has its board, and a sentence that names its squares", async ({
  user,
}) => {
  await user.open();
  const states = referenceStates({ n: 4 });
  for (const event of fourQueens) {
    await user.press("PageDown");
    await user.isAt(event.step);
    expect(await user.queens()).toEqual(states[event.step].queens);
    const sentence = (await user.status.textContent()).toLowerCase();
    if ("col" in event) expect(sentence).toContain(`row ${event.row}, column ${event.col}`);
    for (const { row, line } of event.attackers ?? []) {
      expect(sentence).toContain(
        `the queen in row ${row} (${line === "column" ? "same column" : line})`,
      );
    }
    if (event.type === "backtrack") {
      const wasSolved = fourQueens[event.step - 2].type === "solution";
      expect(sentence).toContain(
        wasSolved ? "a solution was just recorded" : `row ${event.row + 1} ran out of squares`,
      );
    }
  }
  await expect(user.status).toContainText("2 solutions");
});

test("N = 8 plays to its 92 solutions, and the speed changes on the way", async ({ user }) => {
  await user.open("n=8");
  await user.click("Play");
  await user.pick("Speed", "Flat out");
  await user.isAt(17_868);
  await expect(user.position).toContainText(
    "2,056 choices 13,664 conflicts 2,056 backtracks 92 of 92 solutions",
  );
  await expect(user.button("Play")).toBeVisible();
});

test("playback can pause at each solution, and Back takes one off the count", async ({ user }) => {
  await user.open("speed=max");
  await user.click("Go to");
  await user.page.getByLabel("Pause at each solution").check();
  await user.click("Play");
  await user.isAt(31);
  await user.click("Play");
  await user.isAt(48);
  await expect(user.position).toContainText("2 of 2 solutions");
  await user.click("Back");
  await expect(user.position).toContainText("1 of 2 solutions");
});

test("the jumps land where they say", async ({ user }) => {
  await user.open("step=1");
  await user.click("Go to", "Skip this subtree");
  await user.isAt(21);
  await user.click("Next solution", "Next solution", "Go to", "Previous solution");
  await user.isAt(31);
  await user.press("End");
  await user.isAt(78);
  await user.press("Home");
  await user.isAt(0);
});

test("keys work whichever button was clicked, and a clicker whatever has focus", async ({
  user,
}) => {
  await user.open("speed=0.5");
  await user.click("Restart", "Step");
  await user.press("ArrowRight", "ArrowRight", "ArrowLeft", "Space");
  await expect(user.button("Pause")).toBeVisible();
  await user.press("Space", "Home");
  for (const field of [user.size, user.strategy, user.tree, user.timeline]) {
    await field.focus();
    await user.press("PageDown", "PageDown", "PageUp", "Escape", ".");
  }
  await user.isAt(4);
  await user.button("Step").focus();
  await user.press("Shift+Tab", "Space");
  await user.isAt(3);
});

test("a held key loses no step and queues none", async ({ user, page }) => {
  await user.open("n=8");
  for (let repeat = 0; repeat < 150; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  expect(await user.step()).toBe(150);
  await page.waitForTimeout(300);
  expect(await user.step()).toBe(150);
  await expect.poll(() => user.link).toBe("n=8&step=150");
});

test("Restart or a new size during playback leaves one clean run", async ({ user, page }) => {
  await user.open("n=10&speed=1000");
  for (const interrupt of [() => user.click("Restart"), () => user.resize(9)]) {
    await user.click("Play");
    await expect.poll(() => user.step()).toBeGreaterThan(50);
    await interrupt();
    await page.waitForTimeout(300);
    await user.isAt(0);
  }
  await user.press("PageDown");
  expect(await user.queens()).toEqual(stateAt({ n: 9 }, 1).queens);
});

test("a bad size names the range and keeps the search", async ({ user }) => {
  await user.open("n=6&step=20");
  for (const size of ["0", "-1", "2.5", "50", "", "abc"]) {
    for (const enter of [() => user.resize(size), () => user.editAddress(`n=${size}`)]) {
      await enter();
      await expect(user.alert).toContainText("from 1 to 32");
      await user.isAt(20);
      await expect(user.size).toHaveValue("6");
      await user.click("Dismiss");
    }
  }
});

test("the smallest boards run to their end", async ({ user }) => {
  for (const [n, ending] of [
    [1, "1 solution."],
    [2, "no solution"],
    [3, "no solution"],
  ]) {
    await user.open(`n=${n}&speed=max`);
    await user.click("Play");
    await expect(user.status).toContainText(ending);
  }
});

test("the address holds the position, both ways", async ({ user, page }) => {
  await user.open();
  await user.resize(8);
  await user.click("Next solution");
  await expect.poll(() => user.link).toBe("n=8&step=982");
  await page.reload();
  await user.isAt(982);
  await user.editAddress("n=8&step=700&strategy=mrv");
  await user.isAt(700);
  expect(await user.queens()).toEqual(stateAt({ n: 8, strategy: "mrv" }, 700).queens);
});

test("a damaged or oversized link opens what it can and says what it ignored", async ({ user }) => {
  const cases = [
    ["n=6&step=9&strategy=magic&colour=red", /strategy must be one of.*“colour” is not a setting/],
    ["n=6&step=9&given=0.0_1.1", /attack/],
    ["n=6&step=9&costs=1.2_3", /6 rows of 6/],
    ["n=6&step=9&stop=%E0%A4%A", /cut short/],
    [`n=6&step=9&stop=~${"x".repeat(200_000)}`, /32,000 characters/],
  ];
  for (const [link, message] of cases) {
    await user.open(link);
    await expect(user.alert).toHaveText(message);
    await user.press("PageDown");
    await user.isAt(10);
  }
});

test("without scripts there is a sentence, not a blank page", async ({ browser, user }) => {
  await user.open();
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(user.page.url());
  await expect(page.getByText("could not start")).toBeVisible();
  await page.close();
});

test("each link in the docs opens whole", async ({ user }) => {
  const links = docs.flatMap(([, text]) => text.match(/(?<=`#)[a-z]+=[^`]+/g) ?? []);
  expect(links.length).toBeGreaterThan(3);
  const settingsOf = (link) => Object.fromEntries(new URLSearchParams(link));
  for (const link of links) {
    await user.open(link);
    await user.isAt(Number(settingsOf(link).step ?? 0));
    await expect(user.alert).toBeEmpty();
  }
});
