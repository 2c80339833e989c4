// Runs in the page, in any browser: the main things that a class does. It reports to its server.

(async () => {
  const $ = (selector) => document.querySelector(selector);
  const passed = [];
  const faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));

  async function shows(selector, text) {
    for (let wait = 0; !$(selector)?.textContent.includes(text); wait++) {
      if (wait > 600)
        throw new Error(`${selector} never said "${text}": ${$(selector)?.textContent}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    passed.push(text);
  }
  const press = (key) =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const click = (name) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent === name).click();
  function type(text) {
    $("#panel textarea").value = text;
    $("#panel textarea").dispatchEvent(new Event("input"));
  }
  async function hasInk(selector) {
    const canvas = $(selector);
    const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    for (let wait = 0; new Set(new Uint32Array(pixels().data.buffer)).size < 10; wait++) {
      if (wait > 300) throw new Error(`${selector} is blank`);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    if (document.documentElement.scrollWidth > innerWidth) throw new Error("the page is too wide");
  }

  try {
    await shows("#sentence", "Press Step");
    press("PageDown");
    await shows("#sentence", "Row 0, column 0 is safe");
    click("Next solution");
    await shows("#sentence", "solution 1 is [1 3 0 2]");
    for (const picture of [".board canvas", ".tree canvas", "#timeline canvas"])
      await hasInk(picture);
    location.hash = "n=15&tree=whole";
    await shows("#position", "of 2,279,184 solutions");
    location.hash = "n=13&strategy=mrv&speed=max";
    await shows("#position", "of 73,712 solutions");
    click("Play");
    await shows("#sentence", "The search is over");
    location.hash = "panel=code&listing=python&by=line&step=4&part=1";
    await shows("#panel pre [aria-current]", "place(row + 1)");
    location.hash = "problem=colouring&panel=input";
    await shows("#panel", "7 vertices");
    type("a b\nb c");
    click("Use this graph");
    await shows("#position", "of 12 solutions");
    await hasInk(".board canvas");
    location.hash = "n=4&panel=check";
    await shows("#panel", "What to print");
    type(`choose 0 0\nchoose 1 1\n${"thinking\n".repeat(20000)}`);
    click("Check");
    await shows("#panel", "attacks along a diagonal");
    location.hash = "tour=3&at=11";
    await shows("#caption", "DPLL");
    press("PageDown");
    await shows("#sentence", "guesses that a is true");
  } catch (error) {
    faults.push(String(error));
  }
  await fetch("/report", { method: "POST", body: JSON.stringify({ passed, faults }) });
  location.href = "/python.html#problem=python";
})();
