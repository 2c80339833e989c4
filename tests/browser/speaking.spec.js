// A control does what it says, or says why not.

import { expect, test } from "./page.js";

test("a move that cannot be made says why, with this search's own figures", async ({ user }) => {
  for (const [link, buttons, message] of [
    ["n=20&step=50", ["Go to", "End of the search"], "too large to measure"],
    ["n=8&step=50", ["Go to", "Previous solution"], "no solution before this step"],
    ["", ["Go to", "Skip this subtree"], "at the root"],
    ["n=4&step=500", [], "only 78 steps"],
    ["n=32&step=999999999999", [], "beyond step 100,000,000,000"],
    ["n=32&strategy=brute-force&step=9007199254740000&speed=max", ["Play"], "Playing stops here"],
    ["n=32&strategy=brute-force", ["Next solution"], "too long to follow"],
    ["step=x", [], "step must be a whole number from 0 up"],
  ]) {
    await user.open(link);
    await user.click(...buttons);
    await expect(user.alert, link).toContainText(message);
    await expect(user.alert).not.toContainText("MAX_SAFE");
  }
  await user.open();
  await user.click("Go to");
  await user.type("Go to step", "x");
  await user.press("Enter");
  await expect(user.alert).toHaveText("The step must be a whole number from 0 to 78, not “x”.");
});

test("a step at either end says so", async ({ user }) => {
  await user.open();
  await user.press("PageUp");
  await expect(user.remark).toHaveText("This is the start of the search.");
  await user.press("End", "PageDown");
  await expect(user.remark).toHaveText("The search is over.");
});

test("small boards that do not fit are said not to", async ({ user, page }) => {
  await user.open("n=8&step=50&labels=board");
  await expect(page.getByText("Small boards do not fit")).toBeInViewport();
});

test("long work says how long is left, and one Escape ends all of it", async ({ user, page }) => {
  await user.open("n=18");
  await user.press("End");
  await expect(page.locator(".progress")).toContainText(/about \d+ (s|min) left/, {
    timeout: 60_000,
  });
  await user.press("Escape");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(user.remark).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("no worker starts until there is work for it", async ({ user, page }) => {
  const started = [];
  page.on("worker", (worker) => started.push(worker));
  await user.open("n=8");
  await page.waitForTimeout(1000);
  expect(started).toHaveLength(0);
  await user.resize(16);
  await expect(user.position).toContainText("of 19,178,647,470");
  expect(started.length).toBeGreaterThan(0);
});

test("the keys work after a size, after Go to and after closing a list", async ({ user, page }) => {
  await user.open();
  await user.resize(6);
  await user.press("ArrowRight");
  await user.isAt(1);
  await user.click("Go to");
  await user.type("Go to step", "9");
  await user.press("Enter", "Space");
  await expect(user.button("Pause")).toBeVisible();
  await user.press("Space", "Home");
  const speed = page.getByRole("combobox", { name: "Speed" });
  await speed.focus();
  await user.press("Escape", "ArrowRight");
  await user.isAt(1);
  await speed.dispatchEvent("pointerdown");
  await speed.focus();
  await user.press("ArrowRight");
  await user.isAt(2);
  await expect(speed).toHaveValue("2");
});

test("letter keys work under Caps Lock, AltGr and other scripts", async ({ user, page }) => {
  const press = (init) => page.locator("body").dispatchEvent("keydown", init);
  await user.open();
  await press({ key: "N", code: "KeyN" });
  await user.isAt(31);
  await press({ key: "т", code: "KeyN" });
  await user.isAt(48);
  await press({ key: ">", code: "Period", ctrlKey: true, altKey: true });
  await press({ key: "Ю", code: "Period", shiftKey: true });
  await press({ key: "p", code: "KeyP", ctrlKey: true });
  await expect.poll(() => user.link).toBe("n=4&step=48&speed=max");
});
