// What a designer would circle in red.

/** Runs in the page: each text that is cut, spills or overlaps, and all that a message covers. */
export async function layoutFaults() {
  // The stage lays itself out in the frame after it is measured.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const faults = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const nameOf = (it) =>
    (it.ariaLabel || it.textContent || it.parentElement.className).trim().slice(0, 40);
  const blame = (it, fault) => faults.add(`"${nameOf(it)}" ${fault}`);
  const common = (one, other) => {
    const [left, top] = ["left", "top"].map((side) => Math.max(one[side], other[side]));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.min(one[side], other[side]));
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  };
  const meet = (one, other) => common(one, other).width > 1.5 && common(one, other).height > 1.5;

  const styles = new Map();
  const styleOf = (element) => {
    if (!styles.has(element)) {
      const { overflowX, overflowY, clipPath, opacity, visibility } = getComputedStyle(element);
      const isUnseen = clipPath !== "none" || opacity === "0" || visibility === "hidden";
      styles.set(element, { overflowX, overflowY, isUnseen });
    }
    return styles.get(element);
  };

  /** The part of a box that shows. What a person can scroll to is not cut, but half a row is. */
  function shown(element, box, isText) {
    const around = [];
    for (let it = element; it; it = it.parentElement) around.push(it);
    if (box.width === 0 || around.some((it) => styleOf(it).isUnseen)) return null;
    for (const it of around) {
      const { overflowX, overflowY } = styleOf(it);
      const isWindow = it === document.documentElement;
      if (overflowX === "visible" && !isWindow) continue;
      const opening = it.getBoundingClientRect();
      // Rows pass under a table's heading.
      if (it.matches(".follows") && element.closest("tbody"))
        opening.y = it.querySelector("thead th").getBoundingClientRect().bottom;
      const foot = it.matches("[data-more]") ? getComputedStyle(it, "::after").height : "0";
      opening.height = it.getBoundingClientRect().bottom - Number.parseFloat(foot) - opening.y;
      const part = common(box, opening);
      const [isNarrower, isLower] = [part.width < box.width - 1.5, part.height < box.height - 1.5];
      const scrolls = overflowY === "auto";
      if (isText && isNarrower && !it.matches(".domain-table"))
        blame(element, "is cut at its side");
      if (isText && isLower && (!scrolls || (it.matches(".follows") && part.height > 1.5)))
        blame(element, "is cut above or below");
      if (part.width === 0 || part.height === 0) return null;
      box = part;
    }
    return box;
  }

  const texts = [];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    // A long vector says with an ellipsis that it has lost its start.
    if (!data.trim() || element.closest(".unseen, .board-table, select, textarea, svg, .vector"))
      continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const line = new DOMRect(x, y + height * 0.2, width, height * 0.6);
      const box = shown(element, line, true);
      if (!box) continue;
      texts.push({ element, box });
      const holder = element.closest("button, td, th, li, .message, .lane, #show, #panel");
      const part = holder && common(line, holder.getBoundingClientRect());
      if (part && part.width < width - 1.5) blame(element, "spills out of its box");
    }
  }
  const boxesOf = (selector) =>
    all(selector)
      .map((element) => ({ element, box: shown(element, element.getBoundingClientRect()) }))
      .filter(({ box }) => box);
  const controls = boxesOf("#app :is(button, select, input, textarea)");
  const pictures = boxesOf("canvas");

  // What sticks is opaque, and the rest scrolls under it.
  const sticking = all("#narration, th").filter((it) => getComputedStyle(it).position === "sticky");
  const layerOf = ({ element }) => sticking.find((it) => it.contains(element));
  for (const [index, one] of texts.entries()) {
    for (const other of [...texts.slice(index + 1), ...controls]) {
      if (!meet(one.box, other.box) || other.element.contains(one.element)) continue;
      if (layerOf(one) === layerOf(other))
        blame(one.element, `overlaps "${nameOf(other.element)}"`);
    }
  }
  for (const cover of boxesOf(".message, .progress, #panel")) {
    for (const { element, box } of [...controls, ...pictures, ...texts]) {
      if (meet(cover.box, box) && !cover.element.contains(element))
        blame(cover.element, `covers "${nameOf(element)}"`);
    }
  }

  for (const table of all(".domain-table, .sets")) {
    if (table.scrollHeight > table.clientHeight + 2 && !/\d more/.test(table.dataset.more))
      blame(table, "hides rows with no sign");
  }
  for (const table of all(".domain-table")) {
    const [corner, ...headings] = [...table.querySelectorAll("thead th")];
    const [from, to] = [corner, table].map((it) => it.getBoundingClientRect().right);
    const whole = headings
      .map((it) => it.getBoundingClientRect())
      .filter(({ left, right }) => left > from - 3 && right < to + 3);
    if (whole.length < Math.min(2, headings.length)) blame(table, "shows no before and after");
  }
  for (const { element, box } of boxesOf(".stack [aria-current]")) {
    if (box.height < element.offsetHeight - 1.5) blame(element, "is sliced");
  }
  for (const { element, box } of boxesOf(".legend li")) {
    const sentence = sticking.find(({ id }) => id === "narration")?.getBoundingClientRect();
    if (sentence && meet(box, sentence) && !element.closest(".board-first"))
      blame(element, "is under the sentence");
  }

  const ruler = document.createElement("canvas").getContext("2d");
  const isPhone = Math.min(innerWidth, innerHeight) < 500;
  const isTouched = matchMedia("(pointer: coarse)").matches;
  for (const { element } of controls) {
    const style = getComputedStyle(element);
    if (element.matches("select")) {
      ruler.font = style.font || `${style.fontSize} ${style.fontFamily}`;
      const taken =
        2 * Number.parseFloat(style.paddingLeft) + (style.appearance === "none" ? 0 : 16);
      if (
        ruler.measureText(element.selectedOptions[0]?.text).width >
        element.clientWidth - taken + 1
      )
        blame(element, `cuts "${element.selectedOptions[0].text}"`);
    }
    // A mouse can work a dense table.
    const exempt = isTouched ? ".as-link" : ".as-link, .decisions *, .domain";
    if (!(isPhone || isTouched) || element.matches(exempt)) continue;
    const { width, height } = (element.closest("label") ?? element).getBoundingClientRect();
    const reach = Number.parseFloat(getComputedStyle(element, "::before").height) || 0;
    if (Math.min(width, Math.max(height, reach)) < 43) blame(element, "is too small to tap");
  }
  return [...faults];
}
