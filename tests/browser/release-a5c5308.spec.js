// The link keys and values that release a5c5308 added, its saved pages and its worksheet sets. Add
// to this file, and never change the links in it.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { PAGE_URL } from "../../build/programs.js";
import { expect, test } from "./page.js";

const LOOKING_AHEAD = "strategy=forward-checking";
const SHARED_PANELS =
  "code trace solutions compare predict stops export worksheet settings counters keys input";
const each = (key, values, rest = "") => values.split(" ").map((value) => `${key}=${value}${rest}`);

/** Under each subject, links none of whose values is a default. */
const LINKS = {
  "problem=queens&n=5": [
    ...each("strategy", "arc-consistency backjumping"),
    ...each("versus", "arc-consistency backjumping"),
    ...each("heuristics", "mrv degree lcv mrv,degree,lcv", `&${LOOKING_AHEAD}`),
    ...each("panel", "domains check"),
    ...each("clicker", "play jump next", "&until=40"),
    ...each("overlay", "pruning estimate", "&tree=whole"),
    "strategy=arc-consistency&arcs=each",
    "panel=code&listing=python&by=line",
    "tree=whole&zoom=2.5&pan=0.25",
    "window=3-40",
    "set=4294967295",
    "site=https://course.test/unchoose.html",
    "panel=check&all=1&read=%7B%22a+%23+%23+%23%22%3A%22choose+2+3%22%7D",
  ],
  "problem=subset-sum&input=2+4+5+7+9&target=11": [
    "strategy=brute-force&versus=backtracking&listing=python",
    ...each("panel", SHARED_PANELS),
  ],
  "problem=colouring&input=a+b%0Ab+c%0Ac+a&colours=4": [
    ...each("strategy", "forward-checking mrv arc-consistency backjumping"),
    `${LOOKING_AHEAD}&heuristics=mrv,degree,lcv&listing=python`,
    ...each("panel", "input domains check"),
  ],
  "problem=sudoku&input=2143341212344.2.%0A1.....2..3......&pick=2": [
    ...each("strategy", "forward-checking mrv arc-consistency backjumping"),
    "from=1&all=1&listing=python",
    ...each("panel", "input domains check"),
  ],
  "problem=sat&input=(a+or+b)+and+(not+a+or+c)": [
    ...each("strategy", "forward-checking mrv backjumping"),
    `${LOOKING_AHEAD}&heuristics=mrv&listing=python`,
    ...each("panel", "input domains"),
  ],
  "problem=word-search&input=cat%0Aors&words=cats,oat&moves=8": ["panel=input&listing=python"],
};

/** The page leaves these out when it writes a link. */
const DEFAULTS =
  "problem=queens&part=0&arcs=all&by=step&tree=close&zoom=1&pan=0&conflicts=auto&clicker=step&until=0&set=0&all=0";

const pairsOf = (link) => Object.fromEntries(new URLSearchParams(link));

for (const [subject, links] of Object.entries(LINKS)) {
  test(`every released value opens, and stays in the address: ${subject}`, async ({ user }) => {
    // The page writes its address only so often, but always before a reload.
    const written = async () => {
      await user.page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "F5" })));
      return user.page.evaluate(() => location.hash.slice(1));
    };
    await user.open();
    for (const [index, link] of links.entries()) {
      const step = 1 + (index % 2);
      // Out of order, so that only the page's own writing can give what is expected.
      await user.editAddress(`step=${step}&${link}&${subject}`);
      await user.isAt(step);
      await expect.poll(written).not.toMatch(/^step=/);
      expect({ problem: "queens", ...pairsOf(await written()) }).toMatchObject(
        pairsOf(`step=${step}&${link}&${subject}`),
      );
      await expect(user.alert, link).toBeEmpty();
    }
  });
}

test("a released link opens on the search that it did", async ({ user }) => {
  await user.open();
  for (const [link, steps] of [
    [DEFAULTS, 78],
    ["problem=subset-sum", 27],
    ["problem=colouring", 171],
    ["problem=sudoku", 61],
    ["problem=sat", 52],
    ["problem=word-search", 39],
    ["n=6&strategy=arc-consistency", 110],
    ["n=6&strategy=backjumping", 964],
    ["n=7&strategy=forward-checking&heuristics=mrv", 894],
    ["problem=subset-sum&input=2+4+5+7+9&target=9", 32],
    ["problem=colouring&input=a+b%0Ab+c%0Acolours+%3D+4", 156],
    ["problem=sudoku&input=2143341212344.2.%0A1.....2..3......&pick=2", 190],
    ["problem=sat&input=(a+or+b)+and+(not+a+or+c)&strategy=mrv", 20],
    ["problem=word-search&input=cat%0Aors&words=cats,oat&moves=8", 34],
  ]) {
    await user.editAddress(link);
    await expect(user.position, link).toContainText(new RegExp(` of ${steps}(?![\\d,])`));
    await expect(user.alert, link).toBeEmpty();
  }
});

test("a released link opens on its line of code, and on its lecture", async ({ user, page }) => {
  await user.open("panel=code&listing=python&by=line&step=4&part=1");
  await expect(user.panel.locator("pre [aria-current]").first()).toContainText("place(row + 1)");
  for (const tour of [2, 3]) {
    await user.open(`tour=${tour}&at=1`);
    await expect(page.locator("#caption")).not.toBeEmpty();
    await expect(user.alert).toBeEmpty();
  }
});

/** The attributes that a saved page has, as the page and the command wrote them. */
const SAVED = {
  "the page": {
    link: "n=4&step=3&from=1&trace=held%3A1x2y3z&panel=check",
    held: [["held 1x2y3z", "choose 1 1\nchoose 2 3\nchoose 3 2\n"]],
    line: "choose 3 2",
  },
  "the command": {
    link: "problem=colouring&colours=2&step=2&panel=check&all=1&trace=held%3A7c4a8d09&input=held%3A3d4f2bf0",
    held: [
      ["held 7c4a8d09", "choose A 1\nchoose B 1\n"],
      ["held 3d4f2bf0", "A B\nB C"],
    ],
    line: "choose B 1",
  },
};

for (const [writer, { link, held, line }] of Object.entries(SAVED)) {
  test(`a trace that ${writer} stored opens at its mistake`, async ({ user, page }, info) => {
    const quoted = (text) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
    const attributes = `data-link=${quoted(link)} data-held=${quoted(JSON.stringify(held))}`;
    const html = readFileSync(new URL(PAGE_URL), "utf8");
    writeFileSync(info.outputPath("saved.html"), html.replace("<html ", `<html ${attributes} `));
    await page.goto(pathToFileURL(info.outputPath("saved.html")).href);
    await user.isAt(Number(pairsOf(link).step));
    await expect(user.panel.locator("pre .faulty[aria-current]")).toContainText(line);
    await expect(page.getByRole("textbox", { name: "Trace" })).toHaveValue(held[0][1]);
    await expect(user.alert).toBeEmpty();
  });
}

/** The given queens of each set's first sheets. */
const SETS = {
  "n=4&set=1": ["", "3.1", "3.2"],
  "n=6&set=1": ["2.4_4.5", "1.5_3.4_5.3", "2.1_3.4_5.3"],
  "n=8&set=2026": [
    "0.0_1.6_4.7_6.4_7.2",
    "2.5_6.6_7.4",
    "0.2_2.1_3.7_4.5_5.3",
    "0.0_1.4_3.5_4.2_5.6_7.3",
  ],
  "n=12&set=4294967295": [
    "1.6_2.3_3.9_4.7_5.1_6.4_7.11_9.8_11.5",
    "0.11_1.2_4.8_6.9_8.10_9.4_10.6_11.3",
  ],
};

test("a set has the worksheets that it had", async ({ user, page }) => {
  await page.addInitScript(() => {
    window.print = () => {
      window.isPrinted = true;
    };
  });
  for (const [link, sheets] of Object.entries(SETS)) {
    await user.open(`${link}&panel=worksheet`);
    await user.type("Sheets", String(sheets.length));
    await user.click("Print the sheets");
    await page.waitForFunction(() => window.isPrinted);
    const tasks = await page.locator("#sheets section > p").allTextContents();
    const given = tasks.slice(0, sheets.length).map((task) => {
      const squares = [...task.matchAll(/row (\d+), column (\d+)/g)];
      return squares.map(([, row, col]) => `${row}.${col}`).join("_");
    });
    expect(given, link).toEqual(sheets);
  }
});
