// The frame of the one open panel.

import { closing, opening, shownPanel } from "../setup/setup.js";
import { button, iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { calmly, watch } from "../ui/pace.js";
import { keepRowsWhole } from "../ui/whole-rows.js";

/** @import { Panel, PanelEntry } from "../setup/problem.js" */

/** @param {import("../main.js").App} app */
export function sidePanel(app) {
  const { store, player } = app;
  const frame = byId("panel");
  const title = el("h2", { id: "panel-title", tabindex: -1 });
  const tabs = el("div", {
    class: "tabs backstage",
    role: "group",
    "aria-label": "Related panels",
  });
  const body = el("div", {
    class: "body",
    tabindex: 0,
    role: "group",
    "aria-label": "Panel content",
  });
  frame.append(
    el(
      "div",
      { class: "title" },
      title,
      tabs,
      iconButton("close", "Close panel", () => player.show(closing(store.setup)), {
        class: "square backstage",
      }),
    ),
    body,
  );

  /** @type {{ content: ReturnType<Panel>, closed: AbortController } | null} */
  let open = null;
  /** @type {Element | null} */
  let opener = null;

  new ResizeObserver(() => keepRowsWhole(body)).observe(body);

  function draw() {
    const content = open?.content(store.words);
    if (content) keepRowsWhole(body, () => render(body, ...content));
  }
  const drawCalmly = calmly(store, draw);

  /** @param {string} name */
  function drawTabs(name) {
    const { panels } = store.problem;
    const leadOf = (/** @type {string} */ panel) => panels[panel]?.tabOf ?? panel;
    const related = Object.keys(panels).filter((panel) => leadOf(panel) === leadOf(name));
    render(
      tabs,
      related.length > 1 &&
        related.map((panel) =>
          button(panels[panel].title, () => player.show(opening(store.setup, panel)), {
            "aria-current": panel === name && "true",
          }),
        ),
    );
    tabs.hidden = related.length < 2;
    frame.classList.toggle("tabbed", related.length > 1);
  }

  /** @type {(name: string, entry: PanelEntry | undefined) => void} */
  function swap(name, entry) {
    const focused = document.activeElement;
    open?.closed.abort();
    const closed = new AbortController();
    open = entry ? { content: entry.open(app, closed.signal), closed } : null;
    body.replaceChildren();
    frame.hidden = !name;
    frame.className = name;
    frame.dataset.problem = store.problem.id;
    frame.classList.toggle("by-hand", Boolean(entry?.isByHand));
    drawTabs(name);
    title.textContent = entry?.title ?? "";
    if (name && focused?.closest("header, footer, #aside") && !focused.matches("select")) {
      opener = focused;
      title.focus();
    } else if (!name && frame.contains(focused) && opener instanceof HTMLElement) {
      opener.focus();
    }
  }

  const hasChanged = watch();
  return () => {
    const [name, { problem }] = [shownPanel(store.setup), store];
    if (!hasChanged(name, problem)) return drawCalmly();
    swap(name, problem.panels[name]);
    draw();
  };
}
