// A student's trace comes in whole, stays while its tab is open, and ends with that tab.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test, Visitor } from "./page.js";

const WRONG = "choose 0 0\nchoose 1 2\nchoose 2 1\nchoose 3 3";
const RIGHT = "choose 0 1\nchoose 1 3\nchoose 2 0\nchoose 3 2";

/** Longer than a tab's storage. */
const large = (trace) => `${trace}\n${`${"thinking ".repeat(100)}\n`.repeat(6000)}`;

/** A trace whose tail stays about this many bytes when it is compressed. */
function noisy(trace, bytes) {
  const noise = createHash("shake256", { outputLength: bytes }).update(trace).digest("base64");
  return `${trace}\n${noise.replace(/\d/g, "_")}`;
}

const finding = (user) => user.panel.locator(".finding");
const box = (user) => user.page.getByRole("textbox", { name: "Trace" });

async function check(user, trace) {
  await user.type("Trace", trace);
  await user.click("Check");
}

const pickFile = (user, content) =>
  user.page
    .getByLabel("Open a file")
    .setInputFiles({ name: "file", mimeType: "text/plain", buffer: Buffer.from(content) });

async function dropFile({ page }, content) {
  const dataTransfer = await page.evaluateHandle((base64) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], "file"));
    return transfer;
  }, Buffer.from(content).toString("base64"));
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

async function paste(user, text) {
  await user.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await box(user).click();
  await user.press("ControlOrMeta+v");
}

/** Storing a long text takes a moment, which a person's reload leaves it. */
const isStored = ({ page, link }) =>
  page.waitForFunction(
    (name) => sessionStorage.getItem(`unchoose 1 ${name.replace(":", " ")}`)?.startsWith("gzip"),
    new URLSearchParams(link).get("trace"),
  );

test("a file in UTF-16 is read, picked or dropped, as a trace and as a puzzle", async ({
  user,
}) => {
  const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await user.open("panel=check");
  await pickFile(user, utf16(RIGHT));
  await expect(box(user)).toHaveValue(RIGHT);
  await dropFile(user, utf16(WRONG).swap16());
  await expect(box(user)).toHaveValue(WRONG);
  await user.open("problem=colouring&panel=input");
  await pickFile(user, utf16("Zürich Genève\nGenève Bern"));
  await expect.poll(() => new URLSearchParams(user.link).get("input")).toMatch(/^Zürich Genève/);
});

test("a trace outlasts any number of checks, under its own problem and others", async ({
  user,
  page,
}) => {
  await user.open("panel=check");
  await check(user, WRONG);
  await user.pick("Problem", "Colouring");
  for (let run = 1; run <= 6; run++) await check(user, `choose WA ${run}`);
  await page.reload();
  await expect(box(user)).toHaveValue("choose WA 6");
  for (let run = 5; run >= 1; run--) {
    await user.press("Control+z");
    await expect(box(user)).toHaveValue(`choose WA ${run}`);
  }
  await user.pick("Problem", "N-Queens");
  await expect(box(user)).toHaveValue(WRONG);
});

test("a trace that a link has taken off the stage can be brought back", async ({ user }) => {
  await user.open("panel=check");
  await check(user, WRONG);
  await user.editAddress("n=5&panel=check");
  await user.click("Bring back your last trace");
  await expect(box(user)).toHaveValue(WRONG);
});

test("a trace and the page's own search each keep their step", async ({ user, page }) => {
  await user.open("panel=check");
  await check(user, WRONG);
  await user.click("Go to the first mistake", "Learn", "Code", "Next solution");
  await user.isAt(31);
  await user.click("Learn", "Check your program");
  await user.isAt(3);
  await user.click("Learn", "Code");
  await user.isAt(31);
  await page.reload();
  await user.click("Close panel");
  await user.isAt(3);
  await user.pick("Problem", "Sudoku");
  await user.pick("Problem", "N-Queens");
  await user.isAt(3);
});

test("a second paste replaces the first, and one pasted line is an edit", async ({ user }) => {
  await user.open("panel=check");
  await paste(user, WRONG);
  await paste(user, RIGHT);
  await expect(box(user)).toHaveValue(RIGHT);
  await user.click("Undo", "Check");
  await expect(finding(user)).toContainText("Line 3");
  await paste(user, RIGHT);
  await expect(box(user)).toHaveValue(RIGHT);
  await paste(user, "!");
  const parts = (await box(user).inputValue()).split("!");
  expect([parts.length, parts.join("")]).toEqual([2, RIGHT]);
});

test("a file takes the place of unchecked text, which Undo brings back", async ({ user }) => {
  await user.open("panel=check");
  await user.type("Trace", WRONG);
  await pickFile(user, RIGHT);
  await expect(box(user)).toHaveValue(RIGHT);
  await user.click("Undo");
  await expect(box(user)).toHaveValue(WRONG);
});

test("a saved page opens as a file, whoever saved it and whatever is on the stage", async ({
  user,
  page,
}, info) => {
  await user.open("n=5&panel=check");
  await check(user, WRONG);
  const saved = await user.download("Save for a tutor");
  const tutor = new Visitor(await page.context().newPage());
  await tutor.open("panel=check");
  await check(tutor, RIGHT);
  await pickFile(tutor, saved);
  await expect(box(tutor)).toHaveValue(WRONG);
  await expect(tutor.size).toHaveValue("5");
  await tutor.isAt(3);
  await tutor.press("Control+z");
  await expect(box(tutor)).toHaveValue(RIGHT);

  const path = info.outputPath("report.html");
  const args = "bin/unchoose.js check --problem colouring --input A-B --colours 2 --save".split(
    " ",
  );
  spawnSync(process.execPath, [...args, path], { input: "choose A 1\nchoose B 1" });
  await user.open("problem=sat");
  await dropFile(user, readFileSync(path));
  await expect(box(user)).toHaveValue("choose A 1\nchoose B 1");
  await user.isAt(2);

  for (const [html, alert] of [
    ["<!DOCTYPE html><p>choose A 1<img src='https://course.test/'>", "is a web page"],
    ['<!doctype html><html data-link="n=5" data-held="[[">', "is damaged"],
  ]) {
    await pickFile(user, html);
    await expect(user.alert).toContainText(alert);
  }
});

test("each tab keeps its own large trace, and leaves none behind", async ({ user, page }) => {
  const other = new Visitor(await page.context().newPage());
  for (const [visitor, trace] of [
    [user, WRONG],
    [other, RIGHT],
  ]) {
    await visitor.open("panel=check");
    await pickFile(visitor, large(trace));
    await expect(finding(visitor)).toBeVisible();
    await isStored(visitor);
  }
  await other.page.close();
  await page.reload();
  await expect(finding(user)).toContainText("Line 3");
  const lasting = await page.evaluate(async () => [
    ...(await indexedDB.databases()),
    ...Object.keys(localStorage),
  ]);
  expect(lasting).toEqual([]);
});

test("the page starts, and checks a trace, where every storage throws", async ({ user, page }) => {
  await user.open("panel=check");
  await pickFile(user, large(WRONG));
  await expect(finding(user)).toContainText("Line 3");
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("No storage", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    if (location.hash.includes("n=5"))
      Object.defineProperty(window, "sessionStorage", { get: refuse });
  });
  await page.reload();
  await expect(user.status).not.toBeEmpty();
  await user.open("n=5&panel=check");
  await check(user, WRONG);
  await expect(finding(user)).toContainText("Line 3");
  await expect(user.panel).toContainText("a reload would lose it");
});

test("a full storage keeps the latest trace, and says what it cannot keep", async ({
  user,
  page,
}) => {
  await user.open("panel=check");
  // Other pages of the host have taken nearly all of it.
  await page.evaluate(() => sessionStorage.setItem("other", "x".repeat(5_100_000)));
  for (const trace of [RIGHT, WRONG]) {
    await pickFile(user, noisy(trace, 90_000));
    await expect(user.panel.locator("pre")).toContainText(trace.slice(0, 10));
    await isStored(user);
  }
  await page.reload();
  await expect(finding(user)).toContainText("Line 3");
  await user.press("Control+z");
  await expect(user.panel).toContainText("no room to keep that trace");
  await pickFile(user, noisy(RIGHT, 300_000));
  await expect(user.panel).toContainText("a reload would lose it");
});
