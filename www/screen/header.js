import { saveOffline } from "../export/offline.js";
import { goToStop } from "../navigation/navigation.js";
import { heldFor } from "../setup/input.js";
import { LECTURES, PROBLEMS, problemOf } from "../setup/problem.js";
import { COVERS, lookUp, opening, strategyOptions } from "../setup/setup.js";
import { addressOf, isPrivate } from "../setup/site.js";
import { putTraceAway, showsTrace } from "../traces/traces.js";
import { button, icon, note, select } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { focusPanel } from "../ui/focus.js";
import { copy, openInFull } from "../ui/hand-over.js";
import { closeMenusOnLeaving, menu, menuGroup, menuItem } from "../ui/menu.js";
import { watch } from "../ui/pace.js";
import { revert, stackOf } from "../undo/undo.js";
import { changed } from "../undo/work.js";

/** @import { App } from "../main.js" */
/** @import { Setup } from "../setup/setup.js" */

/** @param {App} app */
export function header(app) {
  const { store, player } = app;
  closeMenusOnLeaving(store);

  /** @type {(label: string, open: () => unknown, detail?: string) => HTMLElement} */
  function openingItem(label, open, detail) {
    const id = `about-${label.replace(/\W/g, "")}`;
    const action = () => {
      open();
      focusPanel();
    };
    if (!detail) return menuItem(store, label, action);
    const item = menuItem(store, label, action, { "aria-describedby": id });
    return el("div", { class: "described" }, item, el("small", { id }, detail));
  }

  /** @type {(panel: string, detail?: string) => HTMLElement} */
  const panelItem = (panel, detail) =>
    openingItem(
      store.problem.panels[panel].title,
      () => player.show(opening(store.setup, panel)),
      detail,
    );

  /** @param {string} group */
  const panelItems = (group) =>
    Object.entries(store.problem.panels)
      .filter(([, { listed, applies }]) => listed === group && (applies?.(store.setup) ?? true))
      .map(([panel]) => panelItem(panel));

  /** @param {Partial<Setup>} [change] */
  const address = (change) => addressOf({ ...store.currentSetup, ...change });

  /** A frame is for students, so the lecturer's own panels stay out of it. */
  function embedCode() {
    const { panel } = store.setup;
    const src = address({ embed: true, over: "", panel: COVERS.includes(panel) ? "" : panel });
    return el("iframe", { src, title: "Unchoose", width: "100%", height: 640 }).outerHTML;
  }

  /** @type {(name: string, text: string) => void} */
  function copyIfWhole(name, text) {
    const warning =
      " It opens on this computer only. For a class, host the offline file and name its address under Settings.";
    if (heldFor(store.link).length === 0)
      return void copy(store, name, text, isPrivate(store.setup) ? warning : "");
    store.set({
      menu: "Share",
      alert: `This ${store.setup.trace ? "trace" : "input"} is too long for a link. Save the offline file, which holds all of it.`,
    });
  }

  function learn() {
    const { setup, problem } = store;
    const undo = stackOf("undo").at(-1);
    const lectures = LECTURES.flatMap(({ title, stops }, index) =>
      stops.some(
        ({ link }) => problemOf(Object.fromEntries(new URLSearchParams(link))).id === problem.id,
      )
        ? menuItem(store, title, () => goToStop(app, 1, index + 1))
        : [],
    );
    if (setup.stops.length > 0)
      lectures.unshift(menuItem(store, "This link's lecture", () => goToStop(app, 1, 0)));
    return [
      // A frame has no button for the editor.
      setup.embed && "input" in problem.panels && panelItem("input"),
      menuGroup("Lectures", lectures),
      ...["Study", "Practise"].map((group) => menuGroup(group, panelItems(group))),
      undo && [
        el("hr"),
        menuItem(store, `Undo: restore your ${undo.subject}`, () => revert(app, "undo")),
      ],
    ];
  }

  const present = () => player.show({ present: true });
  const share = () => [
    menuItem(store, "Copy link", () => copyIfWhole("Link", address())),
    menuItem(store, "Copy embed code", () => copyIfWhole("Embed code", embedCode())),
    menuItem(store, "Save offline file", () => saveOffline(store)),
    el("hr"),
    panelItems("Share"),
    menuItem(store, "Present", present, { class: "item on-phones" }),
  ];

  /** A refused pick must redraw its list too. */
  let picks = 0;
  /** @param {Partial<Setup>} change */
  function pick(change) {
    picks++;
    player.show(change);
  }

  /** @type {(problem: string, change?: Partial<Setup>) => void} */
  function pickProblem(problem, change) {
    const opened = problemOf({ problem }).editor.opening?.(changed(store.setup, { problem }));
    pick({ problem, ...opened, ...change });
  }

  function own() {
    const { problem } = store;
    /** @param {string} place */
    const invitations = (place) =>
      PROBLEMS.flatMap(({ id, invitation }) =>
        invitation?.[0] === place
          ? openingItem(invitation[1], () => pickProblem(id, { panel: "input" }), invitation[2])
          : [],
      );
    /** @type {(panel: string, detail?: string) => HTMLElement[]} */
    const ofThisProblem = (panel, detail) =>
      panel in problem.panels && !problem.invitation ? [panelItem(panel, detail)] : [];
    const checking = `${problem.title} only: paste its output, to be judged`;
    return [
      menuGroup("Your own program", [
        ...invitations("program"),
        ...ofThisProblem("check", checking),
      ]),
      menuGroup("Your own problem", [...invitations("problem"), ...ofThisProblem("input")]),
      note("Or pick a kind of puzzle in the list of problems, and edit its example."),
    ];
  }

  /** @type {[string, string, string][]} */
  const entries = PROBLEMS.map(({ id, title, group = "Puzzles" }) => [id, title, group]);
  const groups = entries.map(([, , group]) => group);
  const problems = entries.sort((one, other) => groups.indexOf(one[2]) - groups.indexOf(other[2]));
  /** @type {(...items: HTMLElement[]) => HTMLElement[]} A frame has the chips too, as the way back to what was set aside. */
  const tools = (...items) => [
    el("span", { class: "chips", id: "chips" }, chips(app)),
    el("nav", { "aria-label": "Tools", id: "tools" }, items),
  ];
  const hasChanged = watch();
  return () => {
    const { setup, problem } = store;
    if (!hasChanged(setup, store.menu, store.alert, picks)) return;
    if (setup.embed)
      return render(
        byId("header"),
        tools(
          menu(store, "Learn", learn),
          button("Open in full", () => openInFull(store), { id: "present" }),
        ),
      );
    render(
      byId("header"),
      el("span", { class: "brand" }, "Unchoose"),
      select("Problem", problems, setup.problem, pickProblem, { id: "problem" }),
      problem.editor.controls(app),
      // A search that ran elsewhere has no other.
      !problem.strategies[setup.strategy].hasNoFullTree &&
        select(
          "Strategy",
          strategyOptions(problem),
          setup.strategy,
          (strategy) => pick({ strategy, ...problem.search.withStrategy(store.setup, strategy) }),
          { id: "strategy" },
        ),
      tools(
        menu(store, "Your own", own),
        menu(store, "Learn", learn),
        menu(store, "Share", share),
        button("Settings", () => player.show(lookUp(setup, "settings"))),
        button("Present", present, { id: "present" }),
      ),
    );
  };
}

/**
 * What makes this search differ from the plain one, each with a way to end that.
 * @param {App} app
 */
function chips(app) {
  const [{ player }, { setup, problem }] = [app, app.store];
  const all = [...problem.editor.chips(setup)];
  const hasTrace = Boolean(setup.trace) && setup.panel !== "check";
  if (hasTrace && showsTrace(setup)) all.push(["Your trace", { trace: "" }]);
  if (setup.versus) all.push(["Side by side", { versus: "" }]);
  if (setup.ahead === "hidden") all.push(["Ahead hidden", { ahead: "shown" }]);
  const removable = all.map(([text, change]) =>
    button(
      [el("span", {}, text), icon("close")],
      () => ("trace" in change ? putTraceAway(app) : player.show(change)),
      {
        class: "chip",
        "aria-label": `Remove: ${text}`,
      },
    ),
  );
  if (!hasTrace || showsTrace(setup)) return removable;
  const setAside = button(el("span", {}, "Back to trace"), () => player.show({ panel: "check" }), {
    class: "chip",
    title: "Your trace is set aside while this panel is open.",
  });
  return [setAside, ...removable];
}
