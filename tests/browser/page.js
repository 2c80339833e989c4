// The page as a user sees it. Every test also fails on a console error or a network request.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PAGE_URL } from "../../build/programs.js";
import { Search } from "../../dist/unchoose.js";

export { expect };

export const grouped = (number) => number.toLocaleString("en-US");

/** What a fresh engine says at a step. */
export function stateAt(options, step) {
  const search = new Search(options);
  search.seek(step);
  const state = search.state();
  search.free();
  return state;
}

export class Visitor {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.remark = page.locator("#remark");
    this.size = page.getByRole("spinbutton", { name: "Board size" });
    this.strategy = page.getByRole("combobox", { name: "Strategy" });
    this.timeline = page.getByRole("slider", { name: "Timeline" });
    this.position = page.locator("#position");
    this.panel = page.locator("#panel");
    this.tree = page.getByRole("tree").first();
  }

  async open(link = "", url = PAGE_URL) {
    await this.page.goto("about:blank");
    await this.page.goto(`${url}#${link}`);
    await expect(this.status).not.toBeEmpty();
  }

  editAddress(link) {
    return this.page.evaluate((hash) => {
      location.hash = hash;
    }, link);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(label, text) {
    await this.page.getByRole("textbox", { name: label }).fill(text);
  }

  async pick(name, label) {
    await this.page.getByRole("combobox", { name }).selectOption({ label });
  }

  async resize(text) {
    await this.size.fill(String(text));
    await this.size.press("Enter");
  }

  async isAt(step) {
    await expect(this.position).toHaveText(new RegExp(`^Step ${grouped(step)}( |$)`));
  }

  async step() {
    return Number(await this.timeline.getAttribute("aria-valuenow"));
  }

  get link() {
    return new URL(this.page.url()).hash.slice(1);
  }

  /** What is on each square, by row. */
  squares() {
    return this.page
      .locator(".board-table")
      .first()
      .evaluate((table) =>
        [...table.tBodies[0].rows].map((row) =>
          [...row.cells]
            .slice(1)
            .map((cell) => cell.textContent.replace(/, (row|clause|vertex) \S+$/, "")),
        ),
      );
  }

  async queens() {
    const columns = (await this.squares()).map((row) =>
      row.findIndex((text) => text.includes("queen")),
    );
    return columns.map((col) => (col < 0 ? null : col));
  }

  square(row, col) {
    return this.page.locator(".board-table tbody tr").nth(row).locator("td").nth(col);
  }

  /** Sweeps the mouse along the tree, beside a row of the board, until the card has this text. */
  async pointAt(row, text) {
    const tree = await this.page.locator(".tree canvas").first().boundingBox();
    const square = await this.square(row, 0).boundingBox();
    for (let x = tree.x + 8; x < tree.x + tree.width; x += 12) {
      const y = square.y + square.height / 2;
      await this.page.mouse.move(x, y);
      if ((await this.page.locator(".card").allInnerTexts()).join().match(text)) return { x, y };
    }
    throw new Error(`no mark beside row ${row} says ${text}`);
  }

  /** The rows of the panel's table, as texts. */
  rows() {
    return this.panel
      .locator("tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  }

  /** A digest of a canvas once it has stopped moving. */
  async pixels(selector) {
    await this.page.waitForTimeout(350);
    return this.page
      .locator(`${selector} canvas`)
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return readFileSync(await file.path());
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** A list that grows with each error, dialog and network request. */
export function faultsOf(page) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
  page.on("request", (request) => {
    if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
      faults.push(request.url());
  });
  return faults;
}

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  user: async ({ page }, use) => {
    const faults = faultsOf(page);
    await use(new Visitor(page));
    expect(faults).toEqual([]);
  },
});
