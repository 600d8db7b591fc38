import { createHash } from "node:crypto";
import { expect, test } from "./app.js";

test("a magic square shows its constant and its real sums", async ({ app, page }) => {
  await app.open("#/magic?order=3");
  await expect(app.board.getByRole("gridcell")).toHaveText("8 1 6 3 5 7 4 9 2".split(" "));
  await app.expectVerdict("magic");
  await expect(app.status).toHaveAttribute("data-constant", "15");
  await expect(page.getByRole("img", { name: /adds up to 15$/ })).toHaveCount(8);
  await page.getByRole("img", { name: "Row 2" }).hover();
  await expect(app.marked("lit")).toHaveText(["3", "5", "7"]);
  await app.slider("Order").press("End");
  await expect(app.status).toHaveAttribute("data-constant", "485199");
});

test("a Latin square downloads byte for byte, and lights twins", async ({ app }) => {
  await app.open("#/latin");
  await app.slider("Order").fill("12");
  await app.slider("First number").fill("7");
  const { name, bytes } = await app.downloaded("Download text");
  expect(name).toBe("latin_square_12_7.txt");
  expect(createHash("sha256").update(bytes).digest("hex")).toBe(
    "ec003d720079421f61b445409e11ee16c2efb6420d595ec7d68d8203d501fbb8",
  );
  await app.cell(1, 1).hover();
  await expect(app.marked("lit")).toHaveText(Array(12).fill("7"));
});

test("a bad number is refused, and the last good square stays", async ({ app, page }) => {
  await app.open("#/latin?order=5&first=2");
  for (const typed of ["150", "2", "4.5", "", "-3"]) {
    await app.field("Order").clear();
    await app.field("Order").pressSequentially(typed);
    await page.keyboard.press("Enter");
    await expect(app.alert).toContainText("from 3 to 99");
    await expect(app.board).toHaveAttribute("aria-rowcount", "5");
  }
  await app.field("Order").clear();
  await page.keyboard.type("1");
  await expect(app.alert).toHaveCount(0);
  await page.keyboard.type("2");
  await app.expectLink("#/latin?order=12&first=2");
});

test("a bad link is named, and the page stays usable", async ({ app }) => {
  await app.open("#/magic?order=7");
  await app.open("#/magic?order=<b>x</b>&unknown=1");
  await expect(app.alert).toContainText("3 to 99, not “<b>x</b>”");
  await expect(app.board).toHaveAttribute("aria-rowcount", "7");
  await app.slider("Order").fill("9");
  await expect(app.alert).toHaveCount(0);
  await app.open("#/queens?queens=1.1,9.9");
  await expect(app.alert).toContainText("9.9");
  await expect(app.marked("queen")).toHaveCount(1);
  await app.open("#/nowhere");
  await expect(app.alert).toContainText("nowhere");
});

test("Back moves between pages, not moves, and a reload shows the same", async ({ app, page }) => {
  await app.open();
  await app.cell(1, 1).click();
  await app.cell(2, 3).click();
  await app.link("Magic").click();
  await app.expectVerdict("magic");
  await page.goBack();
  await expect(app.marked("queen")).toHaveCount(2);
  await page.reload();
  await expect(app.marked("queen")).toHaveCount(2);
});

test("the link catches up after a long drag", async ({ app }) => {
  await app.open("#/latin");
  await app.slider("Order").evaluate(async (slider) => {
    for (let step = 0; step <= 400; step++) {
      slider.value = 3 + (step % 9);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((next) => setTimeout(next));
    }
  });
  await app.expectLink("#/latin?order=7&first=1");
});

test("a chosen theme is kept", async ({ app, page }) => {
  await app.open();
  await app.button("Switch theme").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});
