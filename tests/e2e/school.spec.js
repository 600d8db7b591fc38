import { PHONE, expect, test } from "./app.js";

const paste = (page, text) => page.getByRole("textbox", { name: "Paste a grid" }).fill(text);
const cells = (app) => app.board.getByRole("gridcell");
const rule = (page) => page.getByRole("combobox", { name: "Numbers" }).locator("option:checked");

for (const [text, sum, slug, answer] of [
  ["7 2 9 / . 6 . / . . .", "", "different", "7 2 9 8 6 4 3 10 5"],
  ["8 . 7 / . 5 . / 3 . .", "15", "different", "8 0 7 4 5 6 3 10 2"],
  ["-3 -8 . / . -5 . / -6 . -7", "", "any", "-3 -8 -4 -6 -5 -4 -6 -2 -7"],
]) {
  test(`${text} is completed in one more press`, async ({ app, page }) => {
    await app.open(`#/magic/check${sum && `?sum=${sum}`}`);
    await paste(page, text);
    await app.expectVerdict("partial");
    await app.button("Complete").click();
    await expect(page.locator("[data-result=impossible]")).toContainText(/^This can be completed/);
    await app.button("Allow other numbers").click();
    await expect(cells(app)).toHaveText(answer.split(" "));
    await expect(page.locator("[data-result=found]")).toContainText("the only solution");
    await expect(page.locator(".verdict.good")).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`rule=${slug}`));
    await app.button("Undo").click();
    await app.expectVerdict("partial");
    await expect(rule(page)).toContainText("guessed");
  });
}

test("decimals and fractions are typed, and come back as they were written", async ({ app, page }) => {
  await app.open("#/magic/check?grid=,,/,,/,,");
  await app.cell(1, 1).click();
  await page.keyboard.type("2\n1/4 1 1/2 ");
  await app.field("Wanted sum").fill("3 3/4");
  await app.button("Complete").click();
  await expect(cells(app)).toHaveText(["2", "1/4", "1 1/2", "3/4", "1 1/4", "1 3/4", "1", "2 1/4", "1/2"]);
  await expect(app.status).toHaveAttribute("data-constant", "15/4");
  await expect(page).toHaveURL(/sum=15(\/|%2F)4/);
  await page.reload();
  await expect(app.cell(2, 2)).toHaveText("1 1/4");

  await app.button("Clear").click();
  await app.cell(1, 1).click();
  await page.keyboard.type("1.5 0.05 ");
  await expect(cells(app).filter({ hasText: /./ })).toHaveText(["1.5", "0.05"]);
  await app.field("Wanted sum").fill("0.1234567");
  await expect(app.alert).toContainText("6 decimal places");
  await app.expectVerdict("unread");
});

test("many answers are told, with what would settle it", async ({ app, page }) => {
  await app.open("#/magic/check?grid=20,,/,,/,,&sum=45");
  await app.button("Complete").click();
  await expect(page.locator("[data-result=found]")).toContainText(/other solutions.*would settle it/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a parent gets from the home page to the answer and its working", async ({ app, page }) => {
    await app.open();
    await app.link("Magic").tap();
    await app.link("Solve a homework square").tap();
    for (const part of [app.field("Wanted sum"), app.board, app.button("Next")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await app.field("Wanted sum").fill("1.5");
    await app.cell(1, 1).tap();
    for (const key of [".", "8", "Next", ".", "1"]) await app.button(key).tap();
    await app.button("Complete").tap();
    await app.expectVerdict("magic");
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await app.button("Show the working").tap();
    const timeline = page.getByRole("group", { name: "Timeline" });
    await expect(timeline).toContainText("Row 1 has 0.8 and 0.1, so the gap is 1.5 − 0.9 = 0.6.");
    await expect(app.cell(2, 2)).toHaveText("");
    await app.button("Step forward").tap();
    await expect(app.cell(2, 2)).toHaveText("0.5");
  });
});

test("a worksheet of fractions has a total for each puzzle, and prints with its working", async ({
  app,
  page,
}) => {
  await app.open("#/magic/worksheet?size=3&level=easy&count=12");
  await page.getByRole("combobox", { name: "Numbers" }).selectOption("Fractions");
  await expect(page.locator("[data-puzzle*='/']")).toHaveCount(12);
  const sums = await page
    .locator("[data-puzzle]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.sum));
  expect(new Set(sums).size).toBe(12);
  await page.getByLabel("Working in the key").check();
  await expect(page.locator("[data-solution] li")).toHaveCount(12 * 5);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(5);
  }
});

test("numbers are typed as people write them, and a corrected given drops the old answer", async ({
  app,
  page,
}) => {
  await app.open("#/magic/check?grid=,,/,,/,,");
  await app.cell(1, 1).click();
  await page.keyboard.type(".8 . .6 ");
  await expect(app.board.getByRole("row").first().getByRole("gridcell")).toHaveText(["0.8", "", "0.6"]);

  await app.open("#/magic/check?grid=7,2,9/,6,/,,&rule=different");
  await app.button("Complete").click();
  await app.expectVerdict("magic");
  await app.cell(1, 1).click();
  await page.keyboard.type("4");
  await app.expectVerdict("partial");
  await expect(app.cell(3, 3)).toHaveText("");
  await page.keyboard.type("/0");
  await expect(page.getByRole("alert")).toBeVisible();
});
