// The page finds out how a program counts, unless a person has said, and makes no excuses.

import { Search } from "../../dist/unchoose.js";
import { expect, test } from "./page.js";

/** It counts from 1 and fills columns. */
const RIGHT = [...new Search({ n: 4 })]
  .filter(({ type }) => type === "choose")
  .map(({ row, col }) => `choose ${col + 1} ${row + 1}`)
  .join("\n");
const finding = (user) => user.panel.locator(".finding");

async function check(user, trace) {
  await user.type("Trace", trace);
  await user.click("Check");
}

test("a right trace passes in its own convention, and is drawn in it", async ({ user, page }) => {
  await user.open("panel=check");
  await check(user, RIGHT);
  await expect(finding(user)).toContainText(/is right.*read counting from 1, filling one column/);
  await user.press("PageDown", "PageDown");
  await page.reload();
  await expect(user.status).toContainText("“choose 3 2”, puts a queen on row 3, column 2");
  expect((await user.squares())[2][1]).toContain("queen");
  await check(user, "choose 0 1\nchoose 1 3\nchoose 2 0\nchoose 3 2");
  await expect(finding(user)).toHaveText("The search is right, and stops after 1 solution.");
});

test("a convention holds if a link or a person states it", async ({ user, page }) => {
  await user.open("n=4&from=0&panel=check");
  await check(user, RIGHT);
  await page.reload();
  await expect(finding(user)).toContainText(/off the board.*would be right counting from 1,/);
  await user.pick("Count from", "Either");
  await expect(finding(user)).toContainText("The search is right");
  await user.pick("One level per", "Row");
  await expect(finding(user)).toContainText("would be right");
  await user.click("Check it that way");
  await expect(finding(user)).toContainText("The search is right");
});

test("a wrong trace of another size is shown at its own mistake", async ({ user }) => {
  await user.open("panel=check");
  await check(user, [0, 2, 1, 5, 3, 4].map((col, row) => `choose ${row} ${col}`).join("\n"));
  await expect(finding(user)).toContainText(/^Line 3 puts a queen.*on a board of 6/);
  await user.click("Go to the first mistake, at N = 6");
  await expect(user.size).toHaveValue("6");
  expect((await user.squares())[2][1]).toBe("queen, conflict");
});

test("a short trace is offered nothing that would turn it right", async ({ user }) => {
  await user.open("panel=check");
  await check(user, "choose 0 0\nchoose 1 2");
  await expect(finding(user)).toContainText("Line 2 ends the trace");
  await expect(user.panel.getByRole("button", { name: /^Check it/ })).toHaveCount(0);
});

test("a student is told to enter their own graph, and keeps their trace", async ({ user }) => {
  await user.open("problem=colouring&panel=check");
  await expect(user.panel).toContainText("that your program uses");
  await check(user, "choose P red\nchoose R green");
  await expect(finding(user)).toContainText("Enter your program's own graph");
  await user.panel.getByRole("button", { name: /^Enter your/ }).click();
  await expect.poll(() => user.link).toMatch(/trace=.*panel=input/);
});
