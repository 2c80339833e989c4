import { plainSheet } from "../support/plain-sheets.js";
import { referenceEvents } from "../support/reference.js";
import { expect, test } from "./page.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.prints = 0;
    window.print = () => window.prints++;
  }),
);

/** Prints some sheets of the link, in the page that is open, and reads every page on paper. */
async function print(user, link, sheets) {
  const { page } = user;
  await user.editAddress(`${link}&panel=worksheet`);
  await expect(page.locator("#sheets section")).toHaveCount(2);
  const before = await page.evaluate(() => window.prints);
  await user.type("Sheets", String(sheets));
  await user.click("Print the sheets");
  await page.waitForFunction((count) => window.prints > count, before);
  await page.emulateMedia({ media: "print" });
  const pages = await page.locator("#sheets section").evaluateAll((all) =>
    all.map((section) => {
      // The text of an A4 page.
      section.style.width = "186mm";
      const [head, ...rows] = [...section.querySelector("table").rows].map(({ cells }) =>
        [...cells].map((cell) => cell.textContent),
      );
      return {
        title: [...section.querySelector("h2").childNodes].map((it) => it.textContent).join(" "),
        text: section.textContent,
        steps: rows.map(([step]) => step),
        outcomes: rows.map((cells) => cells[head.indexOf("Outcome")]),
        domains: rows.map((cells) => cells[head.indexOf("Domains")]?.replaceAll("\u00a0", " ")),
        spill:
          section.scrollHeight - section.clientHeight + section.scrollWidth - section.clientWidth,
      };
    }),
  );
  await page.emulateMedia({ media: null });
  for (const { title, spill } of pages) expect(spill, title).toBeLessThanOrEqual(1);
  return pages;
}

const outcomeOf = ({ type, jumped }) =>
  jumped ? "backjump" : type === "wipeout" ? "dead end" : type;

/** The setup that the address holds. */
function setupIn(link) {
  const { given, costs, ...stated } = Object.fromEntries(new URLSearchParams(link));
  const rows = (text) => text?.split("_").map((row) => row.split(".").map(Number)) ?? [];
  const numbers = ["n", "colours", "target"].map((key) => [key, Number(stated[key])]);
  return {
    problem: "queens",
    strategy: "backtracking",
    ...stated,
    ...Object.fromEntries(numbers),
    given: rows(given).map(([row, col]) => ({ row, col })),
    costs: rows(costs),
  };
}

test("each problem prints numbered sheets and their keys, under the strategy on the stage", async ({
  user,
  page,
}) => {
  await user.open();
  for (const [problem, strategy, label] of [
    ["queens", "forward-checking", "Forward checking"],
    ["queens", "branch-and-bound", "Branch and bound"],
    ["queens", "backjumping", "Backjumping"],
    ["colouring", "arc-consistency", "Arc consistency"],
    ["sudoku", "backjumping", "Backjumping"],
    ["sat", "mrv", "DPLL"],
    ["subset-sum", "brute-force", "Brute force"],
    ["word-search", "backtracking", "Backtracking"],
    ["exact-cover", "backtracking", "Backtracking"],
  ]) {
    const pages = await print(user, `problem=${problem}&strategy=${strategy}&sheets=5`, 2);
    expect(pages.map(({ title }) => title.split(":")[0])).toEqual(
      ["Sheet 1", "Sheet 2", "Key to sheet 1", "Key to sheet 2"].map((it) => `${it} ${label}`),
    );
    const [, sheet, , key] = pages;
    for (const { text } of [sheet, key]) expect(text).toContain("class set 5, sheet 2");
    expect(sheet.outcomes.filter(Boolean)).toEqual(key.outcomes.slice(0, 1));

    const before = user.link;
    await user.type("Show sheet", "2");
    await user.press("Enter");
    await expect.poll(() => user.link).not.toBe(before);
    expect(key.outcomes).toEqual(plainSheet(setupIn(user.link)).map(outcomeOf));
  }
  await print(user, "problem=sat", 3);
  expect(user.link).toContain("sheets=1");
  const pdf = String(await page.pdf({ format: "Letter" }));
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(6);
});

test("a key has the domains that each choice shrinks, and no table tells its length", async ({
  user,
  page,
}) => {
  await user.open("problem=colouring&strategy=forward-checking&panel=worksheet");
  await expect(page.locator("#sheets section").last().locator(".working")).toContainText([
    "NT {G B}, SA {G B}",
    "SA {B}, Q {R B}",
  ]);
  for (const link of ["problem=colouring", "problem=sudoku", "problem=sat", "n=9&source=search"]) {
    const pages = await print(user, `${link}&strategy=forward-checking&sheets=1`, 3);
    const [sheets, keys] = [pages.slice(0, 3), pages.slice(3)];
    expect(new Set(sheets.map(({ steps }) => steps.length)).size).toBe(1);
    for (const [index, { outcomes, domains }] of keys.entries()) {
      if (!link.includes("source"))
        expect(sheets[index].steps.length).toBeGreaterThan(outcomes.length);
      expect(sheets[index].domains.filter(Boolean)).toEqual(domains.slice(0, 1).filter(Boolean));
      for (const [row, outcome] of outcomes.entries()) {
        if (outcome === "choose") expect(domains[row]).toMatch(/\{.*\}|no change/);
        if (outcome === "dead end") expect(domains[row]).toMatch(/ \{\}$/);
      }
    }
  }
});

test("a stretch says where it starts, and a short search says that it has few", async ({
  user,
}) => {
  await user.open();
  const [sheet, key] = await print(user, "n=7&source=search", 1);
  const start = Number(sheet.steps[0].replace(",", "")) - 1;
  const events = referenceEvents({ n: 7 });
  const { row, col } = events[start - 1];
  expect(sheet.text).toContain(`row ${row}, column ${col}. It has only just made the last.`);
  expect(key.outcomes).toEqual(events.slice(start, start + 32).map(outcomeOf));
  expect(await print(user, "n=4&source=search", 30)).toHaveLength(4);
  await expect(user.alert).toContainText("Only 2 good sheets");
});

test("a search that looks ahead also asks which choice it makes", async ({ user }) => {
  await user.open("problem=colouring&strategy=forward-checking&step=1&panel=predict");
  await user.click("A vertex gets a colour");
  await expect(user.panel).toContainText("Which colour is next for NT?");
  await user.click("red");
  await expect(user.panel).toContainText("No, not red.");
  await user.isAt(2);
});
