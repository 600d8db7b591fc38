import { readFileSync } from "node:fs";
import { PHONE, expect, test } from "./app.js";
import { DURER, advice, enter, start } from "./game.js";

for (const [puzzle, size, verdict] of [
  ["queens", 8, "solved"],
  ["magic", 4, "magic"],
  ["latin", 6, "latin"],
]) {
  test(`a hard ${puzzle} puzzle is the native one, and hints finish it`, async ({ app, page }) => {
    await start(app, `#/${puzzle}/play?size=${size}&level=hard&seed=1`);
    const native = readFileSync(new URL("../data/puzzles-v1-seed-1.txt", import.meta.url), "utf8");
    const [, givens] = native.match(new RegExp(`^${puzzle} ${size} hard (.*)$`, "m"));
    const link = `#/${puzzle}/play?size=${size}&level=hard&seed=1&v=1&givens=${givens}${givens.endsWith(",") ? "&end=1" : ""}`;
    await app.expectLink(link);
    await app.button("Hint").focus();
    while (await app.button("Hint").isEnabled()) await page.keyboard.press("Enter");
    await app.expectVerdict(verdict);
    await app.expectLink(link);
    await app.button("Next puzzle").click();
    await expect(page).toHaveURL(/seed=2/);
    await expect(app.board.locator(":focus")).toHaveCount(1);
  });
}

test("a hint points out a mistake first, and then comes in stages", async ({ app, page }) => {
  await start(app, DURER);
  await app.disclose("Options");
  await page.getByLabel("Show mistakes at once").uncheck();
  await enter(app, 2, 4, "15");
  await expect(app.marked("conflict")).toHaveCount(0);
  for (const said of ["mistake at row 2, column 4", "taken back", "Look at row 2", "34 − 26", "is 8"]) {
    await app.button("Hint").click();
    await expect(advice(page)).toContainText(said);
  }
  await expect(app.cell(2, 4)).toHaveText("8");
});

test("mistakes show at once or on request, the timer hides, and Restart can be undone", async ({
  app,
  page,
}) => {
  await start(app, DURER);
  await enter(app, 2, 4, "7");
  await expect(app.marked("conflict")).toHaveText(["7"]);
  await app.disclose("Options");
  await page.getByLabel("Show mistakes at once").uncheck();
  await expect(app.marked("conflict")).toHaveCount(0);
  await app.button("Check for mistakes").click();
  await expect(app.marked("conflict")).toHaveText(["7"]);

  await expect(page.getByRole("timer")).toHaveText(/^0:(0[1-9]|[1-5]\d)$/);
  await page.getByLabel("Show timer").uncheck();
  await expect(page.locator("[role=timer]")).toHaveText("");

  await app.button("Restart").click();
  await expect(app.cell(2, 4)).toHaveText("");
  await app.button("Undo").click();
  await expect(app.cell(2, 4)).toHaveText("7");
});

test("givens stay, and pencil marks and crosses are only marks", async ({ app, page }) => {
  await start(app, DURER);
  await enter(app, 1, 1, "7");
  await expect(app.cell(1, 1)).toHaveText("16");
  await enter(app, 3, 3, "p715");
  await expect(app.cell(3, 3)).toHaveText("7 15");
  await expect(app.status).toContainText("3 cells to go");
  await start(app, "#/queens/play?size=6&givens=1.2");
  await app.cell(6, 6).focus();
  await page.keyboard.press("x");
  await expect(app.cell(6, 6)).toHaveAccessibleName(/crossed out/);
});

test("a game survives a reload, a second tab and a slip on New game", async ({ app, page, context }) => {
  await start(app, DURER);
  await enter(app, 2, 4, "8");
  await page.reload();
  await expect(app.cell(2, 4)).toHaveText("8");

  const second = new app.constructor(await context.newPage(), app.url);
  await start(second, "#/magic/play");
  await enter(second, 3, 3, "7");
  await expect(app.cell(3, 3)).toHaveText("7");
  await second.page.close();

  await app.button("New game").click();
  await expect(page).not.toHaveURL(app.url + DURER);
  await app.button("Undo").click();
  await expect(app.status).toContainText("1 cell to go");
  await app.button("Puzzle of the day").click();
  await expect(page).toHaveURL(/level=medium&seed=20\d{6}&/);
  await page.reload();
  await app.disclose("Unfinished games");
  await app.button("4×4, easy: 1 to go").click();
  await app.expectLink(DURER);
});

test("a save that cannot be read is reported and left alone", async ({ app, page }) => {
  await start(app, DURER);
  await enter(app, 3, 3, "7");
  await expect(app.status).toContainText("2 cells");
  const key = await page.evaluate(() => Object.keys(localStorage)[0]);
  await app.open("#/magic");
  await page.evaluate((key) => localStorage.setItem(key, "{damaged"), key);
  await page.reload();
  await start(app, DURER);
  await expect(app.alert).toContainText("could not be read");
  await enter(app, 2, 4, "8");
  await page.reload();
  await expect(app.cell(2, 4)).toHaveText("8");
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe("{damaged");
});

test("blocked storage leaves the game playable", async ({ app, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("blocked");
      },
    }),
  );
  await start(app, DURER);
  await expect(app.alert).toContainText("cannot be saved");
  await enter(app, 2, 4, "8");
  await expect(app.status).toContainText("2 cells to go");
});

test("a bad value in a link is still named once the game is dealt", async ({ app }) => {
  await start(app, "#/magic/play?size=99");
  await expect(app.alert).toContainText("from 3 to 6");
});

test("going back to a game by Undo keeps another tab's newer moves", async ({ app, page, context }) => {
  await start(app, DURER);
  await app.button("New game").click();
  await expect(page).not.toHaveURL(app.url + DURER);
  const second = new app.constructor(await context.newPage(), app.url);
  await start(second, DURER);
  await enter(second, 3, 3, "7");
  await expect(second.status).toContainText("2 cells");
  await second.page.close();
  await app.button("Undo").click();
  await app.expectLink(DURER);
  await expect(app.cell(3, 3)).toHaveText("7");
});

test("givens with no single solution are refused", async ({ app }) => {
  await app.open("#/latin/play?givens=1,,,/,,,/,,,/,,,");
  await expect(app.alert).toContainText("more than one");
  await app.open("#/queens/play?size=8&givens=1.1,2.2");
  await expect(app.alert).toContainText("they have none");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tray finishes a magic square", async ({ app }) => {
    await start(app, DURER);
    for (const [row, col, value] of [
      [2, 4, "8"],
      [3, 3, "7"],
      [4, 2, "15"],
    ]) {
      await app.cell(row, col).tap();
      await app.button(value).tap();
    }
    await expect(app.status).toContainText("Solved");
  });
});

for (const [link, pages] of [
  ["#/magic/worksheet?size=6&level=easy&count=12", 3],
  [`#/latin/worksheet?size=12&level=easy&count=7&title=${"Long title ".repeat(7)}`, 4],
  ["#/regions/worksheet?size=7&level=medium&count=7", 3],
  ["#/magic/worksheet?size=4&level=hard&count=12&working=on", 8],
  ["#/magic/worksheet?size=5&level=hard&count=3&working=on", 4],
  ["#/queens/worksheet?size=8&level=hard&count=60", 15],
]) {
  test(`${link.slice(0, 58)} prints on ${pages} pages`, async ({ app, page }) => {
    await app.open(link);
    await expect(app.status).toContainText("then the key", { timeout: 40_000 });
    for (const format of ["A4", "Letter"]) {
      expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(pages);
    }
  });
}
