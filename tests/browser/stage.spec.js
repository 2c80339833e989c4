// What is in view together, on every screen.

import { expect, stateAt, test } from "./page.js";

const SCREENS = [
  [740, 360],
  [360, 620],
  [360, 740],
  [800, 600],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

const LINKS = [
  "",
  "n=8&step=2900&tree=whole",
  "n=16&step=12345678901",
  "n=32&step=900&given=3.3",
  "n=6&step=40&versus=mrv",
  "n=8&step=40&panel=predict",
  "n=8&step=40&panel=trace",
];

const overlaps = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 1 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 1;

for (const [width, height] of SCREENS) {
  test(`at ${width} × ${height} board, tree, sentence and Step are in view, and Step stays put`, async ({
    user,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const stepPlaces = new Set();
    for (const link of LINKS) {
      await user.open(link);
      const isAskingOnPhone = link.includes("predict") && Math.min(width, height) < 400;
      // A short search has no zoom buttons.
      const tools = (await page.locator("#timeline-tools[hidden]").count())
        ? []
        : ["#timeline-tools"];
      const parts = [
        ".board-table",
        ".tree canvas",
        "#sentence",
        ".control.right",
        ".segments",
        ".figures",
        ...(isAskingOnPhone ? [".question"] : [...tools, "#timeline"]),
      ];
      for (const action of ["Step", "Play", "Pause"]) {
        await user.click(action);
        const box = await user.button("Step").boundingBox();
        stepPlaces.add(String(Object.values(box).map(Math.round)));
      }
      const boxes = [];
      for (const part of parts) {
        await expect(page.locator(part).first(), `${part} in ${link}`).toBeInViewport({
          ratio: 0.98,
        });
        const box = await page.locator(part).first().boundingBox();
        expect(
          boxes.filter((other) => overlaps(box, other)),
          `${part} in ${link}`,
        ).toEqual([]);
        boxes.push(box);
      }
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
      ).toEqual([width, height]);
    }
    expect([...stepPlaces]).toHaveLength(1);
  });
}

test("the first screen has titles and a legend, and its board answers a click", async ({
  user,
  page,
}) => {
  await user.open();
  for (const name of ["Board", "State space tree"])
    await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
  await expect(
    page.getByRole("list", { name: "Marks in the tree" }).getByRole("listitem"),
  ).toHaveText(["current path", "not tried yet"]);
  await user.square(1, 2).click();
  await expect(user.status).toHaveText("Row 1, column 2 is safe: no queen attacks it.");
  await expect(user.button("Place by hand")).toBeVisible();
  await user.press("ArrowRight");
  await user.isAt(1);
  await user.square(2, 2).click();
  await expect(user.status).toHaveText(
    "Row 2, column 2 is attacked by the queen in row 0 (diagonal).",
  );
  await user.press("Escape");
  await expect(user.status).toHaveText("Row 0, column 0 is safe, so a queen goes there.");

  await user.open("step=1&panel=predict");
  await user.square(1, 0).click();
  await expect(user.status).not.toContainText("attacked");
});

test("the board's keys follow the ARIA grid pattern", async ({ user, page }) => {
  await user.open("n=5&step=1");
  await page.keyboard.press("Tab");
  await user.square(0, 0).focus();
  const moves = {
    ArrowDown: [1, 0],
    End: [1, 4],
    ArrowRight: [1, 4],
    Home: [1, 0],
    "Control+End": [4, 4],
    "Control+Home": [0, 0],
  };
  for (const [key, [row, col]] of Object.entries(moves)) {
    await user.press(key);
    await expect(user.square(row, col)).toBeFocused();
  }
  await user.press("Enter");
  await expect(user.status).toHaveText("Row 0, column 0 has a queen.");
  await user.isAt(1);
});

test("presenting keeps board and tree side by side, and leaves out what is for the lecturer", async ({
  user,
  page,
}) => {
  for (const [width, height] of [
    [1024, 768],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await user.open("strategy=branch-and-bound&step=13&panel=costs&present=1");
    const [board, tree] = await Promise.all(
      [".board-table", ".tree canvas"].map((it) => page.locator(it).boundingBox()),
    );
    expect(tree.x).toBeGreaterThan(board.x + board.width);
    await expect(page.getByRole("list", { name: "Frontier" })).toBeVisible();
    await expect(page.getByRole("textbox")).toHaveCount(0);
    await user.click("Controls");
    await expect(page.getByRole("textbox")).toHaveCount(2);
  }
});

test("while playing, the sentence is about the step on screen or says that it is playing", async ({
  user,
  page,
}) => {
  await user.open("n=8&speed=8");
  await user.click("Play");
  for (let look = 0; look < 25; look++) {
    await page.waitForTimeout(70);
    const [step, sentence] = await page.evaluate(() => [
      Number(document.querySelector("[role=slider]").ariaValueNow),
      document.querySelector("[role=status]").textContent,
    ]);
    const { event } = stateAt({ n: 8 }, step);
    expect(sentence.toLowerCase()).toContain(`row ${event.row}, column ${event.col}`);
  }
  await user.pick("Speed", "100 steps/s");
  await expect(user.status).toHaveText("Playing at 100 steps a second. Pause to read a step.");
});
