// A Python program in a random walk: its actions, and the page against a fresh engine.

import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { page as code } from "../support/page.js";
import { expect, grouped } from "./page.js";
import { Coder } from "./python.js";
import { PROGRAMS } from "./random-actions-inputs.js";
import { ALREADY_SO, linkOf, soon } from "./random-actions-rules.js";

export const PYTHON_PATIENCE_MS = 60_000;

/** The bytes of a run, from where they wait for a reload. */
async function storedRun(page, name) {
  const text = await page.evaluate(() => sessionStorage.getItem("unchoose 1 recordings"));
  const json = text.startsWith("gzip ") ? gunzipSync(Buffer.from(text.slice(5), "latin1")) : text;
  const packed = new Map(JSON.parse(json)).get(name);
  assert.ok(packed, "a reload would lose the recording");
  return new Uint8Array(gunzipSync(Buffer.from(packed, "base64")));
}

export async function agreesWithRecording(page, setup, view) {
  const { step, part, counters, shown, badge, litLine } = { ...setup, ...view };
  const name = setup.recording || (view.hash.includes("&example=") && code.latestRunOf(setup));
  if (!name) return assert.match(counters, /^Step 0 of 0 /);
  const picks = ["function", "solutions"].filter((key) => setup[key]);
  const engine = new code.Engine({
    problem: "python",
    recording: code.bytesOf({ recording: name }) ?? (await storedRun(page, name)),
    ...Object.fromEntries(picks.map((key) => [key, setup[key]])),
  });
  try {
    engine.go(step, Infinity, 0, Infinity, false);
    const calls = engine.scene().counts.choose + Number(engine.nodeText().call !== null);
    assert.match(counters, new RegExp(`^Step ${grouped(step)} .*\\b${grouped(calls)} call`));
    // At the end the page moves on to the program's last line, and a note lights its own.
    if (step === engine.extent().steps || /Preview|Mistake/.test(badge)) return;
    const isByLine = setup.by === "line" && setup.panel === "code";
    const lines = isByLine ? part : 0;
    const { texts } = code.tableOf(engine.dataPicture(setup.variable, lines));
    // A cell may end with the name of its row.
    const cut = shown.map((row, at) => row.map((it, col) => it.slice(0, texts[at]?.[col]?.length)));
    assert.deepEqual(cut, texts);
    if (lines > 0 && !setup.over) assert.equal(litLine, engine.moment(lines).line);
  } finally {
    engine.free();
  }
}

export function pythonActions(user, random, { walk, openPanel, press }) {
  const [{ page }, coder] = [user, new Coder(user.page)];
  const inPython = (action) => () =>
    walk.link.get("problem") === "python" ? action() : ALREADY_SO;

  async function write(text) {
    await openPanel("input");
    await coder.program.fill(text);
    await coder.call.focus();
    await soon(async () => assert.equal((await linkOf(user)).get("input"), text));
    walk.seen.add("python editor");
    return ALREADY_SO;
  }

  async function run(kind) {
    const [text, outcome] = PROGRAMS[kind](random);
    await write(text);
    await coder.call.fill("");
    await user.click("Run");
    const waiting = { timeout: PYTHON_PATIENCE_MS };
    if (kind === "stopped") {
      await expect(page.locator("#status")).toContainText("Running:", waiting);
      await user.click("Stop");
    }
    await expect(page.locator("progress")).toHaveCount(0, waiting);
    await user.button("Edit program").click();
    await expect(page.locator("#report, [role=alert]").getByText(outcome)).toBeVisible();
    walk.seen.add(`python ${kind}`);
  }

  return {
    gallery: inPython(async () => {
      await openPanel("gallery");
      const items = user.panel.locator(".gallery button");
      await items.first().waitFor();
      // In the small page, half the picks are of those that have a recording.
      const recorded = await items.and(page.locator("[aria-description]")).all();
      return press(recorded.length > 0 && random.below(2) ? recorded : await items.all());
    }),
    program: inPython(() => write(PROGRAMS[random.pick(Object.keys(PROGRAMS))](random)[0])),
    byLine: inPython(async () => {
      await openPanel("code");
      await user.panel.locator(".source, .note").first().waitFor();
      await press(await user.panel.getByText("By line", { exact: true }).all());
      return ALREADY_SO;
    }),
    ...Object.fromEntries(
      Object.keys(PROGRAMS).map((kind) => [`run ${kind}`, inPython(() => run(kind))]),
    ),
  };
}
