import { Search, solveNQueens } from "../../dist/unchoose.js";
import { expect, grouped, stateAt, test } from "./page.js";

/** Steps, steps back and seeks, and checks the panel after each. */
async function followAround(user, link, check) {
  await user.open(`n=8&step=976&${link}`);
  for (const [key, step] of [
    ...[977, 978, 979, 980, 981, 982, 983].map((it) => ["PageDown", it]),
    ["PageUp", 982],
    ["PageUp", 981],
  ]) {
    await user.press(key);
    await user.isAt(step);
    await check(stateAt({ n: 8 }, step));
  }
  await user.editAddress(`n=16&step=12345678901&${link}`);
  await user.isAt(12_345_678_901);
  await check(stateAt({ n: 16 }, 12_345_678_901));
}

const placed = (queens) => queens.filter((col) => col !== null);

const LINES = {
  template: {
    choose: "choose: add",
    conflict: "is valid",
    solution: "record a copy",
    backtrack: "unchoose",
  },
  java: {
    choose: "queens.add",
    conflict: "!isSafe",
    solution: "solutions.add",
    backtrack: "queens.remove",
  },
  python: {
    choose: "queens.append",
    conflict: "if is_safe",
    solution: "solutions.append",
    backtrack: "queens.pop",
  },
  typescript: {
    choose: "queens.push",
    conflict: "cols & c",
    solution: "solutions.push",
    backtrack: "queens.pop",
  },
  scheme: {
    choose: "(cons row board)",
    conflict: "(require",
    solution: "board",
    backtrack: "(amb",
  },
};
for (const [listing, lines] of Object.entries(LINES)) {
  test(`the ${listing} listing shows the line and the stack of each event`, async ({ user }) => {
    await followAround(user, `panel=code&listing=${listing}`, async ({ event, queens, n }) => {
      const line = user.panel.locator("pre [aria-current]");
      await expect(line).toContainText(lines[event.type]);
      await expect(line).toBeInViewport({ ratio: 0.9 });
      const stack = await user.panel.getByRole("listitem").allTextContents();
      const loops = [
        ...placed(queens),
        ...(event.type === "conflict" || event.type === "backtrack" ? [event.col] : []),
      ];
      const values = stack
        .flatMap((frame) => frame.match(/(?:(?<!row) = |: row )(\d+)/)?.[1] ?? [])
        .map(Number);
      expect(values).toEqual(loops.map((col) => col + (listing === "scheme" ? 1 : 0)));
      if (listing === "scheme")
        expect(stack[0].match(/\((.*)\)/)[1].split(" ").length).toBe(n - 1 - loops[0]);
    });
  });
}

test("Scheme brings its conventions, and tries again", async ({ user }) => {
  await user.open("panel=code&listing=scheme&step=2");
  await expect(user.status).toContainText(
    "Row 1, column 2 is attacked by the queen in column 1 (same row)",
  );
  await user.click("Try again");
  await expect(user.panel).toContainText("Value: (3 1 4 2)");
  await user.resize(8);
  await user.click("Try again");
  await expect(user.panel).toContainText("Value: (4 2 7 3 6 8 5 1)");
});

test("the masks hold the queens' bits and pick the three under test", async ({ user }) => {
  await followAround(user, "panel=masks", async ({ n, queens, event }) => {
    const rules = {
      Column: (_, col) => col,
      Diagonal: (row, col) => row - col + n - 1,
      Antidiagonal: (row, col) => row + col,
    };
    for (const [name, rule] of Object.entries(rules)) {
      const group = user.panel.getByRole("group", { name: `${name}s`, exact: true });
      const labels = await group
        .getByRole("button")
        .evaluateAll((bits) => bits.map((bit) => bit.ariaLabel));
      const set = placed(queens).map((col, row) => rule(row, col));
      const picked = "col" in event ? rule(event.row, event.col) : -1;
      const length = name === "Column" ? n : 2 * n - 1;
      expect(labels).toEqual(
        Array.from(
          { length },
          (_, bit) =>
            `${name} ${bit}: ${Number(set.includes(bit))}${bit === picked ? ", under test" : ""}`,
        ).reverse(),
      );
    }
  });
  const board = await user.pixels(".board");
  await user.page.getByRole("button", { name: "Diagonal 3:" }).first().hover();
  expect(await user.pixels(".board")).not.toBe(board);
});

test("the trace table follows the search, and a row goes to its step", async ({ user }) => {
  await followAround(user, "panel=trace", async ({ event, queens, step }) => {
    const check = (line) => (event.attackers?.some((it) => it.line === line) ? "taken" : "free");
    const checks = ["column", "diagonal", "antidiagonal"].map((line) =>
      /choose|conflict/.test(event.type) ? check(line) : "",
    );
    await expect(user.panel.locator("tr[aria-current] > *")).toHaveText(
      [
        step < 1e6 ? grouped(step) : `…${String(step).slice(-3)}`,
        event.row ?? "",
        event.col ?? "",
        ...checks,
        event.type,
        `[${placed(queens).join(" ")}]`,
      ].map(String),
    );
  });
  await user.click("Earlier page", "12,345,678,880");
  await user.isAt(12_345_678_880);
  await user.page.setViewportSize({ width: 360, height: 740 });
  const rows = user.panel.getByRole("group", { name: "Rows" });
  expect(await rows.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});

test("the solutions are those found so far", async ({ user }) => {
  await followAround(user, "panel=solutions", async ({ n, counts }) => {
    if (counts.solution === 0) return expect(user.panel).toContainText("None found so far");
    await expect(user.panel).toContainText(`${grouped(counts.solution)} solution`);
    const newest = user.panel.getByRole("link").last();
    const { event } = stateAt(
      { n },
      Number((await newest.getAttribute("href")).match(/step=(\d+)/)[1]),
    );
    expect(event.number).toBe(counts.solution);
    await expect(newest.getByRole("img")).toHaveAccessibleName(`[${event.queens.join(" ")}]`);
  });
});

test("solutions group, copy and link to their steps", async ({ user }) => {
  await user.open("step=78&panel=solutions");
  const copies = {
    ".Q.. strings": solveNQueens(4)
      .map((rows) => `${rows.join("\n")}\n`)
      .join("\n"),
    Vectors: "[1 3 0 2]\n[2 0 3 1]",
    "Scheme lists": "(3 1 4 2)\n(2 4 1 3)",
  };
  for (const [name, text] of Object.entries(copies)) {
    await user.click(name);
    await expect.poll(() => user.clipboard()).toBe(text);
  }
  await user.panel.getByRole("link").first().click();
  await user.isAt(31);
  await user.panel.getByLabel("Group by").check();
  for (const [n, summary] of [
    [8, "92 solutions so far, in 12 groups"],
    [12, "14,200 solutions so far, in 1,787 groups"],
  ]) {
    await user.editAddress(`n=${n}&step=99999999&panel=solutions`);
    await expect(user.panel).toContainText(summary);
  }
});

test("without a copy, saved solutions follow the board and end up empty", async ({ user }) => {
  await user.open("panel=pitfalls&step=48");
  await user.click("No copy");
  await expect(user.panel.locator(".faulty")).toContainText("solutions.append(queens)");
  expect(await user.rows()).toEqual([
    ["1", "[2 0 3 1]", "[1 3 0 2]"],
    ["2", "[2 0 3 1]", "[2 0 3 1]"],
  ]);
  await user.press("End");
  expect(await user.rows()).toEqual([
    ["1", "[]", "[1 3 0 2]"],
    ["2", "[]", "[2 0 3 1]"],
  ]);
});

test("without unchoose, a ghost attacks at step 12, and only N = 5 finds a solution", async ({
  user,
}) => {
  await user.open("panel=pitfalls");
  await user.click("No unchoose", "Go to the first difference, step 12");
  await expect(user.status).toContainText("the removed queen on row 1, column 2");
  expect((await user.squares())[1][2]).toBe("ghost");
  expect((await user.rows())[1]).toEqual(["In all", "0 solutions", "2 solutions"]);
  await user.resize(5);
  expect((await user.rows())[1]).toEqual(["In all", "1 solution", "10 solutions"]);
});

test("a linear scan compares 46,752 queens where masks make 15,720 tests", async ({ user }) => {
  await user.open("n=8&panel=pitfalls&pitfall=linear-scan");
  await user.press("End");
  expect((await user.rows()).slice(1)).toEqual([
    ["So far", "46,752", "15,720"],
    ["In all", "46,752", "15,720"],
  ]);
  await expect(user.panel.getByRole("img")).toHaveAccessibleName(/2\.97 at N = 8/);
});

test("each counter has its definition and its total a tap away", async ({ user }) => {
  await user.open("n=8&step=982");
  await user.click("What the counters mean");
  const rows = await user.rows();
  expect(rows[1]).toEqual([
    expect.stringContaining("A queen is placed"),
    "113",
    grouped(new Search({ n: 8 }).totals().choose),
  ]);
  expect(rows.at(-1)).toEqual([expect.stringContaining("Squares tested"), "876", "15,720"]);
});

test("a book's conventions apply everywhere and stay in the link", async ({ user, page }) => {
  await user.open("step=4");
  await user.click("Settings");
  await user.pick("Count from", "1");
  await user.pick("One level per", "Column");
  await user.pick("Conflicts in the tree", "None");
  await expect(user.status).toHaveText("Row 3, column 2 is safe, so a queen goes there.");
  expect(await user.queens()).toEqual([0, null, 1, null]);
  await expect(page.getByRole("treeitem", { selected: true })).toHaveText("Row 3, column 2");
  await expect(page.getByRole("treeitem", { name: "conflict" })).toHaveCount(0);
  const pictures = new Set();
  for (const label of ["By choice", "In visit order", "As small boards"]) {
    await user.pick("Label nodes", label);
    pictures.add(await user.pixels(".tree"));
  }
  expect(pictures.size).toBe(3);
  await user.click("Learn", "Trace table");
  await page.reload();
  await expect(user.panel.locator("tr[aria-current] > *")).toHaveText([
    "4",
    "3",
    "2",
    "free",
    "free",
    "free",
    "choose",
    "[1 3]",
  ]);
});

test("the masks read as binary numbers, with the operations of each step", async ({ user }) => {
  await user.open("step=4&panel=masks");
  await expect(user.panel).toContainText("cols & (1 << 2) is 0; cols |= (1 << 2)");
  await user.press("PageDown");
  await expect(user.panel).toContainText("cols & (1 << 0) is not 0");
  await user.open("n=16&step=40&panel=masks");
  const bits = user.panel.getByRole("button", { name: /^Diagonal \d+:/ });
  await expect(bits).toHaveCount(31);
  const inReadingOrder = await bits.evaluateAll((all) =>
    all
      .sort((one, other) => one.offsetTop - other.offsetTop || one.offsetLeft - other.offsetLeft)
      .map((bit) => Number.parseInt(bit.textContent, 10)),
  );
  expect(inReadingOrder).toEqual([...Array(31).keys()].reverse());
  await user.open("strategy=brute-force&step=5&panel=masks");
  await expect(user.panel).toContainText("keeps no masks");
});

test("all solutions are copied at once, and a group opens to its members", async ({ user }) => {
  await user.open("n=8&panel=solutions");
  await user.click("Find them all", "Vectors");
  await expect.poll(async () => new Set((await user.clipboard()).split("\n")).size).toBe(92);
  await user.panel.getByLabel("Group by").check();
  await user.panel.getByRole("button", { name: /4 alike/ }).click();
  await expect(user.panel.getByRole("link")).toHaveCount(4);
  await user.click("All groups");
  await expect(user.panel).toContainText("in 12 groups");
});

test("each pitfall goes to its first difference", async ({ user }) => {
  for (const [pitfall, step] of [
    ["no-copy", 32],
    ["missing-unchoose", 12],
    ["linear-scan", 6],
  ]) {
    await user.open(`panel=pitfalls&pitfall=${pitfall}`);
    await user.panel.getByRole("button", { name: "Go to the first difference" }).click();
    await user.isAt(step);
  }
  await user.open("pitfall=missing-unchoose&versus=backtracking&step=12");
  await expect(user.status).toContainText("Backtracking with the bug:");
});

test("the current line and frame stay in view as the panel's size changes", async ({
  user,
  page,
}) => {
  await user.open("n=6&strategy=permutations&step=200&panel=code");
  for (const height of [720, 600]) {
    await page.setViewportSize({ width: 1280, height });
    for (const list of ["pre", "ol"]) {
      await expect(user.panel.locator(`${list} [aria-current]`)).toBeInViewport({ ratio: 0.95 });
    }
  }
});
