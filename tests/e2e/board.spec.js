import { PHONE, expect, test } from "./app.js";

test("the keyboard reaches every corner of 99×99, through one tab stop", async ({ app, page }) => {
  await app.open("#/queens?rows=99&cols=99");
  expect(await app.board.getByRole("gridcell").count()).toBeLessThan(1200);
  await app.cell(1, 1).focus();
  for (const key of ["Control+End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(app.cell(98, 99)).toBeFocused();
  await expect(app.cell(98, 99)).toBeInViewport({ ratio: 1 });
  await expect(app.cell(98, 99)).toHaveAccessibleName("Row 98, column 99: queen");
  for (const key of ["Home", "PageUp", "Space"]) await page.keyboard.press(key);
  await app.expectLink("#/queens?rows=99&cols=99&queens=88.1,98.99");
  await expect(app.board.locator('[tabindex="0"]')).toHaveCount(1);
});

test("the focus survives a scroll and a smaller board", async ({ app, page }) => {
  await app.open("#/queens?rows=8&cols=8");
  await app.field("Rows").fill("99");
  await app.cell(15, 2).click();
  await page.mouse.wheel(0, 5000);
  await expect(app.cell(99, 1)).toBeInViewport();
  await expect(app.cell(15, 2)).toBeFocused();
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(app.cell(8, 2)).toBeFocused();
});

test("the map of a large board moves the view", async ({ app, page }) => {
  await app.open("#/latin?order=99");
  await page.locator(".minimap").click({ position: { x: 97, y: 97 } });
  await expect(app.cell(99, 99)).toHaveText("98");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap places a queen, and a swipe or a pinch does not", async ({ app, page, context }) => {
    await app.open("#/queens?rows=40&cols=40");
    await app.cell(2, 2).tap();
    const { x, y } = await app.cell(6, 7).boundingBox();
    const touch = await context.newCDPSession(page);
    const send = (type, ...touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", { x, y });
    for (let step = 1; step <= 8; step++) await send("touchMove", { x, y: y - 20 * step });
    await send("touchEnd");
    await expect
      .poll(() => page.locator(".scroller").evaluate((frame) => frame.scrollTop))
      .toBeGreaterThan(0);
    await send("touchStart", { x, y, id: 0 }, { x: x + 30, y, id: 1 });
    await send("touchMove", { x: x - 40, y, id: 0 }, { x: x + 70, y, id: 1 });
    await send("touchEnd");
    await app.expectLink("#/queens?rows=40&cols=40&queens=2.2");
  });

  for (const link of ["#/queens?rows=99&cols=99", "#/magic?order=99", "#/latin?order=12"]) {
    test(`${link} does not scroll the page sideways`, async ({ app, page }) => {
      await app.open(link);
      expect((await app.cell(1, 1).boundingBox()).width).toBeGreaterThanOrEqual(24);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });
  }
});

test("a click restyles only the cells that it changes", async ({ app, page, browser }) => {
  await app.open("#/queens?rows=99&cols=99&queens=1.1");
  await app.cell(2, 3).hover();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await app.cell(2, 3).click();
  await expect(app.cell(9, 3)).toHaveAttribute("data-threatened");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const restyled = traceEvents
    .filter(({ name }) => name === "UpdateLayoutTree")
    .map(({ args }) => args.elementCount);
  expect(Math.max(...restyled)).toBeGreaterThan(20);
  expect(Math.max(...restyled)).toBeLessThan((await app.board.getByRole("gridcell").count()) / 2);
});
