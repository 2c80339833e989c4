// A student checks their own program's trace.

import { execFileSync, spawnSync } from "node:child_process";
import { Search } from "../../dist/unchoose.js";
import { expect, test } from "./page.js";

const WRONG = "choose 0 0\n<b>choose 1 2\nchoose 2 1\nchoose 3 3";
const traceOf = (n, told = ({ row, col }) => `choose ${row} ${col}`) =>
  [...new Search({ n })]
    .filter(({ type }) => type === "choose")
    .map(told)
    .join("\n");
const finding = (user) => user.panel.locator(".finding");

async function check(user, trace) {
  await user.type("Trace", trace);
  await user.click("Check");
}

test("one click goes to the first mistake, and the search can be watched past it", async ({
  user,
  page,
}) => {
  await user.open("panel=check");
  await expect(user.panel).toContainText('print("choose", row, col)');
  await check(user, WRONG);
  await expect(finding(user)).toContainText("Line 3 puts a queen on row 2, column 1");
  await user.click("Go to the first mistake");
  await expect(user.status).toHaveText(
    "Line 3 puts a queen on row 2, column 1, which the queen in row 1 attacks along an antidiagonal.",
  );
  expect((await user.squares())[2][1]).toBe("queen, conflict");
  await expect(page.getByRole("list", { name: "Marks in the tree" })).toContainText(
    "first mistake",
  );
  await user.press("PageUp");
  await expect(user.status).toContainText("Line 2, “<b>choose 1 2”");
  await user.press("PageDown", "PageDown");
  await page.reload();
  await expect(user.panel.locator("pre [aria-current]")).toContainText("choose 3 3");
  expect(await user.queens()).toEqual([0, 2, 1, 3]);
  await user.click("Beside the right search", "Whole tree", "Back");
  await expect(user.status).toContainText(
    /Your program: .*Backtracking: .* comes off row 1, column 2/,
  );
});

test("a trace that stops inside a subtree says what it left out, and that it ends", async ({
  user,
  page,
}) => {
  await user.open("problem=colouring&panel=check");
  await check(user, "choose NT red");
  await expect(finding(user)).toContainText("another of the 3 colours for WA was never tried");
  await user.click("Go to the first mistake");
  await user.press("s");
  await expect(page.locator("#remark")).toContainText("The search ends here");
});

test("a student corrects a shape, takes the suggested options, and sees their counts", async ({
  user,
}) => {
  await user.open("panel=check");
  await check(
    user,
    traceOf(6, ({ row, col }) => `Q in row ${col + 1} of col ${row + 1}`),
  );
  await expect(finding(user)).toContainText("This is not a trace");
  await user.pick("Meaning of Q in row # of col #", "choose");
  await user.click("Check it at N = 6");
  await expect(finding(user)).toContainText("The search is right, and complete with 4 solutions.");
  await expect(user.size).toHaveValue("6");
  await expect
    .poll(async () => (await user.rows()).slice(0, 2))
    .toEqual([
      ["Yours", "152"],
      ["The right one, to the end", "152"],
    ]);
});

test("no result stands beside an edited trace", async ({ user, page }) => {
  await user.open("panel=check");
  await check(user, WRONG);
  await expect(user.panel.locator(".text-box .faulty")).toHaveAttribute("data-numbers", "3");
  const box = page.getByRole("textbox", { name: "Trace" });
  await box.press("Control+End");
  await page.keyboard.type("\nundo", { delay: 50 });
  await expect(box).toHaveValue(`${WRONG}\nundo`);
  await expect(user.panel).not.toContainText(/first mistake|for a tutor|Line 3|were read/);
  await expect(user.position).toBeHidden();
  await check(user, traceOf(4));
  await expect(finding(user)).toContainText("The search is right");
  await expect(user.position).toBeVisible();
});

test("a line that is not clear is asked about, and its guess can be confirmed", async ({
  user,
}) => {
  await user.open("panel=check");
  await check(user, `${traceOf(4)}\nPlacing (0, 3) was a bad idea`);
  await expect(finding(user)).toContainText("Line 17: it is not clear what");
  await user.pick("Meaning of Placing (#, #) was a bad idea", "choose");
  await expect(finding(user)).toContainText("Line 17 puts a queen on row 0, column 3 again");
});

test("a trace that is replaced or set aside is not lost", async ({ user }) => {
  await user.open("panel=check");
  await check(user, WRONG);
  await check(user, traceOf(4));
  await user.press("Control+z");
  await expect(finding(user)).toContainText("Line 3");
  await user.click("Learn", "Code", "Masks");
  await expect(user.position).toContainText("of 78");
  await user.click("Back to trace");
  await expect(finding(user)).toContainText("Line 3");
});

for (const [problem, example, mark] of [
  ["queens", "No solution", /does not undo all of a choice/],
  ["sudoku", "A wrong digit", /writes 2 in row 0, column 3/],
  ["colouring", "It gives up too soon", /without having tried/],
]) {
  test(`a buggy trace of ${problem} is there to try, and to hand in`, async ({
    user,
    page,
    browser,
  }, info) => {
    await user.open(`problem=${problem}&panel=check`);
    await user.click(example);
    await expect(finding(user)).toContainText(mark);
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      user.click("Save for a tutor"),
    ]);
    await file.saveAs(info.outputPath("handin.html"));
    const tutor = await browser.newPage();
    await tutor.goto(`file://${info.outputPath("handin.html")}`);
    await expect(tutor.locator("#badge")).toHaveText("Mistake");
  });
}

test("the command saves a page that opens at the mistake, and may replace it", async ({
  user,
}, info) => {
  const path = info.outputPath("report.html");
  execFileSync(process.execPath, ["bin/unchoose.js", "--save", path]);
  for (const input of ["choose A 1\nchoose C 1", 'choose A "></script>1\nchoose B 1']) {
    const args = [
      "check",
      "--problem",
      "colouring",
      "--input",
      "A B\nB C",
      "--colours",
      "2",
      "--all",
      "--save",
      path,
    ];
    expect(spawnSync(process.execPath, ["bin/unchoose.js", ...args], { input }).status).toBe(1);
  }
  await user.page.goto(`file://${path}`);
  await expect(user.status).toHaveText(
    "Line 2 gives B colour 1, which its neighbour A already has.",
  );
});

test("a trace without end is dropped on the page, shows progress, and survives a reload", async ({
  user,
  page,
}) => {
  await user.open("n=11");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text, "\nTrying again and again".repeat(1e6)], "out.txt"));
      return transfer;
    },
    traceOf(11).slice(0, 200_000).replace(/\n.*$/, ""),
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(finding(user)).toContainText(/right so far.*1,000,000 lines/, { timeout: 40_000 });
  await user.press("PageDown");
  await expect.poll(() => user.link).toContain("step=1&");
  // So long a text is packed in the background before it is stored.
  await page.waitForFunction(() => Object.values(sessionStorage).some((it) => it.length > 20_000));
  await page.reload();
  await expect(user.status).toContainText("Line 1, “choose 0 0”", { timeout: 40_000 });
});
