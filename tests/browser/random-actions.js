// Random actions. After each, the page must agree with a fresh engine at the step in its address,
// something that a person can see must have changed, and what they made must be there or one undo away.

import assert from "node:assert/strict";
import { PAGE_URL } from "../../build/programs.js";
import { seeded } from "../support/random.js";
import { actionsFor } from "./random-actions-choices.js";
import { agreesWithEngine } from "./random-actions-engine.js";
import { PYTHON_PATIENCE_MS } from "./random-actions-python.js";
import { ALREADY_SO, answers, keepsWork, sight, soon } from "./random-actions-rules.js";

/** These may land on an empty place, or end where they began. */
const MAY_DO_NOTHING = "seek tree treeKeys board play window reload restart lecture arrive".split(
  " ",
);

const WHILE_PRESENTING = "step step jump nextStop present present".split(" ");
const ANYWHERE = [
  ..."step step step jump jump panelButton panelButton panelButton panel unseenPanel tab".split(
    " ",
  ),
  ..."setting aside chip list play seek tool tree treeKeys board present window stop".split(" "),
];
const WITH_RULES = ["strategy", "make", "slip"];
const OWN = {
  queens: ["strategy", "make", "size", "size", "trace"],
  colouring: [...WITH_RULES, "trace", "hand"],
  sudoku: [...WITH_RULES, "trace"],
  csp: [...WITH_RULES, "hand", "hand", "hand"],
  "exact-cover": [...WITH_RULES, "draw", "draw", "draw"],
  python: ["gallery", "gallery", "program", "byLine", "byLine"],
};

const MOST_TRIES = 40;

const problemOf = (link) => link.get("problem") ?? "queens";

/** What a view that has been checked shows a walk to have reached. */
const reachedBy = ({ link, badge }, action) => [
  `panel=${link.get("panel") ?? ""}`,
  badge,
  link.has("hand") && "hand",
  link.has("present") && link.has("tour") && action === "step" && "presented",
  link.has("example") && action === "gallery" && "gallery",
];

/**
 * Goes round a route without end, with `stay` random actions at each place, and yields after each action.
 * A long run never reloads, which would clear the memory that it is there to watch.
 */
export async function* randomActions(user, { url, places }, { seed, stay, isLong = false }) {
  const random = seeded(seed);
  const walk = { link: new URLSearchParams(), seen: new Set(), done: 0, recoveries: 0, rounds: 0 };
  const actions = actionsFor(user, random, walk);
  const patience = url === PAGE_URL ? undefined : PYTHON_PATIENCE_MS;
  const check = () => soon(() => agreesWithEngine(user), patience);

  async function act(name, action = actions[name]) {
    const { link } = walk;
    walk.done++;
    try {
      // On a phone, a message stands in for the counters and their button.
      const close = user.page.getByRole("button", { name: /^(Dismiss|Close the remark)$/ });
      if (user.page.viewportSize().width < 800 && (await close.isVisible())) await close.click();
      const isTool = name === "tool";
      const before = !MAY_DO_NOTHING.includes(name) && (await sight(user, isTool));
      if ((await action()) !== ALREADY_SO && before)
        await soon(() => answers(user, before, isTool));
      const view = await check();
      for (const it of reachedBy(view, name))
        if (it) walk.seen.add(it).add(`${problemOf(view.link)} ${it}`);
      walk.link = view.link;
      if (await keepsWork(user, link, view.link, ["arrive", "lecture"].includes(name))) {
        walk.recoveries++;
        walk.link = (await check()).link;
      }
    } catch (cause) {
      const what = `action ${walk.done}, ${name} (last pressed: ${user.pressed})`;
      throw new Error(`${what}, from #${link} to #${user.link}`, { cause });
    }
    // How far it played depends on the machine, and the next action must not.
    const hasPlayed = name === "play" || (name === "step" && link.get("clicker") === "play");
    return hasPlayed ? act("restart") : walk;
  }

  function choices(isLeaving) {
    if (walk.link.has("present")) return WHILE_PRESENTING;
    const own = OWN[problemOf(walk.link)] ?? WITH_RULES;
    // In python.html the gallery runs its programs, which takes seconds.
    const usual = [...ANYWHERE, ...own].filter(
      (it) => isLong || url === PAGE_URL || it !== "gallery",
    );
    return [
      ...usual,
      ...(isLeaving ? ["problem", "problem", "problem", "lecture", "lecture"] : []),
      ...(isLong ? [] : ["reload"]),
    ];
  }

  await user.open("", url);
  for (;;) {
    for (const [text, goals] of places) {
      yield await act("arrive", () => user.editAddress(text));
      const problem = problemOf(walk.link);
      for (const [goal, name] of Object.entries(goals)) {
        walk.seen.delete(`${problem} ${goal}`);
        for (let tries = 0; !walk.seen.has(`${problem} ${goal}`); tries++) {
          assert.ok(
            tries < MOST_TRIES,
            `${problem}: ${name} never led to ${goal}, at #${walk.link}`,
          );
          yield await act(name);
        }
      }
      for (let left = stay; left > 0; left--)
        yield await act(random.pick(choices(left <= stay / 3)));
    }
    walk.rounds++;
    yield walk;
  }
}
