// Lists that follow their current row, and show no part of a row.

const ROWS = ":scope > :is(code, li), tbody > tr";

/** The rows after the current one that should show too. */
const AHEAD = 3;

/**
 * Makes a change, and then fits each list that `follows` in `root` to the room that it has.
 * @type {(root: HTMLElement, change?: () => void) => void}
 */
export function keepRowsWhole(root, change) {
  const lists = () => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".follows")]);
  // A list that loses its limit may scroll by itself.
  const scrolls = new Map(lists().map((list) => [list, list.scrollTop]));
  change?.();
  for (const list of lists())
    Object.assign(list.style, { minHeight: "", maxHeight: "", marginTop: "" });
  for (const list of lists()) {
    if (list.matches(".stack")) keepAboveFold(list, root);
    fitRows(list, scrolls.get(list) ?? 0);
  }
}

/**
 * Ends a list at the foot of `root`, or starts it there if not even its last row would show.
 * @type {(list: HTMLElement, root: HTMLElement) => void}
 */
function keepAboveFold(list, root) {
  const top = list.getBoundingClientRect().top - root.getBoundingClientRect().top + root.scrollTop;
  const room = root.clientHeight - top;
  if (room <= 0 || room >= list.offsetHeight) return;
  const row = list.lastElementChild?.getBoundingClientRect().height ?? 0;
  list.style[room >= row ? "maxHeight" : "marginTop"] = `${room}px`;
}

/** @param {HTMLElement} list Its foot counts the rows out of view, since a scroll bar may not show. */
function countHidden(list) {
  const top =
    list.querySelector("thead th")?.getBoundingClientRect().bottom ??
    list.getBoundingClientRect().top;
  const bottom = list.getBoundingClientRect().top + list.clientHeight - footOf(list);
  const boxes = [...list.querySelectorAll(ROWS)].map((row) => row.getBoundingClientRect());
  const above = boxes.filter((box) => box.top < top - 2).length;
  const below = boxes.filter((box) => box.bottom > bottom + 2).length;
  const parts = [above > 0 && `↑ ${above} more above`, below > 0 && `↓ ${below} more below`];
  list.dataset.more = parts.filter(Boolean).join("   ");
}

/** @param {HTMLElement} list */
const footOf = (list) => Number.parseFloat(getComputedStyle(list, "::after").height) || 0;

/**
 * Scrolls a list, and nothing around it, until its current row shows; and ends it with a whole row.
 * @type {(list: HTMLElement, before: number) => void}
 */
function fitRows(list, before) {
  const cell = list.querySelector("[aria-current]");
  if (cell instanceof HTMLTableCellElement) keepColumnInView(list, cell);
  const rows = [...list.querySelectorAll(ROWS)];
  delete list.dataset.more;
  list.onscroll = null;
  if (rows.length === 0 || list.scrollHeight <= list.clientHeight) return;
  const hasFoot = list.matches(".counts-rows");
  if (hasFoot) list.dataset.more = "";
  const foot = footOf(list);
  const boxes = rows.map((row) => row.getBoundingClientRect());
  // A table's heading stays over its rows.
  const heading = list.querySelector("thead")?.getBoundingClientRect().height ?? 0;
  const room = list.clientHeight - heading - foot;
  const fits = (/** @type {number} */ from, /** @type {number} */ to) =>
    boxes[to].bottom - boxes[from].top <= room + 0.5;
  const offsetOf = (/** @type {number} */ row) => boxes[row].top - boxes[0].top;

  const [current = -1] = ["[aria-current]", ".faulty"]
    .map((mark) => rows.findIndex((row) => row.matches(mark) || row.querySelector(mark)))
    .filter((row) => row >= 0);
  let first = Math.max(
    0,
    rows.findIndex((_, row) => offsetOf(row) >= before - 2),
  );
  const [above, below] = [Math.max(0, current - 1), Math.min(rows.length - 1, current + AHEAD)];
  if (current >= 0 && (above < first || !fits(first, below))) {
    first = current;
    while (first > 0 && boxes[current].bottom - boxes[first - 1].top <= room * 0.6) first--;
  }
  let last = first;
  while (last + 1 < rows.length && fits(first, last + 1)) last++;
  while (first > 0 && fits(first - 1, last)) first--;

  const edges = list.offsetHeight - list.clientHeight;
  list.style.maxHeight = `${edges + heading + foot + boxes[last].bottom - boxes[first].top}px`;
  // A plain list has no height of its own, and would shrink to make room for its neighbours.
  list.style.minHeight = heading === 0 ? list.style.maxHeight : "0";
  list.style.scrollPaddingTop = `${heading}px`;
  list.scrollTop = offsetOf(first);
  if (!hasFoot) return;
  countHidden(list);
  list.onscroll = () => countHidden(list);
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
