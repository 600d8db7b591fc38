import { expect, test } from "./app.js";

test("opens on an empty 8×8 board whose top left is dark", async ({ app }) => {
  await app.open();
  await expect(app.board.getByRole("gridcell")).toHaveCount(64);
  await expect(app.cell(1, 1)).toHaveAttribute("data-shade", "dark");
  await expect(app.cell(1, 2)).toHaveAttribute("data-shade", "light");
  await app.expectVerdict("safe");
});

test("clicks place queens, mark threats, and name conflicts", async ({ app, page }) => {
  await app.open();
  await app.cell(1, 1).click();
  await expect(app.marked("threatened")).toHaveCount(21);
  await app.cell(3, 3).click();
  await app.expectVerdict("conflict");
  await expect(app.marked("conflict")).toHaveCount(2);
  await expect(app.status).toContainText("row 1, column 1 and row 3, column 3 share a diagonal");
  await expect(page.locator(".strokes .conflict")).toHaveAttribute("d", "M50 50L250 250");
  await app.expectLink("#/queens?rows=8&cols=8&queens=1.1,3.3");
  await app.disclose("More");
  await page.getByLabel("Highlight attacked squares").uncheck();
  await expect(app.marked("threatened")).toHaveCount(0);
});

test("a removal can solve the board, and 3×3 has no solution", async ({ app }) => {
  await app.open("#/queens?rows=4&cols=4&queens=1.2,2.4,3.1,4.3,1.1");
  await app.cell(1, 1).click();
  await app.expectVerdict("solved");
  await app.open("#/queens?rows=3&cols=3");
  await expect(app.status).toContainText("no solution");
});

test("Clear, Undo and Redo work by button and by key", async ({ app, page }) => {
  await app.open("#/queens?queens=1.1,2.5");
  await app.button("Clear").click();
  await expect(app.marked("queen")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(app.marked("queen")).toHaveCount(2);
  await page.keyboard.press("Control+Shift+Z");
  await expect(app.marked("queen")).toHaveCount(0);
  await app.button("Undo").click();
  await expect(app.marked("queen")).toHaveCount(2);
});

test("a drag is one undo step, and down and up again loses nothing", async ({ app, page }) => {
  await app.open("#/queens?rows=50&cols=8&queens=8.8");
  const { x, y, width, height } = await app.slider("Rows").boundingBox();
  await page.mouse.move(x + width * 0.8, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x, y + height / 2, { steps: 5 });
  await expect(app.board).toHaveAttribute("aria-rowcount", "1");
  await page.mouse.move(x + width, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await app.expectLink("#/queens?rows=99&cols=8&queens=8.8");
  await app.button("Undo").click();
  await app.expectLink("#/queens?rows=50&cols=8&queens=8.8");
  await expect(app.button("Undo")).toBeDisabled();
});

test("copy and download give the same bytes", async ({ app }) => {
  await app.open("#/queens?rows=3&cols=4&queens=1.2,2.4,3.1");
  const text = "██Qu██  \n  ██  Qu\nQu  ██  ";
  expect(await app.downloaded("Download text")).toMatchObject({ name: "queens_3x4.txt", text });
  expect(await app.copied("Copy text")).toBe(text);
  expect(await app.copied("Copy link")).toBe(`${app.url}#/queens?rows=3&cols=4&queens=1.2,2.4,3.1`);
});

test("a slow click takes a queen off a square that did not have the cursor", async ({ app }) => {
  await app.open("#/queens?queens=3.4");
  await app.cell(3, 4).click({ delay: 100 });
  await expect(app.marked("queen")).toHaveCount(0);
});
