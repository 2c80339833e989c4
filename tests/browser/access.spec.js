import axe from "axe-core";
import { page as code } from "../support/page.js";
import { expect, test } from "./page.js";

const VIEWS = [
  "",
  ..."code&listing=java code&listing=scheme masks trace solutions compare predict place export worksheet settings counters keys"
    .split(" ")
    .map((panel) => `panel=${panel}`),
  ...["no-copy", "missing-unchoose", "linear-scan"].map(
    (pitfall) => `panel=pitfalls&pitfall=${pitfall}`,
  ),
  "panel=costs&strategy=branch-and-bound",
  "panel=domains&strategy=arc-consistency&arcs=each",
  "panel=conflict-sets&strategy=backjumping",
  "panel=stops&stop=n%3D5~Five",
  "versus=mrv",
  "present=1&tour=1&at=3",
  "embed=1",
  "bogus=1",
];

/** Most of axe's time goes on these, and opening another panel does not change them. */
const AROUND_THE_PANEL = ["#header", "footer", ".board-table"];

async function violations(page, exclude = []) {
  const { violations } = await page.evaluate(
    (exclude) =>
      window.axe.run(
        { exclude },
        { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] },
      ),
    exclude,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

async function show(user, view) {
  await user.editAddress(`step=33&${view}`);
  await expect(user.panel.getByText("Running…")).toHaveCount(0);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any panel, mode or menu, in ${colorScheme}`, async ({
    user,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await user.open();
    await page.evaluate(axe.source);
    for (const view of VIEWS) {
      await show(user, view);
      expect.soft(await violations(page), view).toEqual([]);
    }
    for (const menu of ["Your own", "Learn", "Share", "Go to"]) {
      await user.click(menu);
      expect.soft(await violations(page), menu).toEqual([]);
    }
  });
}

for (const [index, { id, panels }] of code.PROBLEMS.slice(1).entries()) {
  test(`axe finds nothing in any panel of ${id}, nor beside a faulty text`, async ({
    user,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
    await user.open();
    await page.evaluate(axe.source);
    for (const [at, panel] of [...Object.keys(panels), "input"].entries()) {
      await user.editAddress(`problem=${id}&step=${id === "python" ? 0 : 9}&panel=${panel}`);
      await expect(user.panel).toHaveClass(new RegExp(`^${panel}`));
      await expect(user.panel.getByText("Running…")).toHaveCount(0);
      expect.soft(await violations(page, at > 0 ? AROUND_THE_PANEL : []), panel).toEqual([]);
    }
    const box = user.panel.locator("textarea").first();
    for (const text of [`# mine\n${await box.inputValue()}`, "[[1, 2]\n[3"]) {
      await box.fill(text);
      await box.blur();
      expect.soft(await violations(page, AROUND_THE_PANEL), text).toEqual([]);
    }
  });
}

test("a screen reader hears one sentence for a step and nothing during playback", async ({
  user,
  page,
}) => {
  await user.open("n=8&speed=30");
  await user.status.evaluate((status) => {
    window.spoken = [];
    const listen = () =>
      status.getAttribute("aria-live") !== "off" && window.spoken.push(status.textContent);
    new MutationObserver(listen).observe(status, {
      childList: true,
      subtree: true,
      characterData: true,
    });
  });
  const spoken = () => page.evaluate(() => window.spoken.splice(0));
  await user.press("PageDown");
  expect(await spoken()).toEqual(["Row 0, column 0 is safe, so a queen goes there."]);
  await user.click("Play");
  await expect.poll(() => user.step()).toBeGreaterThan(20);
  expect(await spoken()).toEqual([]);
  await user.click("Pause");
  expect(await spoken()).toEqual([await user.status.textContent()]);
});

test("a panel opens and closes by keyboard, and gives the focus back", async ({ user, page }) => {
  await user.open();
  await user.button("Learn").focus();
  await user.press("Enter", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(page.getByRole("heading", { name: "Code" })).toBeFocused();
  await user.press("Escape");
  await expect(user.panel).toBeHidden();
  await expect(user.button("Learn")).toBeFocused();
  await expect(user.button("Learn")).toHaveCSS("outline-style", "solid");
});

test("single-character shortcuts can be switched off", async ({ user }) => {
  await user.open("letters=off");
  await user.press("n", "PageDown");
  await user.isAt(1);
  await user.open();
  await user.press("n");
  await user.isAt(31);
});

test("with reduced motion, the first frame after a step is the last", async ({ user, page }) => {
  const firstFrameIsLast = async () => {
    await user.open();
    const first = await page.evaluate(async () => {
      // The clock stands still until the frame is drawn, however busy the machine is.
      const now = performance.now();
      performance.now = () => now;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
      await null;
      await new Promise(requestAnimationFrame);
      delete performance.now;
      return document.querySelector(".board canvas").toDataURL();
    });
    return first === (await user.pixels(".board"));
  };

  expect(await firstFrameIsLast()).toBe(false);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await firstFrameIsLast()).toBe(true);
});

test("forced colours reach the canvas", async ({ user, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await user.open();
  const { x, y } = await user.square(2, 0).boundingBox();
  const colour = () =>
    page.locator(".board canvas").evaluate(
      (canvas, [x, y]) => {
        const { left, top } = canvas.getBoundingClientRect();
        return [...canvas.getContext("2d").getImageData(x - left + 9, y - top + 9, 1, 1).data];
      },
      [x, y],
    );
  await expect.poll(colour).toEqual([0, 0, 0, 255]);
});

test("fast playback changes only a small part of the board from frame to frame", async ({
  user,
  page,
}) => {
  await user.open("n=6&strategy=brute-force&speed=1000");
  await user.click("Play");
  const shares = await page.locator(".board canvas").evaluate(async (canvas) => {
    const frames = [];
    while (frames.length < 20) {
      await new Promise(requestAnimationFrame);
      frames.push(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data);
    }
    const changed = (now, before) =>
      now.filter((value, at) => at % 4 === 1 && Math.abs(value - before[at]) > 40).length;
    return frames.slice(2).map((now, index) => changed(now, frames[index + 1]) / (now.length / 4));
  });
  expect(Math.max(...shares)).toBeGreaterThan(0);
  expect(Math.max(...shares)).toBeLessThan(0.08);
});

for (const [name, viewport] of Object.entries({
  "a phone": { width: 360, height: 740 },
  "200% zoom": { width: 640, height: 360 },
})) {
  test.describe(`on ${name}`, () => {
    test.use({ viewport, hasTouch: true });

    test("nothing scrolls sideways", async ({ user, page }) => {
      await user.open();
      const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      for (const view of [
        ...VIEWS,
        "n=32&panel=masks",
        "n=32&panel=code",
        "n=13&panel=compare",
        "n=16&panel=counters",
      ]) {
        await show(user, view);
        expect.soft(await overflow(), view).toBe(0);
      }
      for (const menu of ["Your own", "Learn", "Share", "Go to"]) {
        await user.button(menu).tap();
        await expect(page.locator(".sheet")).toBeInViewport({ ratio: 0.99 });
        await user.button(menu).tap();
      }
    });

    test("homework can be done by touch", async ({ user }) => {
      await user.open("panel=place");
      await user.square(0, 1).tap();
      await user.button("Search from here").tap();
      await expect(user.status).toContainText("[1 3 0 2]");
      await user.open("panel=predict");
      await user.button("A queen is placed").tap();
      await expect(user.panel).toContainText("Score: 1 of 1");
    });
  });
}

test.describe("by touch", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a tap on a node shows its card, and the card goes to its step", async ({ user, page }) => {
    await user.open("step=40");
    await page.locator(".tree canvas").tap({ position: { x: 174, y: 16 } });
    await user.button("Go to step 0").tap();
    await user.isAt(0);
  });

  test("two fingers zoom the timeline", async ({ user, page }) => {
    await user.open("n=8");
    const { y } = await user.timeline.boundingBox();
    const session = await page.context().newCDPSession(page);
    const fingers = (gap) => [180 - gap, 180 + gap].map((x, id) => ({ x, y: y + 20, id }));
    for (const [type, touchPoints] of [
      ["touchStart", fingers(20)],
      ["touchMove", fingers(60)],
      ["touchEnd", []],
    ]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect(user.button("Zoom out in time")).toBeEnabled();
    await user.isAt(0);
  });
});

test("the focus moves on when its control goes away", async ({ user, page }) => {
  for (const [link, name] of [
    ["versus=mrv", "Remove: Side by side"],
    ["panel=costs", "Use branch and bound"],
    ["panel=stops&stop=n%3D5~Five", "Remove stop 1"],
    ["panel=code", "Close panel"],
    ["n=32&step=90000000000", "Cancel"],
    ["", "Present"],
  ]) {
    await user.open(link);
    await user.button(name).press("Enter");
    await expect(user.button(name)).toBeHidden();
    await expect(page.locator(":focus"), name).toBeVisible();
  }
});

test("Predict speaks after every answer, even the same verdict twice", async ({ user }) => {
  await user.open("problem=colouring&strategy=forward-checking&panel=predict");
  for (const count of [1, 2]) {
    await user.button("A vertex gets a colour").press("Enter");
    await user.button(count === 1 ? "red" : "green").press("Enter");
    await expect(user.panel.locator("[aria-live]").first()).toHaveText(
      `Right. That is ${count} of ${count}.`,
    );
  }
});

test("a lecture can be followed by touch, and a Sudoku tapped in", async ({ user, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await user.open("present=1&tour=3&at=2");
  const start = await user.status.textContent();
  await page.getByRole("button", { name: /^Then/ }).click();
  await expect(user.status).not.toHaveText(start);

  await user.open("problem=sudoku&panel=input");
  await user.click("Start an empty 9 × 9");
  await user.square(8, 8).click();
  expect((await user.square(8, 8).boundingBox()).width).toBeGreaterThan(24);
  await user.click("9");
  await expect(user.square(8, 8)).toContainText("given 9");
});
