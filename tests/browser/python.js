// The editor of a Python program, as a user sees it.

import { test as base, expect } from "./page.js";

export const linkTo = (input, keys = {}) =>
  String(new URLSearchParams({ problem: "python", input, ...keys }));

export class Coder {
  constructor(page) {
    this.page = page;
    this.program = page.getByRole("textbox", { name: "Program" });
    this.call = page.getByRole("textbox", { name: "Call" });
    this.report = page.locator("#report");
    this.output = page.getByRole("group", { name: "Output" });
  }

  hasProgram(text) {
    return expect(this.program.locator(".cm-line")).toHaveText(text.split("\n"));
  }

  async start(text) {
    await this.program.fill(text);
    await this.page.getByRole("button", { name: "Run", exact: true }).click();
  }

  async run(text) {
    await this.start(text);
    await expect(this.report).not.toContainText(/is running|earlier text/, { timeout: 60_000 });
  }
}

export const test = base.extend({ coder: ({ page }, use) => use(new Coder(page)) });
