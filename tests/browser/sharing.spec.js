import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { referenceEvents, referenceStates } from "../support/reference.js";
import { expect, stateAt, test } from "./page.js";

test("a blocked clipboard leaves the link selected, ready to copy", async ({ user, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await user.open("n=5&step=7");
  await user.click("Share", "Copy link");
  const box = page.getByLabel("The clipboard is blocked");
  await expect(box).toHaveValue(page.url());
  await expect(box).toBeFocused();
});

test("a served page embeds in a frame, and saves itself as the offline file", async ({
  user,
  page,
}, info) => {
  const server = spawn(process.execPath, ["bin/unchoose.js", "--port", "0"]);
  try {
    await user.open("n=5&step=7", String(await once(server.stdout, "data")).match(/http\S+/)[0]);
    await user.click("Share");
    writeFileSync(info.outputPath("saved.html"), await user.download("Save offline file"));
    await user.click("Share", "Copy embed code");
    await page.setContent(
      (await user.clipboard())
        .replace("<iframe", '<iframe sandbox="allow-scripts"')
        .replace("#", "?framed#"),
    );
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Step", exact: true }).click();
    await expect(frame.getByText("Step 8 of")).toBeVisible();
    await expect(frame.getByRole("spinbutton")).toBeHidden();
  } finally {
    server.kill();
  }
  await user.open("n=14", pathToFileURL(info.outputPath("saved.html")).href);
  await expect(user.position).toContainText("of 365,596 solutions");
});

test("the pictures export as SVG, PNG and TikZ that hold the same marks", async ({
  user,
  page,
}) => {
  await user.open("step=31&panel=export&theme=dark&from=1");
  const parse = async (name) =>
    page.evaluate(
      (text) => {
        const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
        const crowns = [...svg.querySelectorAll('path[fill="#00734f"]')].map((path) =>
          path
            .getAttribute("d")
            .match(/[\d.]+/g)
            .slice(0, 2),
        );
        return {
          name: svg.localName,
          width: Number(svg.getAttribute("width")),
          crowns,
          texts: [...svg.querySelectorAll("text")].map((it) => it.textContent),
        };
      },
      String(await user.download(name)),
    );

  const board = await parse("Board as SVG");
  const squares = board.crowns.map((point) =>
    point.map((length) => Math.floor((length - 28) / 100)),
  );
  expect(squares).toEqual(stateAt({ n: 4 }, 31).queens.map((col, row) => [col, row]));
  const tree = await parse("Tree as SVG");
  const tests = referenceEvents({ n: 4 }).filter(
    ({ step, type }) => step <= 31 && /choose|conflict/.test(type),
  );
  expect(tree.texts.filter(Number).toSorted()).toEqual(
    tests.map(({ col }) => String(col + 1)).toSorted(),
  );

  for (const [subject, svg] of Object.entries({ Board: board, Tree: tree })) {
    expect(svg.name).toBe("svg");
    const png = await user.download(`${subject} as PNG`);
    expect([String(png.subarray(1, 4)), png.readUInt32BE(16)]).toEqual(["PNG", 3 * svg.width]);
    const tikz = String(await user.download(`${subject} as TikZ`));
    expect([...tikz.matchAll(/^\\node.*\{([\w ]+)\};$/gm)].map((match) => match[1])).toEqual(
      svg.texts,
    );
  }
});

test("the trace exports as JSON Lines and as CSV", async ({ user }) => {
  await user.open("n=6&panel=export");
  const lines = async (name) =>
    String(await user.download(name))
      .trimEnd()
      .split(/\r?\n/);
  expect((await lines("JSON Lines")).map((line) => JSON.parse(line))).toEqual(
    referenceEvents({ n: 6 }),
  );

  await user.type("First step", "100");
  await user.type("Last step", "700");
  const [head, ...rows] = (await lines("CSV")).map((line) => line.split(","));
  expect(head).toHaveLength(8);
  const expected = referenceStates({ n: 6 })
    .slice(100, 701)
    .map(({ step, event, queens }) =>
      [step, event.row ?? "", event.col ?? "", event.type, `[${queens.join(" ").trim()}]`].map(
        String,
      ),
    );
  expect(rows.map((cells) => [...cells.slice(0, 3), ...cells.slice(6)])).toEqual(expected);
  expect(rows.flat().filter((cell) => !/^(|0|[1-9]\d*|[a-z]+|\[.*\])$/.test(cell))).toEqual([]);
});

test("a range past the limit is refused, and a smaller one offered", async ({ user }) => {
  await user.open("n=10&panel=export");
  await user.type("Last step", "300000");
  await user.click("CSV");
  await expect(user.alert).toContainText("at most 100,000 rows");
  expect(
    String(await user.download("CSV"))
      .trimEnd()
      .split("\r\n"),
  ).toHaveLength(100_001);
});

const pageCount = async (page) => String(await page.pdf()).match(/\/Type \/Page\b/g).length;

test("the worksheet prints on one page, and its key on another", async ({ user, page }) => {
  await user.open("panel=worksheet");
  expect(await pageCount(page)).toBe(2);
  await page.emulateMedia({ media: "print" });
  await expect(user.timeline).toBeHidden();
  const outcomes = (sheet) =>
    page.getByRole("table").nth(sheet).locator("td:nth-child(7)").allTextContents();
  expect((await outcomes(0)).join("")).toBe("");
  expect(await outcomes(1)).toEqual(
    referenceEvents({ n: 4 })
      .slice(0, 31)
      .map(({ type }) => type),
  );
});

/** Opens a link and prints sheets. A real print dialog would still be open when the test prints to PDF. */
async function printSheets(user, link, sheets) {
  await user.open(`${link}&panel=worksheet`);
  await user.page.evaluate(() => {
    window.print = () => {
      window.isPrinted = true;
    };
  });
  await user.type("Sheets", String(sheets));
  await user.click("Print the sheets");
  await user.page.waitForFunction(() => window.isPrinted);
  return user.page.locator("#sheets section > p").allTextContents();
}

test("a link with a seed gives the sheets that it always gave", async ({ user, page }) => {
  const texts = await printSheets(user, "n=8&seed=7", 6);
  expect(await pageCount(page)).toBe(12);
  for (const ending of texts.slice(6)) expect(ending).toMatch(/^Step (1[6-9]|2\d|30): .*solution/);
  await user.click("Put it on the board");
  await expect.poll(() => user.link).toContain("given=0.3_2.4_3.2_4.0_5.6_7.5&");
});

test("a set has different sheets with a backtrack each, or says how many exist", async ({
  user,
  page,
}) => {
  const texts = await printSheets(user, "n=16&set=1", 8);
  expect(new Set(texts.slice(0, 8)).size).toBe(8);
  await expect(
    page.locator("#sheets section", { has: page.locator("td", { hasText: "backtrack" }) }),
  ).toHaveCount(8);
  expect(await pageCount(page)).toBe(16);
  const few = await printSheets(user, "n=4&set=1", 30);
  await expect(user.alert).toContainText(`only ${few.length / 2} different problems`);
});

test("a key keeps to its page for any problem, and never follows a bug", async ({ user, page }) => {
  const sudoku = `problem=sudoku&strategy=mrv&input=1${".".repeat(80)}`;
  for (const link of [
    "n=32&strategy=mrv",
    sudoku,
    "problem=sat",
    "problem=word-search",
    "problem=exact-cover",
    "problem=exact-cover&input=dominoes%3A+4+x+4",
    "pitfall=missing-unchoose",
  ]) {
    await user.open(`${link}&panel=worksheet`);
    expect(await pageCount(page), link).toBe(2);
  }
  await expect(user.panel).toContainText("follow the correct search");
  await expect(page.locator("#sheets")).toContainText("Step 31: Every row has a safe queen");
});

test("the page itself prints as one light sheet, in the dark theme too", async ({ user, page }) => {
  await user.open("n=8&step=982&theme=dark");
  expect(await pageCount(page)).toBe(1);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img", { name: /^(Board|Tree)$/ })).toHaveCount(2);
  const sentence = page.locator("#sheets p");
  await expect(sentence).toContainText("solution 1 is [0 4 7 5 2 6 1 3]");
  await expect(sentence).toHaveCSS("color", "rgb(0, 0, 0)");
});
