// Nothing covers or cuts the work, and nothing moves under the pointer.

import { page as code } from "../support/page.js";
import { layoutFaults } from "./layout-faults.js";
import { expect, stateAt, test } from "./page.js";

const SCREENS = [
  [360, 740],
  [740, 360],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
];

const linkOf = (pairs) => String(new URLSearchParams(pairs));

const LONG_NAMES = [
  ["colouring", "Northumberland Northamptonshire\nNorthamptonshire Nottinghamshire"],
  [
    "sat",
    "(studies_all_night or sleeps_until_noon) and (not studies_all_night or passes_the_exam)",
  ],
  ["subset-sum", "123456 234567 345678 456789\ntarget 580245"],
  [
    "exact-cover",
    "Monday morning = {Lovelace, Turing}\nMonday afternoon = {Turing, Hopper}\nTuesday = {Hopper}",
  ],
  ["exact-cover", "pentominoes: 3 x 20"],
  ["word-search", "inte\nanre\ntion\nslaa\n\nwords: internationals"],
].flatMap(([problem, input]) =>
  ["", "code", "trace"].map((panel) => linkOf({ problem, input, step: 4, panel })),
);

const STATES = [
  "Lower Saxony",
  "Rhineland-Palatinate",
  "Mecklenburg-Vorpommern",
  "Baden-Württemberg",
  "North Rhine-Westphalia",
  "Saxony-Anhalt",
  "Hesse",
].map((name) => `"${name}"`);
const BORDERS = ["02", "04", "05", "06", "31", "36", "16", "14", "46", "25"].map(
  ([one, other]) => `${STATES[one]} - ${STATES[other]}`,
);
const MAP = linkOf({
  problem: "colouring",
  input: [`vertices: ${STATES.join(", ")}`, ...BORDERS].join("\n"),
});
const SUDOKU =
  "problem=sudoku&step=12&input=..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/** Long names in the panels of the strategies, and a grid with little room. */
const TIGHT = [
  `${MAP}&strategy=backjumping&step=26&panel=conflict-sets`,
  `${MAP}&strategy=backjumping&step=26&panel=conflict-sets&present=1`,
  `${MAP}&strategy=arc-consistency&arcs=each&step=48&panel=domains`,
  `${MAP}&strategy=forward-checking&step=4&panel=domains&present=1`,
  `${SUDOKU}&versus=mrv`,
  `${SUDOKU}&panel=code`,
  ...["panel=code&part=2", "panel=learned&heuristics=vsids", "panel=predict", "versus=mrv"].map(
    (rest) => `problem=sat&strategy=cdcl&analysis=each&step=4&${rest}`,
  ),
];

const PANELS = code.PROBLEMS.flatMap(({ id, panels }) =>
  Object.keys(panels).map((panel) => {
    const strategy = panel === "domains" ? "forward-checking" : "backtracking";
    return linkOf({ problem: id, step: 9, strategy, panel });
  }),
);

/** Each has a message, too, and most have more marks or figures than the first screen. */
const CROWDED = [
  "n=11&step=1900000",
  "n=8&step=4000&versus=mrv&panel=counters",
  "n=8&step=400&versus=mrv&panel=trace",
  "n=6&step=400&tree=whole&overlay=pruning",
  "n=32&step=900&given=3.3",
  "n=12&step=40&panel=masks",
  "step=8&panel=code&listing=java",
  "present=1&step=8&panel=code&listing=java",
].map((link) => `${link}&zoom=x`);

/** Goes to a link within the page. */
const visit = (page, link) =>
  page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = hash;
      }),
    link,
  );

const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

for (const [index, [width, height]] of SCREENS.entries()) {
  test(`at ${width} × ${height} no text is cut or covered`, async ({ user, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    await user.open();
    async function check(name) {
      // Work that is still under way may move things once more.
      if ((await page.evaluate(layoutFaults)).length === 0) return;
      await expect.soft
        .poll(() => page.evaluate(layoutFaults), { message: name, timeout: 3000 })
        .toEqual([]);
    }
    // An upright phone has the least room, so it gets them all. The other screens share them out.
    const isDue = (_, at) => index === 0 || at % 4 === index - 1;
    for (const link of [
      ...[...PANELS, ...LONG_NAMES].filter(isDue),
      ...CROWDED,
      ...(index % 2 || index === 0 ? TIGHT : []),
    ]) {
      await visit(page, link);
      await check(link);
    }
    let seen = 0;
    for (const { id } of code.PROBLEMS.filter(({ panels }) => panels.input)) {
      await visit(page, `problem=${id}&panel=input`);
      const examples = await user.panel.locator("h3 + .row [aria-pressed]").all();
      seen += examples.length;
      for (const [at, example] of examples.entries()) {
        if (!isDue(example, at)) continue;
        await example.dispatchEvent("click");
        await check(`example ${at + 1} of ${id}`);
      }
    }
    expect(seen).toBeGreaterThan(10);
  });
}

test("a message comes and goes without moving anything", async ({ user, page }) => {
  await user.open();
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    const places = async () => {
      await page.evaluate(layoutFaults);
      return Promise.all([".board", ".tree", ".control.right"].map((it) => boxOf(page, it)));
    };
    const before = await places();
    await user.press("s");
    await expect(user.alert).toContainText("at the root");
    await expect(user.alert).toBeInViewport({ ratio: 1 });
    expect(await places()).toEqual(before);
    await user.click("Dismiss");
  }
});

test("Export leaves the board in view, and the pictures as they were laid out", async ({
  user,
  page,
}) => {
  await user.open("step=30");
  const shape = async () => {
    await page.evaluate(layoutFaults);
    const { width, height } = await boxOf(page, ".tree");
    return width / height;
  };
  const before = await shape();
  await user.click("Share", "Export");
  expect(await shape()).toBeCloseTo(before, 1);
  const [tree, panel] = [await boxOf(page, ".tree"), await boxOf(page, "#panel")];
  expect(tree.x + tree.width).toBeLessThanOrEqual(panel.x);
});

test("a click counts although the page moves between its press and its release", async ({
  user,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open("problem=sudoku&panel=input");
  await user.square(0, 0).click();
  await user.button("Start an empty 9 × 9").click({ delay: 50 });
  await expect.poll(async () => (await user.squares()).length).toBe(9);

  await user.open();
  await user.button("Step").hover();
  await page.mouse.down();
  await page.addStyleTag({ content: "footer { margin-bottom: 60px }" });
  await page.mouse.up();
  await user.isAt(1);
});

test("side by side, the counters and the trace say whose they are", async ({ user }) => {
  await user.open("n=6&step=40&versus=forward-checking&panel=counters");
  await expect(user.panel.locator("thead th")).toHaveText([
    "Counter",
    "Backtracking",
    "Forward checking",
  ]);
  await expect(user.panel.getByRole("row", { name: /^Choices/ }).locator("td")).toHaveText(
    ["backtracking", "forward-checking"].map(
      (strategy) => new RegExp(`^${stateAt({ n: 6, strategy }, 40).counts.choose} of `),
    ),
  );
  await visit(user.page, "n=6&step=40&strategy=forward-checking&panel=trace");
  const alone = await user.rows();
  await visit(user.page, "n=6&step=40&versus=forward-checking&panel=trace");
  expect(await user.rows()).not.toEqual(alone);
  await user.click("Forward checking");
  expect(await user.rows()).toEqual(alone);
});

test("code has many lines in view, and a phone's Sudoku is large", async ({ user, page }) => {
  await user.open("panel=code&listing=java&step=8");
  for (const [width, height, least] of [
    [1280, 720, 20],
    [740, 360, 12],
    [360, 740, 12],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(layoutFaults);
    const [listing, line] = [await boxOf(page, ".listing"), await boxOf(page, ".listing code")];
    expect(listing.height / line.height).toBeGreaterThan(least);
    await expect(page.locator(".listing [aria-current]")).toBeInViewport({ ratio: 0.9 });
  }
  await visit(page, `problem=sudoku&input=1${".".repeat(80)}`);
  await expect.poll(async () => (await boxOf(page, ".board-table")).width).toBeGreaterThan(300);
});

test("a phone's Sudoku stays readable side by side, and on its side", async ({ user, page }) => {
  await user.open();
  for (const [width, height, link, least] of [
    [360, 740, "versus=mrv", 150],
    [740, 360, "versus=mrv", 130],
    [740, 360, "", 190],
    [740, 360, "panel=code", 135],
  ]) {
    await page.setViewportSize({ width, height });
    await visit(page, `${SUDOKU}&${link}&speed=${width > 360 ? 1 : 4}`);
    await expect.poll(async () => (await boxOf(page, ".board-table")).width).toBeGreaterThan(least);
    await expect(page.locator(".board-table").last()).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator(".stack [aria-current]")).toBeInViewport({ ratio: 0.95 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await visit(page, `${SUDOKU}&versus=mrv`);
  await expect(page.locator(".legend li", { hasText: "nodes show" })).toHaveText([
    "Backtracking: nodes show the digit",
    "Fewest first (MRV): nodes show cell and digit",
  ]);
});

test("with long names, the blame and the cause of a dead end can be read", async ({
  user,
  page,
}) => {
  await user.open(`${MAP}&strategy=backjumping&step=26&panel=conflict-sets`);
  await expect(user.status).toContainText(
    "blames only Lower Saxony, Baden-Württemberg and North Rhine-Westphalia,",
  );
  await visit(page, `${MAP}&strategy=arc-consistency&arcs=each&step=47&panel=domains`);
  await user.click("Step");
  await expect(user.status).toContainText("Removal 1 of 1.");
  await user.click("Step");
  await expect(user.status).toContainText(
    "dead end. North Rhine-Westphalia must be green, so Hesse",
  );
  await expect(user.panel).toContainText("Queue: 2 arcs just revised, 2 waiting");
  const causes = user.panel.getByRole("list", { name: "Why Hesse ran out" }).getByRole("listitem");
  await expect(causes).toHaveText([
    "Rhineland-Palatinate is blue, so North Rhine-Westphalia cannot be.",
    "Rhineland-Palatinate is blue, so Hesse cannot be.",
    "North Rhine-Westphalia must be green, so Hesse cannot be.",
  ]);
  for (const it of [...(await causes.all()), ...(await user.panel.getByRole("rowheader").all())])
    await expect(it).toBeInViewport({ ratio: 0.9 });
});

test("the class sees large code, no cue, and no transport while a search is measured", async ({
  user,
  page,
}) => {
  await user.open("present=1&tour=1&at=13");
  await expect(page.locator("#caption-bar")).not.toContainText("Then");
  await expect(user.button("Controls")).toHaveCSS("opacity", "0");
  const size = await page.locator(".listing").evaluate((it) => getComputedStyle(it).fontSize);
  expect(Number.parseFloat(size)).toBeGreaterThan(20);
  await page.mouse.move(300, 300);
  await expect(user.button("Controls")).toHaveCSS("opacity", "1");

  await visit(page, "present=1&n=32&step=90000000000");
  await expect(user.button("Cancel")).toBeVisible();
  await expect(user.button("Step")).toBeHidden();
});
