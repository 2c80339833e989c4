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

  /** After Run the code is on show, and the editor is the other tab. */
  async edit() {
    await this.page.getByRole("button", { name: "Edit program" }).click();
  }

  /** Waits for a run that has something to step through, and goes back to the editor. */
  async editAfterRun() {
    await expect(this.page.locator("#panel.code")).toBeVisible({ timeout: 60_000 });
    await this.edit();
  }

  async start(text) {
    await this.program.fill(text);
    await this.page.getByRole("button", { name: "Run", exact: true }).click();
  }

  async run(text) {
    await this.start(text);
    await expect(this.page.locator("#panel")).not.toContainText(/is running|earlier text/, {
      timeout: 60_000,
    });
    await this.edit();
  }
}

export const test = base.extend({ coder: ({ page }, use) => use(new Coder(page)) });
