// Any printed search, in the page.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "./page.js";

const board = async (user) => (await user.squares()).map(([it]) => it.replace(/, level .*/, ""));

test("a printed search is drawn with its own text, which a link, Predict and a file keep", async ({
  user,
}) => {
  await user.open("problem=trace");
  await user.click("Trace");
  await user.type("Trace", "Start\nchoose <b>a\nconflict =b\nchoose c d\nsolution a, c\nunchoose");
  await user.click("Check", "Step", "Step");
  await expect(user.panel).toContainText(
    "2 choices, 1 conflict and 1 solution. Line 1 is ignored.",
  );
  await expect(user.status).toHaveText("Line 3 reports a conflict: “=b”.");
  expect(await board(user)).toEqual(["<b>a: chosen", "=b: conflict"]);
  await expect(user.tree).toContainText("<b>a");

  await expect.poll(() => user.link).toContain("step=2");
  await user.open(user.link.replace("panel=input", "panel=predict"));
  await user.click("The next choice is made", "A solution is recorded");
  await expect(user.panel).toContainText("Right. Line 5 reports a solution: “a, c”.");
  await expect(user.panel).toContainText("Score: 2 of 2");

  await user.editAddress(
    user.link.replace("panel=predict", "panel=solutions").replace(/&step=\d+|$/, "&step=5"),
  );
  await expect.poll(() => user.rows()).toEqual([["1", "a, c"]]);
  await user.click("Whole tree");
  await expect(user.page.getByText("3 nodes in all.")).toBeVisible();
  await user.click("Close up", "Share", "Export");
  expect(
    String(await user.download("CSV"))
      .split("\r\n")
      .slice(0, 3),
  ).toEqual(["Step,Line,Outcome,Text", "1,2,choose,<b>a", "2,3,conflict,'=b"]);
  expect(String(await user.download("Tree as SVG"))).toContain(">c d<");
});

test("a text that is refused is drawn once its lines have meanings, and Undo brings back the last", async ({
  user,
}) => {
  await user.open("problem=trace&panel=check&input=choose+mine");
  await user.type("Trace", "Put 1\nPut 2\nLift 2\nLift 1\nLift 0");
  await user.click("Check");
  await expect(user.status).toContainText("has no line that starts with “choose”");
  await user.pick("Meaning of Put …", "choose");
  await user.pick("Meaning of Lift …", "backtrack");
  await user.click("Go to the first mistake");
  await user.isAt(4);
  await expect(user.status).toContainText("Line 5, “Lift 0”, takes back a choice, but nothing");
  await user.page.evaluate(() => document.activeElement.blur());
  await user.press("Control+z", "Control+z", "Control+z");
  await expect(user.page.getByRole("textbox", { name: "Trace" })).toHaveValue("choose mine");
});

test("a long trace shows progress, can be cancelled, and opens at its step from a saved page", async ({
  user,
  page,
}, info) => {
  const subtree = (name) => `choose ${name}\n${"choose b\nunchoose\n".repeat(99)}unchoose\n`;
  const text = `${Array.from({ length: 500 }, (_, it) => subtree(it)).join("")}unchoose\n`;
  await user.open("problem=trace");
  // The reading goes on by timers, so it stands still while the clock does.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await user.click("Trace");
  await page.clock.runFor(100);
  await page.getByRole("textbox", { name: "Trace" }).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
  await user.press("Escape");
  await page.clock.resume();
  await expect(user.panel).toContainText("Press Check to read the trace.");
  await user.click("Check", "Go to the first mistake");
  await user.isAt(100_000);

  const [own, written] = ["own.html", "written.html"].map((it) => info.outputPath(it));
  await expect.poll(() => user.link).toContain("step=100000");
  writeFileSync(own, await user.download("Save offline file"));
  const flags = ["check", "--problem", "trace", "--save", written];
  expect(() => execFileSync("node", ["bin/unchoose.js", ...flags], { input: text })).toThrow();
  for (const file of [own, written]) {
    const tab = await page.context().newPage();
    await tab.goto(pathToFileURL(file).href);
    await expect(tab.getByRole("status")).toContainText("Line 100,001, “unchoose”, takes back");
  }
});
