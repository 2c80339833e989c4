// Setting and answering exam questions: moves by hand, and their worksheets.

import { expect, test } from "./page.js";

/** Each row as a screen reader has it. */
const rowsOf = (table) =>
  table
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells].map((it) => (it.querySelector(".unseen") ?? it).textContent).join(" | "),
      ),
    );

const domainOf = (user, name) => user.panel.getByRole("button", { name: new RegExp(`^${name}: `) });

test("AC-3 from a partial assignment, by hand: a dead end, taken back, and searched on", async ({
  user,
}) => {
  await user.open("problem=colouring&strategy=arc-consistency&panel=domains&arcs=each");
  await domainOf(user, "WA").click();
  await user.click("Give WA green");
  await expect(user.status).toContainText(
    "By hand, WA gets green. That removes green from NT and SA.",
  );
  await domainOf(user, "V").click();
  await user.click("Give V red");
  await expect(user.panel.getByRole("table")).toContainText("blue, no longer red");
  await expect(user.panel).not.toContainText("dead end");
  await user.click("Step");
  await expect(user.status).toContainText(/Removal 1 of \d\. SA must be blue, so NT cannot be/);
  await user.press(...Array(8).fill("PageDown"));
  await expect(user.status).toContainText(
    "a dead end made by hand. The search is over: these moves leave no solution.",
  );

  await user.click("Take back V = red");
  await expect(user.status).toContainText("By hand, WA gets green.");
  await user.press("Control+z");
  await expect(user.status).toContainText("a dead end made by hand.");
  await user.click("Take back V = red");

  // By keyboard: from NT down to T, and past its three values to the first that strikes one out.
  await domainOf(user, "NT").focus();
  await user.press(
    "Shift+Tab",
    "Tab",
    ...Array(5).fill("ArrowDown"),
    "Enter",
    ...Array(4).fill("Tab"),
    "Enter",
  );
  await expect(user.status).toContainText("By hand, T loses red.");
  await expect(domainOf(user, "NT")).toBeFocused();
  await user.page.reload();
  await expect(domainOf(user, "T")).toHaveAccessibleName("T: green or blue, no longer red");
  await user.press("End");
  await expect(user.status).toContainText("these moves leave 4 solutions");

  // In the middle of a search, its choices so far become moves too.
  await user.editAddress("problem=colouring&strategy=forward-checking&panel=domains&step=1");
  await domainOf(user, "Q").click();
  await user.click("Give Q green");
  await user.isAt(0);
  expect(new URLSearchParams(user.link).get("hand")).toBe("WA = red,Q = green");
  await expect(domainOf(user, "SA")).toHaveAccessibleName("SA: blue, no longer green");
});

test("moves outlast an edit, and those that no longer fit are set aside in words", async ({
  user,
}) => {
  await user.open("problem=colouring&strategy=mrv&hand=WA=green,V!=red&panel=input");
  const text = user.page.locator("#text");
  await text.fill("WA NT\nNT SA");
  await expect(user.remark).toContainText("Your move V ≠ red is set aside: there is no vertex V.");
  await expect(user.status).toContainText("By hand, WA gets green. That removes green from NT.");
  await text.fill("WA NT\nNT V");
  await expect(user.status).toContainText("By hand, V loses red.");
  await user.click("Remove: 2 by hand");
  await expect(user.status).toContainText("Use 3 colours");
});

test("the worksheet asks the three questions, with a key", async ({ user, page }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await user.open("problem=colouring&hand=WA=red,NT=green&panel=worksheet");
  await user.pick("Task", "Exam questions");
  const pages = page.locator("#sheets section");
  await expect(pages.first()).toContainText(
    "After WA = red and NT = green, what does forward checking remove",
  );
  await expect(pages.first()).not.toContainText("SA, with");
  await expect(pages.last()).toContainText("SA, with 1 colour left.");
  expect(
    (await rowsOf(pages.last())).map((it) => it.replace(" | red, green, blue |", ":")),
  ).toEqual([
    "WA: (given red) | (given red)",
    "NT: (given green) | (given green)",
    "SA: red, green | blue",
    "Q: green | red",
    "NSW: nothing | green",
    "V: nothing | red",
    "T: nothing | red, green, blue",
  ]);
  await user.click("Print the sheets");
  await expect(pages).toHaveCount(60);
  const firsts = await pages.locator("ol li:first-child").allTextContents();
  expect(new Set(firsts.slice(0, 30)).size).toBe(30);
  await user.click("Put it on the board");
  await expect(user.remark).toContainText("That replaced your moves by hand.");
  expect(firsts[0]).toContain(new URLSearchParams(user.link).get("hand").replace(",", " and "));
});

test("the key lists only what an assignment removes", async ({ user, page }) => {
  const input = "A, E in {x, y}\nL in {x, y, z}\nA != L\nA != E\nE != y";
  await user.open(`problem=csp&input=${encodeURIComponent(input)}&questions=exam&panel=worksheet`);
  const pages = page.locator("#sheets section");
  await expect(pages.first()).toContainText("Apply the constraints on one variable first.");
  await expect(pages.first()).not.toContainText("ruled out first");
  await expect(pages.last()).toContainText("After A = y, what");
  expect(await rowsOf(pages.last())).toEqual([
    "A | x, y | (given y) | y",
    "E | x, y (ruled out first: y) | nothing | x",
    "L | x, y, z | y | x, z",
  ]);
});

test("a typed model has a queue of arcs, names what waits, and takes moves by hand", async ({
  user,
}) => {
  const model = (text) =>
    `problem=csp&strategy=arc-consistency&panel=domains&input=${encodeURIComponent(text)}`;
  await user.open(`${model("A, B in 1..3\nC in {2, 5}\nA < B\nA + B = C")}&arcs=each`);
  const queue = user.panel.getByRole("list", { name: "Queue of arcs" }).getByRole("listitem");
  await expect(queue).toHaveText([
    "A → (A < B)",
    "B → (A < B)",
    "A → (A + B = C)",
    "B → (A + B = C)",
    "C → (A + B = C)",
  ]);
  await user.click("Step");
  await expect(user.status).toContainText(/Removal 1 of \d\. A cannot be 3: .*A < B/);
  await user.click("Arc by arc");
  await expect(domainOf(user, "C")).toHaveAccessibleName("C: 5, no longer 2");
  await domainOf(user, "C").click();
  await user.click("Strike 5 out of C");
  await expect(user.panel).toContainText("so this is a dead end made by hand.");

  await user.editAddress(model("A, B, C in 1..50\nA + B + C = 4"));
  await expect(user.panel).toContainText(
    "“A + B + C = 4” waits, unrevised: it has more than 100,000 combinations",
  );
  await domainOf(user, "A").click();
  await user.click("Give A 2");
  await expect(domainOf(user, "B")).toHaveAccessibleName(/^B: 1, no longer/);
  await expect(user.panel).not.toContainText("waits");
});
