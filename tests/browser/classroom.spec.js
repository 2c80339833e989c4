import { expect, stateAt, test } from "./page.js";

const ATTACK = "<img src=x onerror=alert(1)>";

test("a prediction is checked, explained and scored once", async ({ user }) => {
  await user.open("panel=predict");
  await user.click("A queen is placed");
  await expect(user.panel).toContainText("Right. Row 0, column 0 is safe");
  await user.click("A queen is placed");
  await expect(user.panel).toContainText(
    "No, not “A queen is placed”. Row 1, column 0 is attacked by the queen in row 0",
  );
  await user.click("Back", "The next square is attacked");
  await expect(user.panel).toContainText("Score: 1 of 2");
  await user.press("PageDown", "PageDown");
  await user.click("The next square is attacked", "Row 0, column 0", "The next square is attacked");
  await user.square(1, 2).click();
  await expect(user.panel).toContainText(
    "Right. Row 2, column 1 is attacked by the queen in row 1",
  );
  await expect(user.panel).toContainText("Score: 3 of 4");
});

test("a double click gives one answer, and Escape takes back half of one", async ({ user }) => {
  await user.open("panel=predict&step=3");
  await user.button("A queen is placed").dblclick();
  await expect(user.panel).toContainText("Score: 1 of 1");
  await user.click("The next square is attacked");
  await expect(user.panel).toContainText("Which queen attacks row 2, column 0?");
  await user.press("Escape");
  await expect(user.panel).toContainText("What happens next?");
  await user.isAt(4);
});

test("a prediction can be made by keyboard alone", async ({ user }) => {
  await user.open("panel=predict&step=5");
  await user.button("The next square is attacked").focus();
  await user.press("Enter");
  await user.button("Row 0, column 0").focus();
  await user.press("Enter");
  await expect(user.panel).toContainText("No, not the queen on row 0, column 0.");
  await expect(user.panel.locator("button:focus")).toHaveCount(1);
});

test("with what is ahead hidden, no text or picture gives it away", async ({ user, page }) => {
  for (const panel of [
    "predict",
    "code",
    "trace",
    "solutions",
    "counters",
    "compare",
    "export",
    "worksheet",
    "pitfalls&pitfall=linear-scan",
  ]) {
    await user.open(
      `n=8&step=500&ahead=${panel === "predict" ? "shown" : "hidden"}&panel=${panel}`,
    );
    await user.tree.focus();
    await user.press("Home");
    // The engine's base64 may hold any short number by chance.
    const texts = await page.locator("body > :not(script)").allTextContents();
    const text = (await page.locator("body").ariaSnapshot()) + texts.join(" ");
    expect(text).not.toMatch(/17,?868|2,?05[67]|15,?720|\b92\b|\b501\b|Answer key\./);
    await expect(user.timeline).toHaveAttribute("aria-valuemax", "500");
  }
  // The whole tree's fixed places would show which branches grow.
  await user.open("step=1");
  const knowing = await user.pixels(".tree");
  await user.open("step=1&ahead=hidden");
  expect(await user.pixels(".tree")).not.toBe(knowing);
});

test("queens placed by hand show their attacks, and the search goes on from them", async ({
  user,
  page,
}) => {
  await user.open("panel=place");
  await expect(user.position).not.toContainText("of");
  await user.square(0, 0).click();
  expect((await user.squares())[1]).toEqual(["attacked", "attacked", "empty", "empty"]);
  await user.square(2, 2).click();
  await expect(user.status).toContainText("it is attacked by the queen in row 0 (diagonal)");
  await user.square(0, 3).click();
  await expect(user.status).toContainText("same row");
  expect(await user.queens()).toEqual([0, null, null, null]);
  await user.click("Search from here");
  await expect(user.status).toContainText("these queens lead to no solution");

  await user.square(0, 0).click();
  await user.press("ArrowDown", "ArrowDown", "Enter");
  await expect(page.locator(":focus")).toHaveAccessibleName("given queen, row 2");
  await page.reload();
  await user.click("Search from here");
  await expect(user.status).toContainText("solution 1 is [1 3 0 2]");
  expect((await user.squares())[2][0]).toBe("given queen");
  await user.click("Search from here");
  await expect(page.locator("#remark")).toContainText("This is the first solution from here");
});

test("each square that can be picked lies exactly over its picture", async ({ user, page }) => {
  for (const n of [4, 13, 32]) {
    await user.open(`panel=place&n=${n}`);
    const board = await page.getByRole("grid").boundingBox();
    const side = board.width / n;
    for (const [row, col] of [
      [0, 0],
      [n >> 1, n >> 1],
      [n - 1, 1],
      [1, n - 1],
    ]) {
      const { x, y, width, height } = await user.square(row, col).boundingBox();
      const errors = [
        x - board.x - col * side,
        y - board.y - row * side,
        width - side,
        height - side,
      ];
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.5);
    }
  }
});

test("saved stops travel in one link, and a caption stays text", async ({ user, page }) => {
  await user.open("n=6&step=50&panel=stops");
  await user.type("Caption", ATTACK);
  await user.pick("Panel to show", "Masks");
  await user.click("Save this view");
  await user.resize(5);
  await user.type("Caption", "Five ~ & #2 = 100% ♛");
  await user.click("Save this view");
  await expect(user.panel).toContainText(ATTACK);
  await user.click("Share", "Copy link");
  await user.open(new URL(await user.clipboard()).hash.slice(1));
  await user.click("Present");
  await user.press("]");
  await expect(page.locator("#caption")).toHaveText(ATTACK);
  await expect(user.panel).toContainText("Masks");
  expect(await user.queens()).toEqual(stateAt({ n: 6 }, 50).queens);
  await user.press("]", "]");
  await expect(page.locator("#caption")).toHaveText("Five ~ & #2 = 100% ♛");
  await user.press("[");
  await expect(page.locator("#caption")).toHaveText(ATTACK);
  await expect(page.locator("img")).toHaveCount(0);
});

test("presenting hides the controls, and a clicker's other keys lose nothing", async ({
  user,
  page,
}) => {
  await user.open("step=9");
  await user.click("Present");
  await expect(user.size).toBeHidden();
  await expect(user.timeline).toBeHidden();
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
  await user.press("PageDown", ".", "b", "Escape");
  await expect(user.size).toBeVisible();
  await page.reload();
  await user.isAt(10);
  await user.press("?");
  await expect(user.panel).toContainText("Page Down");
});

test("looking something up keeps the score, and what is ahead hidden", async ({ user }) => {
  await user.open("panel=predict");
  await user.click("A queen is placed", "What the counters mean");
  await expect(user.panel).not.toContainText("In all");
  await user.click("Learn", "Predict");
  await expect(user.panel).toContainText("Score: 1 of 1");
});

test("a question shows the board that it is about, and not its answer", async ({ user, page }) => {
  await user.open("strategy=branch-and-bound&step=12&panel=predict");
  await expect(user.panel).toContainText("What happens next?");
  await user.open("n=6&strategy=forward-checking&step=3&panel=predict");
  await expect(page.getByRole("treeitem")).toHaveCount(4);
});
