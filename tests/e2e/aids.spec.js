// Typing, bookkeeping and hints on Play.
import { PHONE, expect, test } from "./app.js";
import { DURER, advice, enter, start } from "./game.js";

const MAGIC = "#/magic/play?size=4&level=easy&seed=1";
const QUEENS = "#/queens/play?size=8&level=easy&seed=1";
const crosses = (app) => app.board.getByRole("gridcell", { name: /crossed out/ });

async function middle(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("what is typed is entered, or refused aloud", async ({ app, page }) => {
  await start(app, MAGIC);
  await enter(app, 1, 3, "1");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("2");
  await expect(app.cell(1, 3)).toHaveText("2");
  await enter(app, 1, 3, "17");
  await expect(page.locator(".toast")).toContainText("from 1 to 16");
  await expect(app.cell(1, 3)).toHaveText("2");
  for (const keys of ["-3", "1.5"]) {
    await enter(app, 1, 3, keys);
    await expect(app.alert).toContainText("only whole numbers");
    await expect(app.cell(1, 3)).toHaveText("2");
  }
  await enter(app, 2, 1, "p126+14");
  await expect(app.cell(2, 1)).toHaveText("1 2 6 14");
});

test("marks are filled in and tidied, undoably, and lines show what they lack", async ({ app, page }) => {
  await start(app, DURER);
  await expect(page.getByRole("img", { name: "Row 2 lacks 8" })).toHaveText("+8");
  await app.button("Fill in marks").click();
  await expect(app.cell(3, 3)).toHaveText("7 8 15");
  await enter(app, 2, 4, "8");
  await expect(app.cell(3, 3)).toHaveText("7 15");
  await expect(page.getByRole("img", { name: "Row 2 adds up to 34" })).toBeVisible();
  await app.button("Undo").click();
  await expect(app.cell(3, 3)).toHaveText("7 8 15");
  await app.disclose("Options");
  await page.getByLabel("Show what each line lacks").uncheck();
  await expect(page.getByRole("img", { name: /lacks/ })).toHaveCount(0);
});

test("typing goes on after a click on a tool, and Erase brings rubbed marks back", async ({ app, page }) => {
  await start(app, DURER);
  await app.button("Fill in marks").click();
  await app.button("Hint").click();
  await app.button("Hint").click();
  await page.keyboard.type("7");
  await expect(app.cell(2, 4)).toHaveText("7");
  await expect(app.cell(3, 3)).toHaveText("8 15");
  await page.keyboard.press("Backspace");
  await expect(app.cell(3, 3)).toHaveText("7 8 15");
  await page.getByRole("checkbox", { name: "Pencil marks" }).click();
  await page.keyboard.type("87");
  await expect(app.cell(2, 4)).toHaveText("7 8");
});

test("regions: a tap is a cross and two a queen, and a finished board takes no more", async ({ app }) => {
  await start(app, "#/regions/play?map=BABB/BBBC/DBBB/DDBB&queens=1.2");
  await expect(app.status).toContainText("3 queens to go");
  await app.expectLink("#/regions/play?map=BABB/BBBC/DBBB/DDBB");
  await expect(app.cell(2, 3)).toHaveAttribute("data-threatened");
  await expect(app.cell(3, 4)).not.toHaveAttribute("data-threatened");
  await app.cell(2, 4).click();
  await expect(crosses(app)).toHaveCount(1);
  await app.cell(2, 4).click();
  await app.cell(3, 1).dblclick();
  await app.cell(4, 3).dblclick();
  await app.expectVerdict("solved");
  await app.cell(4, 3).click();
  await expect(app.marked("queen")).toHaveCount(4);

  await app.open("#/regions/play?map=AABB/AABB/CCDD/CCDD");
  await expect(app.alert).toContainText("more than one");
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 740, height: 360 } });

  test("the board and the keypad are both in view", async ({ app, page }) => {
    await start(app, "#/magic/play?size=4&level=hard&seed=3");
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".keypad")).toBeInViewport({ ratio: 1 });
  });
});

test("the chosen number is lit wherever it stands", async ({ app, page }) => {
  await start(app, "#/latin/play?givens=1,2,3,4/2,1,4,3/3,4,,/4,,1,");
  await app.cell(1, 3).click();
  await page.mouse.move(0, 0);
  await expect(app.board.locator("[role=gridcell][style*=background]")).toHaveText(["3", "3", "3"]);
});

test("queens: attacks are shaded, a drag crosses out, and taps can go round", async ({ app, page }) => {
  await start(app, QUEENS);
  await expect(app.cell(1, 1)).toHaveAttribute("data-threatened");
  await app.disclose("Options");
  await page.getByLabel("Shade attacked squares").uncheck();
  await expect(app.marked("threatened")).toHaveCount(0);

  const [from, to] = [await middle(app.cell(1, 1)), await middle(app.cell(1, 6))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.move(from.x, from.y);
  await page.mouse.up();
  await expect(crosses(app)).toHaveCount(5);
  await expect(app.marked("queen")).toHaveCount(3);
  await app.button("Undo").click();
  await expect(crosses(app)).toHaveCount(0);

  await page.getByLabel("One tap for a cross").check();
  for (const name of [/crossed out/, /queen/, /empty/]) {
    await app.cell(4, 4).click();
    await expect(app.cell(4, 4)).toHaveAccessibleName(name);
  }
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("a finger's drag crosses squares out, and does not scroll", async ({ app, page, context }) => {
    await start(app, QUEENS);
    const devtools = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", await middle(app.cell(8, 1)));
    for (const row of [7, 6, 4]) await touch("touchMove", await middle(app.cell(row, 1)));
    await touch("touchEnd");
    await expect(crosses(app)).toHaveCount(5);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await app.cell(2, 8).tap();
    await expect(app.cell(2, 8)).toHaveAttribute("data-queen");
  });

  for (const link of [
    "#/magic/play?size=4&level=hard&seed=3",
    "#/magic/play?size=6&level=hard&seed=1",
    "#/queens/play?size=12&level=hard&seed=1",
    "#/latin/play?size=9&level=hard&seed=1",
    "#/regions/play?size=9&level=medium&seed=1",
  ]) {
    test(`the board and the hint stay in view, and the tools keep still: ${link}`, async ({ app, page }) => {
      await start(app, link);
      const places = () =>
        page.locator(".game button").evaluateAll((all) => all.map((at) => at.getBoundingClientRect().y));
      const [place, finger] = [await places(), await middle(app.button("Hint"))];
      await expect(app.button("Restart")).toBeInViewport({ ratio: 1 });
      for (let press = 0; press < 12; press++) {
        const before = await advice(page).textContent();
        await page.touchscreen.tap(finger.x, finger.y);
        await expect(advice(page)).not.toHaveText(before);
        await expect(advice(page)).toBeInViewport({ ratio: 1 });
        await expect(app.board).toBeInViewport({ ratio: 1 });
        expect(await places()).toEqual(place);
      }
    });
  }

  test("marks are legible, and the keypad is an even grid", async ({ app, page }) => {
    await start(app, "#/latin/play?size=9&level=easy&seed=1");
    await app.button("Fill in marks").tap();
    await expect(page.locator(".notes").first()).toHaveCSS("font-size", "11px");
    const keys = await page
      .locator(".keypad button")
      .evaluateAll((all) => all.map((key) => key.getBoundingClientRect()));
    expect(new Set(keys.map((key) => Math.round(key.width))).size).toBe(1);
    expect(new Set(keys.map((key) => key.x)).size).toBe(keys.length / 2);
  });
});
