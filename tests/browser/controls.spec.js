// The page offers what suits the search on the stage, and leads to a person's own.

import { page as code } from "../support/page.js";
import { layoutFaults } from "./layout-faults.js";
import { expect, test } from "./page.js";

test("the speeds suit the search, keep a link's own, and give no hidden length away", async ({
  user,
  page,
}) => {
  const speeds = () =>
    page
      .getByRole("combobox", { name: "Speed" })
      .evaluate(({ options }) => [...options].map(({ value }) => value).join(" "));
  await user.open();
  for (const [link, offered] of [
    ["n=8", "1 2 8 100 10000 Infinity"],
    ["n=4", "1 2 8 Infinity"],
    ["n=4&versus=brute-force", "1 2 8 100 Infinity"],
    ["n=4&ahead=hidden", "1 2 8 100 10000 1000000 Infinity"],
    ["n=4&speed=1000", "1 2 8 1000 Infinity"],
  ]) {
    await user.editAddress(link);
    await expect.poll(speeds, link).toBe(offered);
  }
  await user.press("<");
  await expect.poll(speeds).toBe("1 2 8 Infinity");
});

test("Your own leads to a place to type, in two presses", async ({ user, page }) => {
  await user.open("problem=colouring");
  for (const [item, field] of [
    ["Graph and colours", /^Graph/],
    ["Check your program", "Trace"],
    ["Type variables and constraints", /^Model/],
    ["Draw what any program printed", "Trace"],
    ["Step through Python", "Program"],
  ]) {
    // The second time, its panel is already open.
    for (const _ of [1, 2]) {
      await user.button("Your own").press("Enter");
      await page.locator(".sheet").getByRole("button", { name: item }).press("Enter");
      await expect(page.locator("#panel-title"), item).toBeFocused();
    }
    await expect(page.getByRole("textbox", { name: field }), item).toBeEditable();
  }
});

test("whatever opens a panel gives it the focus", async ({ user, page }) => {
  const title = page.locator("#panel-title");
  await user.open("problem=python&input=x");
  for (const name of ["Gallery", "Settings", "Run"]) {
    await user.button(name).press("Enter");
    await expect(title, name).toBeFocused();
    await user.press("Escape");
  }
  await user.press("?");
  await expect(title).toBeFocused();
});

test("Your own says what to paste for each kind of program", async ({ user }) => {
  await user.open();
  await user.click("Your own");
  await expect(user.button("Step through Python")).toHaveAccessibleDescription(/paste its code/);
  await expect(user.button("Check your program")).toHaveAccessibleDescription(/Queens.* output/);
});

test("Learn lists a strategy's own panel while that strategy is on the stage", async ({ user }) => {
  await user.open();
  for (const [strategy, panel] of [
    ["Backjumping", "Conflict sets"],
    ["Branch and bound", "Costs and frontier"],
  ]) {
    await user.click("Learn");
    await expect(user.button("Trace table")).toBeVisible();
    await expect(user.button(panel)).toBeHidden();
    await user.pick("Strategy", strategy);
    await user.click("Close panel", "Learn", panel);
    await expect(user.panel.getByRole("heading", { name: panel })).toBeVisible();
    await user.click("Close panel");
  }
});

test("every problem goes on where it stood, also after a reload", async ({ user, page }) => {
  // The small page has no search for Python.
  const problems = code.PROBLEMS.filter(({ id }) => id !== "python");
  await user.open();
  for (const [index, { title }] of problems.entries()) {
    await user.pick("Problem", title);
    await user.isAt(0);
    await user.press(...Array(1 + (index % 3)).fill("PageDown"));
  }
  await user.press("F5");
  await page.reload();
  for (const [index, { title }] of problems.entries()) {
    await user.pick("Problem", title);
    await user.isAt(1 + (index % 3));
  }
});

test("a far seek that is given up leaves nothing for Back to stumble on", async ({
  user,
  page,
}) => {
  const FAR = "99000000000";
  const goTo = async (step) => {
    await user.click("Go to");
    await user.type("Go to step", step);
    await user.press("Enter");
  };
  await user.open("n=32");
  for (const [seek, giveUp] of [
    [() => goTo(FAR), () => user.click("Cancel")],
    [() => user.editAddress(`n=32&step=${FAR}`), () => user.press("Escape")],
  ]) {
    await goTo("40");
    await user.isAt(40);
    await seek();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await giveUp();
    await expect.poll(() => user.link).toBe("n=32&step=40");
    await expect(user.remark).toContainText("Cancelled");
    await page.goBack();
    await user.isAt(0);
  }
});

for (const [width, height] of [
  [360, 740],
  [740, 360],
  [1024, 768],
]) {
  test.describe(`on a touch screen of ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("every control fits a finger, in tables too", async ({ user, page }) => {
      await user.open();
      for (const [link, step] of [
        ["n=8&panel=trace", 30],
        ["problem=colouring&strategy=forward-checking&panel=domains", 1],
        ["problem=csp&strategy=forward-checking&panel=domains", 0],
        ["n=8", 700],
      ]) {
        await user.editAddress(`${link}&step=${step}`);
        await user.isAt(step);
        expect.soft(await page.evaluate(layoutFaults), link).toEqual([]);
      }
      await user.click(...(width < 1000 ? ["Share", "Present"] : ["Present"]));
      await expect.poll(() => user.link).toContain("present=1");
    });
  });
}
