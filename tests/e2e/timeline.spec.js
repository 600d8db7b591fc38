import { expect, test } from "./app.js";

const sentence = (page) => page.locator(".sentence");

test("the Siamese walk is told step by step, by button and by key", async ({ app, page }) => {
  await app.open("#/magic?order=3&step=3");
  await app.expectVerdict("partial");
  await expect(sentence(page)).toContainText("wraps round to the left");
  await app.button("Step forward").click();
  await expect(sentence(page)).toHaveText("Up and right is taken by 1, so 4 goes below 3.");
  await page.keyboard.press("ArrowRight");
  await app.expectLink("#/magic?order=3&step=5");
  await page.getByLabel("Speed").selectOption("20 a second");
  await app.button("Play").click();
  await app.expectVerdict("magic");
  await expect(app.button("Play")).toBeVisible();
});

test("a large board follows the step", async ({ app }) => {
  await app.open("#/magic?order=99&step=2");
  await expect(app.marked("current")).toBeInViewport();
  await app.slider("Step").fill("5000");
  await expect(app.marked("current")).toHaveText("5000");
  await expect(app.marked("current")).toBeInViewport();
});

test("Strachey's swaps are in the link", async ({ app, page }) => {
  await app.open("#/magic?order=6&step=36");
  await app.expectVerdict("magic");
  await app.button("Step back").click();
  await app.expectLink("#/magic?order=6&step=36&swaps=2");
  await page.reload();
  await expect(sentence(page)).toContainText("Swap");
});

test("other numbers, a wanted sum and a turn", async ({ app, page }) => {
  await app.open("#/magic?order=3&start=-4&by=2");
  await expect(app.status).toHaveAttribute("data-constant", "12");
  await app.field("Wanted sum").fill("20");
  await expect(app.alert).toContainText("multiple of 3. Try 18 or 21");
  await app.field("Wanted sum").fill("30");
  await page.getByLabel("Turn").selectOption("Rotate right");
  expect(await app.copied("Copy text")).toBe(" 8  6 16\n18 10  2\n 4 14 12");
  await app.link("Split it into two Latin squares").click();
  await expect(app.cell(1, 1)).toHaveText("2,1");
});

test("a Latin row is the shift of the one above", async ({ app, page }) => {
  await app.open("#/latin?order=3&first=2&step=2&symbols=a,b,c");
  await expect(sentence(page)).toContainText("b wraps round");
  expect(await app.copied("Copy text")).toBe(" b  c  a\n c  a  b\n .  .  .");
});

test("a random square of order 99 arrives, and order 6 has no pair", async ({ app }) => {
  await app.open("#/latin?order=99&kind=random&seed=42");
  await app.expectVerdict("latin");
  await app.open("#/latin?order=6&kind=orthogonal");
  await expect(app.alert).toContainText("36 officers");
  await app.slider("Order").fill("10");
  await expect(app.status).toContainText("all 100 pairs");
});

test("the search rejects, skips to solutions, and can be stopped", async ({ app, page }) => {
  await app.open("#/queens/search?rows=6&cols=6&step=4");
  await expect(sentence(page)).toContainText("the queen at row 1, column 1 attacks it");
  await app.button("Skip to the next solution").click();
  await app.expectVerdict("solved");
  await app.open("#/queens/search?rows=99&cols=99");
  await app.button("Skip to the next solution").click();
  await app.button("Cancel").click();
  await expect(app.button("Cancel")).toBeDisabled();
});

test("a magic square is shaded by value, and its path is drawn", async ({ app, page }) => {
  await app.open("#/magic?order=3");
  await app.disclose("More");
  await page.getByLabel("Shade by value").check();
  await page.getByLabel("Draw the path").check();
  await app.expectLink("#/magic?order=3&shade=on&path=on");
  const path = "M150 50L250 250L50 150L50 250L150 150L250 50L250 150L50 50L150 250";
  await expect(page.locator(".strokes .path")).toHaveAttribute("d", path);
  const strength = (cell) => cell.evaluate(({ style }) => parseFloat(style.backgroundColor.split(",")[3]));
  expect(await strength(app.cell(3, 2))).toBeGreaterThan(await strength(app.cell(1, 2)));
});
