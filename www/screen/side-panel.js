// The frame of the one open panel.

import { closing, opening, shownPanel } from "../setup/setup.js";
import { button, iconButton } from "../ui/controls.js";
import { byId, el, render } from "../ui/dom.js";
import { calmly, watch } from "../ui/pace.js";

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

  function follow() {
    for (const scroller of body.querySelectorAll(".follows")) keepInView(scroller);
  }
  new ResizeObserver(follow).observe(body);

  function draw() {
    if (!open) return;
    render(body, ...open.content(store.words));
    follow();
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
    frame.classList.toggle("by-hand", Boolean(entry?.isByHand));
    drawTabs(name);
    title.textContent = entry?.title ?? "";
    if (name && focused?.closest("header, footer") && !focused.matches("select")) {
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

/**
 * Scrolls a list, and nothing around it, until its current item shows.
 * @param {Element} scroller
 */
function keepInView(scroller) {
  const current = scroller.querySelector("[aria-current]") ?? scroller.querySelector(".faulty");
  if (!current) return;
  const [outer, inner] = [scroller, current].map((it) => it.getBoundingClientRect());
  if (current instanceof HTMLTableCellElement) keepColumnInView(scroller, current);
  const head = scroller.querySelector("thead")?.clientHeight ?? 0;
  if (inner.top >= outer.top + head && inner.bottom <= outer.bottom) return;
  scroller.scrollTop += (inner.top + inner.bottom - outer.top - head - outer.bottom) / 2;
}

/**
 * Scrolls sideways by whole columns, so that none lies half under the row headings.
 * @type {(scroller: Element, cell: HTMLElement) => void}
 */
function keepColumnInView(scroller, cell) {
  const [head, ...cells] = /** @type {HTMLElement[]} */ ([...(cell.parentElement?.children ?? [])]);
  const { style } = /** @type {HTMLElement} */ (cell.closest("table"));
  style.paddingRight = "";
  const spare = (/** @type {HTMLElement} */ first) =>
    scroller.clientWidth -
    head.offsetWidth -
    (cell.offsetLeft + cell.offsetWidth - first.offsetLeft);
  const first = cells.find((it) => spare(it) >= -2) ?? cell;
  const left = first.offsetLeft - cells[0].offsetLeft;
  if (left > 0) style.paddingRight = `${Math.max(0, spare(first))}px`;
  scroller.classList.toggle("scrolled", left > 0);
  scroller.scrollLeft = left;
}
