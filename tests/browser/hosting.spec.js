// In a course site: frames, policies, links on their way, and other people's fonts.

import { readFileSync } from "node:fs";
import { findFont, PAGE_URL } from "../../build/programs.js";
import { expect, test, Visitor } from "./page.js";

const SITE = "https://course.test/";

/** Answers for a made-up site, with no server. */
const host = (page, headers = {}) =>
  page.route(`${SITE}**`, (route) =>
    route.fulfill({ body: readFileSync(new URL(PAGE_URL)), contentType: "text/html", headers }),
  );

async function framed(page, link) {
  await host(page);
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="800" height="640" src="${SITE}#${link}"></iframe><p style="height: 200vh">`,
  );
  return new Visitor(page.frameLocator("iframe"));
}

test("forms work in a frame that allows only scripts, and its panel can be had again", async ({
  page,
}) => {
  const user = await framed(page, "embed=1&panel=costs");
  await expect(user.panel).toBeInViewport();
  await user.type("Costs", "1 1 1 1\n".repeat(4));
  await user.click("Use these costs");
  await expect(user.remark).toHaveText("In use: 4 × 4 costs.");
  await user.click("Close panel", "Go to");
  await user.type("Go to step", "31");
  await page.keyboard.press("Enter");
  await user.isAt(31);
  await user.click("Learn", "Trace table");
  await expect(user.panel).toBeInViewport();
  await user.page.locator(".tree canvas").hover();
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("what such a frame blocks is said, with an address to go on at", async ({ page }) => {
  for (const [link, button, why] of [
    ["embed=1&step=9", "Open in full", "may not open a window"],
    ["step=9&panel=export", "CSV", "blocks downloads"],
    ["step=9&panel=worksheet", "Print this problem", "may not print"],
  ]) {
    const user = await framed(page, link);
    await user.click(button);
    await expect(user.page.getByLabel(why)).toHaveValue(
      /^https:\/\/course\.test\/#n=4&step=9(?!.*embed)/,
    );
  }
});

test("a policy that blocks the page is named, and the one in the manual is enough", async ({
  page,
}) => {
  const manual = readFileSync("docs/hosting.md", "utf8").match(/Content-Security-Policy: (.*)/)[1];
  for (const [policy, text] of [
    ["script-src 'self'", "content security policy may block its script"],
    ["script-src 'unsafe-inline'", "content security policy blocks WebAssembly"],
    [manual, "of 2,279,184 solutions"],
  ]) {
    await page.goto("about:blank");
    await host(page, { "Content-Security-Policy": policy });
    await page.goto(`${SITE}#n=15`);
    await expect(page.getByText(text)).toBeVisible();
  }
});

test("a link that nobody else can open says so, and can point to a hosted copy", async ({
  user,
}) => {
  await user.open("step=9");
  await user.click("Share", "Copy link");
  await expect(user.remark).toContainText("opens on this computer only");
  await user.click("Settings", "Links to a hosted copy");
  await user.type("Links point to", `${SITE}u.html#n=8`);
  await user.click("Use this address", "Close panel", "Share", "Copy link");
  await expect(user.remark).toHaveText("Link copied.");
  expect(await user.clipboard()).toBe(`${SITE}u.html#n=4&step=9`);
});

test("a damaged link with one sensible reading opens", async ({ user, page }) => {
  for (const end of [
    "#n=8&step=700.",
    "#n=8&step=700,",
    "#n=8&step=700).",
    "?n=8&step=700",
    "#N=8&Step=700",
  ]) {
    await page.goto("about:blank");
    await page.goto(PAGE_URL + end);
    await user.isAt(700);
    await expect(user.alert).toBeEmpty();
  }
  await user.open("strategy=MRV&at=1&stop=n%3D5~Done.");
  await expect(user.strategy).toHaveValue("mrv");
  await expect(page.locator("#caption")).toHaveText("Done.");
  await user.open("tour=1&at=10");
  await user.isAt(4);
  await user.open("n%253D8%2526step%253D700");
  await expect(user.alert).toContainText("percent-encoded twice");
});

test("the CSV also comes with semicolons", async ({ user }) => {
  await user.open("panel=export");
  expect(String(await user.download("CSV with semicolons"))).toContain(
    "\r\n1;0;0;free;free;free;choose;[0]\r\n",
  );
});

for (const font of ["DejaVu Sans", "Roboto Condensed"]) {
  test(`nothing is too wide for its place in ${font}`, async ({ user, page }) => {
    test.skip(!findFont(font), "that font is not here");
    await user.open();
    await page.addStyleTag({ content: `html, body { font-family: "${font}" !important }` });
    for (const [width, height] of [
      [360, 740],
      [740, 360],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      for (const link of [
        ...["trace", "masks", "solutions", "code", "counters", "settings", "stops", "predict"].map(
          (panel) => `n=12&step=5000000&panel=${panel}`,
        ),
        "problem=sudoku&step=9&panel=trace",
        "problem=subset-sum&step=9&panel=trace",
      ]) {
        await user.editAddress(link);
        await expect(user.panel).toContainClass(link.match(/panel=(\w+)/)[1]);
        await expect(user.position).toContainText(/Step (5,000,000|9)\b/);
        const spills = () =>
          page.evaluate(() =>
            [
              ...document.querySelectorAll(
                "html, header, footer, #transport, .body, .trace .follows",
              ),
            ]
              .filter((box) => box.scrollWidth > box.clientWidth)
              .map(
                (box) => `${box.className || box.tagName} by ${box.scrollWidth - box.clientWidth}`,
              ),
          );
        await expect.soft
          .poll(spills, { message: `${link} at ${width}`, timeout: 2000 })
          .toEqual([]);
      }
    }
  });
}

test("a student's work in a frame outlasts a reload of the page around it", async ({ page }) => {
  await host(page);
  const body = `<iframe width="900" height="640" src="${SITE}#embed=1&panel=check"></iframe>`;
  await page.route(`${SITE}week`, (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto(`${SITE}week`);
  const user = new Visitor(page.frameLocator("iframe"));
  await user.type("Trace", "choose 0 0\nchoose 1 1");
  await user.click("Check");
  await expect.poll(() => page.frames()[1].url()).toContain("trace=");
  await page.reload();
  await expect(user.panel).toContainText("Line 2 puts a queen");
});

test("a copied link does not end in an input, so a full stop more or less does no harm", async ({
  user,
}) => {
  await user.open("problem=sudoku");
  await user.click("Share", "Copy link");
  await user.open(`${(await user.clipboard()).split("#")[1]}).`);
  await expect(user.alert).toBeEmpty();
  await user.open("problem=colouring&input=A%253A%2520B");
  await expect(user.alert).toContainText("percent-encoded twice");
});
