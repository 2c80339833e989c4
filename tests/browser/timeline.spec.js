import { computed } from "../support/fixtures.js";
import { expect, grouped, stateAt, test } from "./page.js";

const SIXTEEN_STEPS = "19178647470";

for (const { n, step, queens, counts } of [
  ...computed.statesAtStep,
  ...computed.firstSolutionOfWideBoards,
]) {
  test(`a link reaches step ${step} at N = ${n}`, async ({ user }) => {
    await user.open(`n=${n}&step=${step}`);
    await user.isAt(step);
    expect(await user.queens()).toEqual(queens);
    await expect(user.position).toContainText(
      `${grouped(counts.choose)} choices ${grouped(counts.conflict)} conflicts`,
    );
  });
}

test("long counts stay on one line over the timeline", async ({ user, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await user.open("n=13&step=50000000");
  await user.isAt(50_000_000);
  const tops = await page
    .locator(".figures > span")
    .evaluateAll((all) => all.map((it) => it.offsetTop));
  expect(new Set(tops).size).toBe(1);
});

test("while the timeline is dragged at N = 16, the board follows", async ({ user, page }) => {
  await user.open("n=16");
  await expect(user.timeline).toHaveAttribute("aria-valuemax", SIXTEEN_STEPS);
  const { x, y, width } = await user.timeline.boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  for (const share of [0.3, 0.8]) {
    await page.mouse.move(x + width * share, y + 20, { steps: 5 });
    await expect.poll(async () => (await user.step()) / SIXTEEN_STEPS).toBeCloseTo(share, 1);
    const { queens } = stateAt({ n: 16 }, await user.step());
    await expect.poll(() => user.queens()).toEqual(queens);
  }
  await page.mouse.up();
});

test("the timeline zooms from billions of steps to single ones", async ({ user, page }) => {
  await user.open("n=16&step=12345678901");
  await expect(user.timeline).toHaveAttribute("aria-valuemax", SIXTEEN_STEPS);
  await user.isAt(12_345_678_901);
  await user.timeline.focus();
  await user.press(...Array(16).fill("+"), "ArrowUp");
  await user.isAt(12_345_678_902);
  await user.timeline.click({ position: { x: 10, y: 10 } });
  expect(12_345_678_902 - (await user.step())).toBeLessThan(26);
  await page.mouse.wheel(0, 300);
  await expect(user.button("Zoom in on time")).toBeEnabled();
  await user.click("Show the whole search");
  await expect(user.button("Zoom out in time")).toBeDisabled();
});

test("go to a step and to a solution", async ({ user }) => {
  await user.open("n=12");
  await expect(user.position).toContainText("of 14,200");
  await user.click("Go to");
  await user.type("Go to solution", "14201");
  await user.press("Enter");
  await expect(user.alert).toContainText("from 1 to 14,200");
  await user.type("Go to solution", "7,000");
  await user.press("Enter");
  await expect(user.status).toContainText("solution 7,000");
  await user.click("Go to");
  await user.type("Go to step", "1,000,000");
  await user.press("Enter");
  await user.isAt(1_000_000);
});

const BLOCKS = {
  "cannot be made": () => {
    window.Worker = function Worker() {
      throw new DOMException("blocked", "SecurityError");
    };
  },
  "fail later": () => {
    const Real = Worker;
    window.Worker = function Worker() {
      return new Real("data:text/javascript,throw new Error()");
    };
  },
};
for (const [how, block] of Object.entries(BLOCKS)) {
  test(`it measures where workers ${how}`, async ({ user, page }) => {
    await page.addInitScript(block);
    await user.open("n=16");
    await expect(user.timeline).toHaveAttribute("aria-valuemax", SIXTEEN_STEPS);
  });
}

test("quick measuring shows its bar only once it has taken a while", async ({ user, page }) => {
  await page.addInitScript(() => {
    window.replies = [];
    window.Worker = class {
      postMessage({ batch }) {
        if (batch)
          window.replies.push(() =>
            this.onmessage({ data: { parts: batch, sizes: [], levels: [] } }),
          );
      }
      terminate() {}
    };
  });
  await user.open("n=16");
  await expect(user.position).toContainText("Step 0");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await page.waitForTimeout(500);
  await page.evaluate(() => window.replies[0]());
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(16 * 16);
  await user.click("Cancel");
  await expect(user.button("Measure it all")).toBeVisible();
});

test("a step reaches the board's table while the workers are silent", async ({ user, page }) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await user.open("n=16");
  await user.press("PageDown");
  await user.isAt(1);
  expect(await user.queens()).toEqual([0, ...Array(15).fill(null)]);
});

test("N = 18 is measured on request, and a new size drops that work", async ({ user, page }) => {
  await user.open("n=18");
  await user.click("Measure it all");
  await expect(page.getByText(/about \d+ (s|min) left/)).toBeVisible();

  await user.press("PageDown");
  await user.isAt(1);
  await user.click("Cancel", "Measure it all");
  await expect(page.getByText(/about \d+ s left/)).toBeVisible();
  const before = page.workers();
  await user.resize(6);
  await expect
    .poll(() => before.filter((worker) => !page.workers().includes(worker)).length)
    .toBeGreaterThan(0);
  await expect(user.position).toContainText("Step 0 of 1,050");
});

test("above N = 18 the timeline covers what was searched, and a far step can be cancelled", async ({
  user,
  page,
}) => {
  await user.open("n=32&step=40");
  await expect(page.getByText("covers what has been searched so far")).toBeVisible();
  await expect(user.timeline).toHaveAttribute("aria-valuemax", "40");
  await user.editAddress("n=32&step=99000000000");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.click("Cancel");
  await user.isAt(40);
  await user.editAddress("n=32&step=999000000000000");
  await expect(user.alert).toContainText("100,000,000,000");
});
