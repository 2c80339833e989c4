// The frame of the one open panel.

import { iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { calmly } from "../ui/pace.js";
import { Conventions } from "../words/conventions.js";
import { PANEL_TITLES } from "../words/titles.js";

/** @import { App } from "../main.js" */
/** @import { Panel } from "../panels/index.js" */
/** @import { PanelName } from "../state/view.js" */

/**
 * @param {App} app
 * @param {Record<PanelName, Panel>} panels
 */
export function sidePanel(app, panels) {
  const { store, player } = app;
  const frame = byId("panel");
  const title = el("h2", { id: "panel-title", tabindex: -1 });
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
      iconButton("close", "Close panel", () => player.show({ panel: "" })),
    ),
    body,
  );

  /** @type {{ name: PanelName, content: ReturnType<Panel>, closing: AbortController } | null} */
  let open = null;
  /** @type {Element | null} */
  let opener = null;

  function follow() {
    for (const scroller of body.querySelectorAll(".follows")) keepInView(scroller);
  }
  new ResizeObserver(follow).observe(body);

  function draw() {
    if (!open) return;
    render(body, ...open.content(new Conventions(store.view)));
    follow();
  }
  const drawCalmly = calmly(store, draw);

  /** @param {PanelName | ""} name */
  function swap(name) {
    const focused = document.activeElement;
    open?.closing.abort();
    Object.assign(store, { asked: null, line: null, onSquare: null });
    const closing = new AbortController();
    open = name ? { name, content: panels[name](app, closing.signal), closing } : null;
    body.replaceChildren();
    frame.hidden = !name;
    frame.className = name;
    title.textContent = name && PANEL_TITLES[name];
    if (name && focused?.closest("header, footer")) {
      opener = focused;
      title.focus();
    } else if (!name && frame.contains(focused) && opener instanceof HTMLElement) {
      opener.focus();
    }
  }

  return () => {
    if (store.view.panel === (open?.name ?? "")) return drawCalmly();
    swap(store.view.panel);
    draw();
  };
}

/**
 * Scrolls a list, and nothing around it, until its current item shows.
 * @param {Element} scroller
 */
function keepInView(scroller) {
  const current = scroller.querySelector("[aria-current]") ?? scroller.querySelector(".faulty");
  if (!current) return;
  const [outer, inner] = [scroller, current].map((it) => it.getBoundingClientRect());
  if (inner.top >= outer.top && inner.bottom <= outer.bottom) return;
  scroller.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
}
