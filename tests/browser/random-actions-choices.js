// What a person may do next. An action that has nothing to work on returns `ALREADY_SO`.

import assert from "node:assert/strict";
import { page as code } from "../support/page.js";
import { EDITORS, TRACES } from "./random-actions-inputs.js";
import { pythonActions } from "./random-actions-python.js";
import { ALREADY_SO, linkOf, soon } from "./random-actions-rules.js";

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

/** `walk` has the `link` before this action, and the set of all that it has `seen`. */
export function actionsFor(user, random, walk) {
  const [{ page }, { below, pick }] = [user, random];
  const { seen } = walk;
  const problem = () => walk.link.get("problem") ?? "queens";
  const edit = (change) => {
    const link = new URLSearchParams(walk.link);
    for (const [key, value] of Object.entries(change)) link.set(key, value);
    // Such a panel would lie over the one that is wanted.
    link.delete("over");
    return user.editAddress(String(link));
  };
  const isOpen = (panel) => walk.link.get("panel") === panel && !walk.link.has("over");
  const openPanel = async (panel) => isOpen(panel) || edit({ panel });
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
  const pickOther = async (list) => {
    const others = await list.locator("option:not(:checked, :disabled)").all();
    if (others.length === 0) return ALREADY_SO;
    await list.selectOption(await pick(others).getAttribute("value"));
  };
  const problems = page.getByRole("combobox", { name: "Problem" });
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
    ...pythonActions(user, random, { walk, openPanel, press }),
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
      code.strategiesOf(problem()).length === 1 ? ALREADY_SO : pickOther(user.strategy),
    async problem() {
      // Queens has the most features, so it gets a third of the time.
      if (problem() !== "queens" && below(2)) return void (await problems.selectOption("queens"));
      return pickOther(problems);
    },
    async panel() {
      await user.click(pick(["Learn", "Learn", "Learn", "Share", "Your own"]));
      const items = await page
        .locator(".sheet")
        .getByRole("button", { name: /^(?!Copy|Save offline|Undo)/ })
        .all();
      await pick(items).click();
      return ALREADY_SO;
    },
    // Chance alone leaves a quarter of the panels unopened in 3,000 actions.
    async unseenPanel() {
      const panels = Object.keys(code.PROBLEMS.find(({ id }) => id === problem()).panels);
      const unseen = panels.filter((panel) => !seen.has(`${problem()} panel=${panel}`));
      return unseen.length === 0 ? ALREADY_SO : edit({ panel: pick(unseen) });
    },
    // A text is put to use, or else it is refused and stays in its box.
    async make() {
      if (!(problem() in EDITORS)) return ALREADY_SO;
      const [panel, field, button, make] = EDITORS[problem()];
      const text = make(random, Number(walk.link.get("n") ?? 4));
      await openPanel(panel);
      await user.type(field, text);
      await user.click(button);
      await soon(async () => {
        const link = await linkOf(user);
        if (panel === "costs" ? link.has("costs") : link.get("input") === text)
          return seen.add(`${problem()} editor`);
        assert.notEqual(await user.alert.textContent(), "", "the text is not used, nor refused");
        assert.equal(await page.getByRole("textbox", { name: field }).inputValue(), text);
      });
    },
    // A text that cannot be used is still there after a trip elsewhere.
    async slip() {
      if (!(problem() in EDITORS) || problem() === "queens") return ALREADY_SO;
      const [panel, field, , make] = EDITORS[problem()];
      const text = `${make(random)}\n?? ((`;
      await openPanel(panel);
      await user.type(field, text);
      await problems.focus();
      await problems.selectOption("queens");
      await problems.selectOption(problem());
      const link = await linkOf(user);
      link.set("panel", panel);
      link.delete("over");
      await user.editAddress(String(link));
      const box = page.getByRole("textbox", { name: field });
      await soon(async () => assert.equal(await box.inputValue(), text, "the typing is lost"));
      return ALREADY_SO;
    },
    // A first time it opens a shape, and from then on it clicks a cell in or out.
    async draw() {
      if (problem() !== "exact-cover") return ALREADY_SO;
      const input = walk.link.get("input");
      // While a text is not in use, the page refuses to draw.
      if (await user.button("Discard my edit").isVisible()) return user.click("Discard my edit");
      if (!isOpen("input") || !input.includes("#")) {
        await openPanel("input");
        await user.click("Draw a new shape");
      } else {
        await clickIn(page.locator(".board-table").first());
        if ((await linkOf(user)).get("input") !== input) seen.add("exact-cover drawn");
      }
      return ALREADY_SO;
    },
    async hand() {
      if (!("hand" in code.problemOf({ problem: problem() }).settings)) return ALREADY_SO;
      const moves = await user.panel.locator(".moves button").all();
      if (moves.length > 0) return press(moves);
      const domains = await user.panel.locator("button.domain").all();
      if (domains.length > 0) return press(domains);
      await edit({ panel: "domains", strategy: pick(["forward-checking", "arc-consistency"]) });
      return ALREADY_SO;
    },
    // Under the sentence is the switch that takes a step part by part.
    aside: async () => press(await page.locator("#aside button:not(.primary)").all()),
    chip: async () => press(await page.locator("#chips button:visible").all()),
    async list() {
      // One in a form waits for its button.
      const lists = await page.locator("#desk select:visible:enabled:not(form *)").all();
      return lists.length === 0 ? ALREADY_SO : pickOther(pick(lists));
    },
    async trace() {
      const make = TRACES[problem()];
      if (!make) return ALREADY_SO;
      await user.click("Learn");
      await page.locator(".sheet").getByRole("button", { name: "Check your program" }).click();
      await user.type("Trace", make(random));
      await user.click("Check");
    },
    tab: async () => press(await page.locator(".tabs button:not([aria-current])").all()),
    async stop() {
      if (walk.link.getAll("stop").length > 2) return pressKey(["[", "]"]);
      return user.click("Share", "Saved stops", "Save this view");
    },
    async panelButton() {
      const name =
        /^(?!Run$|Print|Save the rec|Save for|CSV|JSON|Board as|Tree as|Column \d|Row \d+:|Diagonal|Antidiagonal)/;
      // A file picker has this role too, but it answers outside the page.
      const buttons = user.panel.getByRole("button", { name }).and(page.locator("button"));
      return press(await buttons.all());
    },
    setting() {
      const link = new URLSearchParams(walk.link);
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
    present: () => pressKey(["f"]),
    lecture() {
      const tour = below(code.LECTURES.length);
      const at = below(code.LECTURES[tour].stops.length);
      return user.editAddress(`tour=${tour + 1}&at=${at + 1}${pick(["", "&present=1"])}`);
    },
    nextStop: () => pressKey(["[", "]", "]"]),
    async window() {
      // A full screen has no other size, and takes a moment to end.
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      const [width, height] = pick(SCREENS);
      await soon(() => page.setViewportSize({ width, height }));
    },
    async reload() {
      await page.reload();
      await soon(async () => {
        assert.notEqual(await user.status.textContent(), "");
        assert.equal(String(await linkOf(user)), String(walk.link));
      });
    },
    restart: () => pressKey(["Home"]),
  };
}
