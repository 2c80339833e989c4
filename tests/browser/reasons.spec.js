// What the panels of the strategies show of their reasons.

import { expect, test } from "./page.js";

/** Each row as a screen reader has it. */
const rowsOf = (user, name) =>
  user.panel
    .getByRole("table", { name })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells].map((it) => (it.querySelector(".unseen") ?? it).textContent).join(" | "),
      ),
    );

test("backjumping blames the earliest culprit, and jumps by the set in view", async ({ user }) => {
  await user.open("problem=colouring&panel=input");
  await user.click("Australia, in a bad order", "Close panel");
  await user.pick("Strategy", "Backjumping");
  await user.press(...Array(20).fill("PageDown"));
  await expect(user.status).toHaveText(
    "SA cannot be green: its neighbours V and NT have it. The blame goes to the earliest, V.",
  );
  await user.press("PageDown", "PageDown");
  await expect(user.status).toHaveText(
    "SA ran out of colours and blames only WA, V and Q, so the search jumps over NT and back to Q.",
  );
  await expect
    .poll(async () => (await rowsOf(user, "Conflict sets")).slice(-3))
    .toEqual(["Q | blue | {WA, NSW, V}", "NT | jumped over | {WA}", "SA |  | {WA, V, Q}"]);
  await expect(user.panel.getByRole("listitem")).toHaveText([
    "Red: conflict, blames WA",
    "Green: conflict, blames V",
    "Blue: conflict, blames Q",
  ]);
});

test("the table has every domain after each assignment, and the queue follows the arcs", async ({
  user,
}) => {
  const all = "red, green or blue";
  await user.open("problem=colouring&strategy=forward-checking&panel=domains&step=2");
  await expect
    .poll(() => rowsOf(user, "Domains after each assignment"))
    .toEqual([
      ["Start", ...Array(7).fill(all)].join(" | "),
      ["WA = R", "has red", "green or blue", "green or blue", ...Array(4).fill(all)].join(" | "),
      [
        "NT = G",
        "has red",
        "has green",
        "blue, no longer green",
        "red or blue, no longer green",
        all,
        all,
        all,
      ].join(" | "),
    ]);
  await expect(user.button("Arc by arc")).toHaveCount(0);
  await user.click("Close panel");
  await user.pick("Strategy", "Arc consistency");
  await user.click("Arc by arc", "Step", "Step", "Learn", "Domains and ordering", "Step");
  await expect(user.status).toHaveText("Removal 1 of 5. SA must be blue, so Q cannot be.");
  await expect(user.panel.getByRole("listitem")).toHaveText([
    "Q → SA, just revised",
    "NSW → SA",
    "V → SA",
    "SA → Q",
    "NSW → Q",
  ]);
});

test("on a phone, the domain that a step is about is in view", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open();
  for (const link of [
    "n=8&step=5",
    "n=32&step=20",
    "problem=sudoku&step=7",
    "problem=sat&step=2",
  ]) {
    await user.editAddress(`${link}&strategy=mrv&panel=domains`);
    await user.isAt(Number(link.split("=").at(-1)));
    await expect(user.panel.locator("td[aria-current]"), link).toBeInViewport({ ratio: 0.9 });
  }
});

test("presenting, what forward checking saves is as large as a step's sentence", async ({
  user,
  page,
}) => {
  const sizeOf = (text) => text.evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize));
  await user.open("step=1&present=1");
  const usual = await sizeOf(user.status);
  await user.open("tour=3&at=4&present=1");
  const saving = page.getByText("14% left out");
  await expect(saving).toBeInViewport({ ratio: 1 });
  expect(await sizeOf(saving)).toBeGreaterThanOrEqual(usual);
});

test("a model's table has the declared domains, and lists what is left of small ones", async ({
  user,
  page,
}) => {
  const model = "A, B, C in -2..2; D in {-1, 1}; A + B + C = -2; A > B; C >= 2*D; A - D < 1";
  const link = `problem=csp&input=${encodeURIComponent(model)}&panel=domains`;
  const shown = (variable) => user.panel.locator(`tbody tr:nth-child(${variable + 1}) td`);
  const seen = (variable) => shown(variable).locator("[aria-hidden]");
  await page.setViewportSize({ width: 1366, height: 768 });
  await user.open(`${link}&strategy=arc-consistency`);
  await expect(user.status).toContainText(
    "Arc consistency runs before the first choice, and removes 13 values in all from A, B, C and D.",
  );
  await expect(user.panel.getByRole("columnheader")).toHaveText([
    "Variable",
    "Declared",
    "After arcs",
  ]);
  await expect(seen(0)).toHaveText(["-2 -1 0 1 2", "-2 -1 0 1 2"]);
  await expect(shown(0).last().locator("s")).toHaveText(["-2", "0", "1", "2"]);
  await expect(user.panel).toContainText("Removed at this step: 13 values");
  await expect(user.panel.locator(".removals")).toHaveAttribute("data-more", /^↓ \d+ more below$/);

  await user.editAddress(`${link}&strategy=forward-checking&step=13`);
  await expect(user.status).toContainText("That removes 3 values from B and 1 from D.");
  await expect(seen(2)).toHaveText(["-2 -1 0 1 2", "-2 -1 0 1 2"]);
  await expect(shown(1).last().locator("s")).toHaveText(["0", "1", "2"]);
});
