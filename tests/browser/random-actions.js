// Random actions. After each, the page must agree with a fresh engine at the step in its address,
// something that a person can see must have changed, and what they made must be there or one undo away.

import { setTimeout } from "node:timers/promises";
import { page as code } from "../support/page.js";
import { seeded } from "../support/random.js";
import { agreesWithEngine } from "./random-actions-engine.js";
import { EDITORS, TRACES } from "./random-actions-inputs.js";
import { answers, keepsWork, sight } from "./random-actions-rules.js";

const PATIENCE_MS = 15_000;

const SETTINGS = [
  "from=1",
  "levels=column",
  "ahead=hidden",
  "labels=board",
  "labels=order",
  "conflicts=hidden",
  "conflicts=shown",
  "tree=whole",
  "overlay=pruning",
  "versus=mrv",
  "versus=branch-and-bound",
  "pitfall=missing-unchoose",
  "panel=counters",
  "panel=settings",
  "panel=keys",
  "panel=worksheet",
  "panel=export",
  "listing=scheme",
  "theme=dark",
  "heuristics=mrv",
  "heuristics=vsids",
  "analysis=each",
  "arcs=each",
  "links=each",
  "picture=matrix",
  "by=line",
  "panel=code",
];
const SCREENS = [
  [1280, 720],
  [1024, 768],
  [360, 740],
  [740, 360],
  [1920, 1080],
];

/** What an action returns if it may have asked for what was so already. */
const ALREADY_SO = "already so";

const problemOf = (user) => new URLSearchParams(user.link).get("problem") ?? "queens";

function actionsFor(user, random, seen) {
  const [{ page }, { below, pick }] = [user, random];
  const clickIn = async (locator) => {
    // On a phone an editor takes the room of the tree and the timeline.
    if (!(await locator.isVisible())) return;
    const { width, height } = await locator.boundingBox();
    await locator.click({
      position: { x: below(width - 4) + 2, y: below(height - 4) + 2 },
      force: true,
    });
  };
  const pressKey = async (keys) => {
    await page.evaluate(() => document.activeElement.blur());
    await user.press(pick(keys));
  };
  const pickOther = async (list) =>
    void (await list.selectOption(
      // The small page cannot run a program, so it would have no search to move.
      await pick(await list.locator("option:not(:checked, [value=python])").all()).getAttribute(
        "value",
      ),
    ));
  const press = async (buttons) => {
    if (buttons.length === 0) return ALREADY_SO;
    const button = pick(buttons);
    const isSo = await button.evaluate((it) =>
      it.matches("[aria-pressed=true], [aria-disabled], [aria-current], [aria-current] *"),
    );
    user.pressed = await button.evaluate((it) => it.ariaLabel ?? it.textContent);
    await button.dispatchEvent("click");
    return isSo && ALREADY_SO;
  };
  return {
    step: () => pressKey(["PageDown", "PageDown", "PageUp", "ArrowRight"]),
    jump: () => pressKey(["n", "n", "p", "s", "Home", "End"]),
    async size() {
      if (!(await user.size.isVisible())) return ALREADY_SO;
      const [size, before] = [
        pick([1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 0, "x"]),
        await user.size.inputValue(),
      ];
      await user.resize(size);
      return String(size) === before && ALREADY_SO;
    },
    strategy: () =>
      code.strategiesOf(problemOf(user)).length === 1 ? ALREADY_SO : pickOther(user.strategy),
    async problem() {
      const list = page.getByRole("combobox", { name: "Problem" });
      // Queens has the most features, so it gets a third of the time.
      if (problemOf(user) !== "queens" && below(2)) return void (await list.selectOption("queens"));
      return pickOther(list);
    },
    async panel() {
      await user.click(pick(["Learn", "Learn", "Learn", "Share"]));
      const items = await page
        .locator(".sheet")
        .getByRole("button", { name: /^(?!Copy|Save offline|Undo)/ })
        .all();
      await pick(items).click();
      return ALREADY_SO;
    },
    // Chance alone leaves a quarter of the panels unopened in 3,000 actions.
    async unseenPanel() {
      const [link, problem] = [new URLSearchParams(user.link), problemOf(user)];
      const panels = Object.keys(code.PROBLEMS.find(({ id }) => id === problem).panels);
      const unseen = panels.filter((panel) => !seen.has(`${problem} ${panel}`));
      if (unseen.length === 0) return ALREADY_SO;
      link.set("panel", pick(unseen));
      return user.editAddress(String(link));
    },
    async make() {
      if (!(problemOf(user) in EDITORS)) return ALREADY_SO;
      const link = new URLSearchParams(user.link);
      const [panel, field, button, make] = EDITORS[problemOf(user)];
      if (link.get("panel") !== panel) {
        link.set("panel", panel);
        await user.editAddress(String(link));
      }
      await user.type(field, make(random, Number(link.get("n") ?? 4)));
      await user.click(button);
    },
    // A first time it opens a shape, and from then on it clicks a cell in or out.
    async draw() {
      if (problemOf(user) !== "exact-cover") return ALREADY_SO;
      const link = new URLSearchParams(user.link);
      if (link.get("panel") === "input" && link.get("input").includes("#"))
        await clickIn(page.locator(".board-table").first());
      else await user.editAddress("problem=exact-cover&panel=input&input=dominoes:%0A%23%23");
      return ALREADY_SO;
    },
    async trace() {
      const make = TRACES[problemOf(user)];
      if (!make) return ALREADY_SO;
      await user.click("Learn");
      await page.locator(".sheet").getByRole("button", { name: "Check your program" }).click();
      await user.type("Trace", make(random));
      await user.click("Check");
    },
    tab: async () => press(await page.locator(".tabs button:not([aria-current])").all()),
    async stop() {
      if (new URLSearchParams(user.link).getAll("stop").length > 2) return pressKey(["[", "]"]);
      return user.click("Share", "Saved stops", "Save this view");
    },
    async panelButton() {
      const name =
        /^(?!Print|Save for|CSV|JSON|Board as|Tree as|Column \d|Row \d+:|Diagonal|Antidiagonal)/;
      // A file picker has this role too, but it answers outside the page.
      const buttons = user.panel.getByRole("button", { name }).and(page.locator("button"));
      return press(await buttons.all());
    },
    setting() {
      const link = new URLSearchParams(user.link);
      const [key, value] = pick(SETTINGS).split("=");
      if (link.has(key)) link.delete(key);
      else link.set(key, value);
      return user.editAddress(String(link));
    },
    async play() {
      const speed = pick(["2 steps/s", "8 steps/s", "Flat out"]);
      if (await page.getByRole("combobox", { name: "Speed" }).isVisible())
        await user.pick("Speed", speed);
      // The clicker may have started a stop playing.
      if (await user.button("Play").isVisible()) await user.click("Play");
      await page.waitForTimeout(below(60));
      await pressKey(["PageDown", "PageUp", "n"]);
    },
    seek: () => clickIn(user.timeline),
    async tool() {
      const name = /^(Zoom|Fit|Close up|Whole tree|Pruning|Estimate|Probe|Current node|Tree tools)/;
      return press(await page.getByRole("button", { name }).all());
    },
    async tree() {
      await clickIn(page.locator(".tree canvas").first());
      // A click acts once no second one has come.
      await page.waitForTimeout(300);
    },
    async treeKeys() {
      if (!(await user.tree.isVisible())) return;
      await user.tree.focus();
      const keys = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "+", "Enter"];
      await user.press(pick(keys), pick(keys), pick([...keys, "Shift+ArrowLeft"]), pick(keys));
    },
    board: () => clickIn(page.locator(".board-table").first()),
    async present() {
      for (const key of ["f", "PageDown", "f"]) await pressKey([key]);
    },
    window() {
      const [width, height] = pick(SCREENS);
      return page.setViewportSize({ width, height });
    },
    reload: () => page.reload(),
  };
}

/** These may land on an empty place, or end where they began. */
const MAY_DO_NOTHING = ["seek", "tree", "treeKeys", "board", "play", "present", "window", "reload"];

/** The address, a seek and a measurement each take a moment to arrive. */
async function soon(user, label, check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (cause) {
      if (Date.now() > deadline)
        throw new Error(`${label} (last pressed: ${user.pressed}), at #${user.link}`, { cause });
      await setTimeout(20);
    }
  }
}

/**
 * Opens the page, then acts and checks without end, and yields its counts after each action.
 * A long run never reloads, which would clear the memory that it is there to watch.
 * With `stay` it opens that link, and leaves out the actions that lead to another search.
 */
export async function* randomActions(user, { seed, isLong = false, stay = "" }) {
  let recoveries = 0;
  const seen = new Set();
  const random = seeded(seed);
  const actions = actionsFor(user, random, seen);
  if (isLong) delete actions.reload;
  if (stay) for (const name of ["problem", "strategy", "panel", "stop"]) delete actions[name];
  await user.open(stay);
  for (let done = 1; ; done++) {
    // On a phone, a message stands in for the counters and their button.
    const close = user.page.getByRole("button", { name: /^(Dismiss|Close the remark)$/ });
    if (user.page.viewportSize().width < 800 && (await close.isVisible())) await close.click();
    const name = random.pick(["step", "jump", "panelButton", ...Object.keys(actions)]);
    const [label, link, before] = [`action ${done}, ${name}`, user.link, await sight(user)];
    const mustAnswer = (await actions[name]()) !== ALREADY_SO && !MAY_DO_NOTHING.includes(name);
    await soon(user, label, () => agreesWithEngine(user));
    if (mustAnswer) await soon(user, label, () => answers(user, before));
    if (await keepsWork(user, link)) recoveries++;
    const now = new URLSearchParams(user.link);
    seen.add(`${problemOf(user)} ${now.get("panel") ?? ""}`);
    yield { done, recoveries, seen };
  }
}
