// From a person's text to a recording on the stage, in both pages.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { saveRecording } from "../../bin/save.js";
import { PYTHON_PAGE_URL } from "../../build/programs.js";
import { expect, Visitor } from "./page.js";
import { linkTo, test } from "./python.js";

const BITS = `def bits(n, path):
    if n == 0:
        return print(path)
    for bit in "01":
        bits(n - 1, path + bit)
`;

const drop = async (page, name, text) =>
  page.dispatchEvent("body", "drop", {
    dataTransfer: await page.evaluateHandle(
      ([name, text]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], name));
        return transfer;
      },
      [name, text],
    ),
  });

test("a program is run, edited, corrected and never lost", async ({ user, coder, page }) => {
  await user.open("", PYTHON_PAGE_URL);
  await drop(page, "bits.py", BITS);
  await coder.hasProgram(BITS);
  await expect(user.status).toContainText("Nothing runs until you press Run");

  await user.click("Run");
  await expect(coder.report).toContainText("only defines things");
  await expect(user.status).toContainText("only defines things");
  await expect(coder.call).toHaveValue(/^bits\(/);
  await coder.call.fill('bits(2, "<b>")');
  await coder.call.press("Enter");
  await user.pick("Search function", "bits");
  await coder.edit();
  await expect(coder.report).toHaveText("7 calls of bits.");
  await expect(coder.output).toHaveText("<b>00\n<b>01\n<b>10\n<b>11\n");
  await user.click("Step", "Step");

  // The page's shortcuts are letters in the editor, which indents after a colon.
  await coder.program.press("Control+End");
  await page.keyboard.type("if f + 1:\nw = ]");
  const edited = `${BITS}if f + 1:\n    w = ]`;
  await coder.hasProgram(edited);
  await expect(coder.report).toContainText("The tree is of the earlier text.");
  await user.isAt(2);
  await page.reload();
  await coder.hasProgram(edited);
  await user.isAt(2);

  await page.setViewportSize({ width: 360, height: 740 });
  await coder.program.press("Control+Enter");
  await expect(user.button("Line 7")).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator("#program .faulty")).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(coder.report).toContainText(/Line 7: .*SyntaxError/);
  await expect(page.locator("#program .faulty")).toHaveText("w = ]");
  await expect(user.remark).toContainText("This run has no call of bits.");
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await page.evaluate(async () => (await window.axe.run("#panel")).violations)).toEqual(
      [],
    );
  }
  await user.press("Escape", "Tab");
  await expect(coder.call).toBeFocused();

  await user.pick("Problem", "Sudoku");
  await user.pick("Problem", "Python program");
  await coder.hasProgram(edited);

  // The old call would only fail, and a link can take the place of a text that is being typed.
  const reader = "print(input()[::-1])";
  await coder.program.fill(reader);
  await user.type("Input lines", "stressed");
  await expect(coder.call).toHaveValue("");
  await user.editAddress(linkTo("print(1)"));
  await coder.hasProgram("print(1)");
  await user.click("Undo");
  await coder.hasProgram(reader);
  await user.click("Run");
  await expect(user.status).toContainText("No function called itself");
  await expect(coder.output).toContainText("desserts");
});

test("the small page says first that it has no Python, and its box has an editor's keys", async ({
  user,
  coder,
  page,
}) => {
  await user.open("problem=python&example=subsets&panel=input");
  const link = page.getByRole("link", { name: "python.html" });
  await expect(link).toBeInViewport();
  await expect(coder.program).toHaveAccessibleDescription(/no Python/);
  await coder.program.fill("");
  await coder.program.pressSequentially("def f():\nif 1:  # so\nx\ny");
  await user.press("Enter");
  await user.press("Tab");
  await expect(coder.program).toHaveValue(
    `def f():\n    if 1:  # so\n        x\n        y\n${" ".repeat(12)}`,
  );
  await expect(user.panel).not.toContainText(/Press Run|calls of|Output|Result/);
  await user.press("Escape");
  await user.press("Tab");
  await expect(coder.call).toBeFocused();
  await coder.program.press("Control+Enter");
  await expect(page.locator("#remark")).toContainText("cannot run it");
  await expect(link).toBeFocused();
  await expect(link).toHaveAttribute("href", /input=def/);
});

test("a link or a stop waits for Run, and a saved page or recording does not", async ({
  user,
  coder,
  page,
  context,
}, info) => {
  const view = linkTo(BITS, { call: 'bits(3, "")' });
  await user.open(`${view}&step=5&${new URLSearchParams({ stop: `${view}&step=9~Later` })}`);
  await expect(coder.program).toHaveValue(BITS);
  await user.click("Run");
  await expect(user.panel).toContainText("--save python.html --python");
  await page.getByRole("link", { name: "python.html" }).click();
  await expect(user.button("Stop")).toBeVisible();
  await coder.hasProgram(BITS);
  await expect(coder.report).toContainText("press Run to go to step 5");
  // Run stays at hand under another panel, and Program comes back from there.
  await user.click("Share");
  await page.getByText("Export", { exact: true }).last().click();
  await expect(page.locator("#aside").getByRole("button", { name: "Run" })).toBeVisible();
  await user.click("Program");
  await coder.hasProgram(BITS);
  await user.click("Close panel", "Run");
  await user.isAt(5);
  await user.press("]");
  await user.isAt(9);

  await user.click("Program");
  const [recording, large, small] = ["bits.unchoose", "large.html", "small.html"].map((name) =>
    info.outputPath(name),
  );
  writeFileSync(recording, await user.download("Save the recording"));
  await user.click("Share");
  writeFileSync(large, await user.download("Save offline file"));
  saveRecording(small, false, readFileSync(recording), { step: 4, panel: "input" });

  const opened = async (url) => {
    const other = new Visitor(await context.newPage());
    await other.open("", url);
    return other;
  };
  const withPython = await opened(String(pathToFileURL(large)));
  await withPython.isAt(9);
  await withPython.type("Call", 'bits(1, "")');
  await withPython.click("Run");
  await expect(withPython.status).toContainText("bits(1, '') is the first call.");

  const fromCommand = await opened(String(pathToFileURL(small)));
  await fromCommand.isAt(4);
  await expect(fromCommand.panel.getByRole("textbox", { name: "Program" })).toHaveValue(BITS);

  const plain = await opened();
  await drop(plain.page, "wrong.unchoose", "Dear class");
  await expect(plain.alert).toContainText("recording");
  await plain.pick("Problem", "Python program");
  await plain.panel.locator("[type=file]").setInputFiles(recording);
  await expect(plain.status).toContainText("bits(3, '') is the first call.");
  await plain.click("Step", "Share");
  writeFileSync(small, await plain.download("Save offline file"));
  await (await opened(String(pathToFileURL(small)))).isAt(1);
});

test("a python.html that is cut short opens, and says why it cannot run", async ({
  user,
}, info) => {
  const file = info.outputPath("cut.html");
  writeFileSync(file, readFileSync(new URL(PYTHON_PAGE_URL)).subarray(0, 3e6));
  await user.open("problem=python", String(pathToFileURL(file)));
  await user.click("Run");
  await expect(user.alert).toContainText("cut short");
});

test("on a phone, Run tells its outcome and the editor shows the line to mend", async ({
  user,
  coder,
  page,
}) => {
  const program = (undo) => `${"# A comment.\n".repeat(12)}def grow(path):
    if len(path) == 2:
        return print(path)
    for bit in "01":
        path.append(bit)
        grow(path)
        ${undo}
grow([])`;
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open(linkTo(program("path.pop()")), PYTHON_PAGE_URL);
  await user.click("Run");
  await expect(user.remark).toContainText(
    "7 calls and 4 solutions. No note or mistake was found.",
    { timeout: 60_000 },
  );
  await coder.edit();
  await coder.start(program("pass").replace("== 2", ">= 2"));
  await expect(user.remark).toContainText(/There is a note on line 17: path gains/);
  await expect(user.remark).toBeInViewport({ ratio: 1 });
  await coder.edit();
  await expect(coder.program.getByText("path.append(bit)")).toBeInViewport({ ratio: 0.9 });
  await coder.program.press("#");
  await expect(coder.report.getByText("earlier text")).toBeInViewport({ ratio: 1 });
});
