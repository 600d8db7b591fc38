// From the method to the loop.
import { expect, test } from "./app.js";

const lit = (page) => page.getByRole("list", { name: "Pseudocode" }).locator("[aria-current]");
const variables = (page) => page.getByRole("list", { name: "Variables" }).getByRole("listitem");

test("the Siamese loop is one press away, and works out the wrap", async ({ app, page }) => {
  await app.open("#/magic?order=5&step=1");
  await expect(lit(page)).toHaveCount(0);
  await app.button("The loop").click();
  await app.button("Step forward").click();
  await expect(lit(page)).toContainText("(0 − 1 + 5) % 5 = 4");
  await expect(variables(page)).toHaveText(["n = 5", "number = 2", "row = 4", "col = 3"]);
  await page.getByLabel("Label the board from 0").check();
  await expect(page.locator(".margin.top")).toHaveText("01234");
  await app.expectLink("#/magic?order=5&step=2&loop=on&zero=on");
  await expect(app.cell(5, 4)).toHaveText("2");
});

test("the cyclic square goes cell by cell, and a link's step counts rows", async ({ app, page }) => {
  await app.open("#/latin?order=4&first=2&step=1&loop=on");
  await expect(app.board.getByText(/\d/)).toHaveCount(4);
  for (let step = 0; step < 3; step++) await app.button("Step forward").click();
  await expect(lit(page)).toContainText("4 % 4 + 1 = 1");
  await app.expectLink("#/latin?order=4&first=2&step=1&cells=3&loop=on");
  expect((await app.downloaded("Download text")).name).toBe("latin_square_4_2_unfinished.txt");
  await app.button("Last step").click();
  expect((await app.downloaded("Download text")).name).toBe("latin_square_4_2.txt");
});

test("the queens on Build are tested pair by pair", async ({ app, page }) => {
  await app.open("#/queens?queens=1.1,2.5,4.4");
  await app.link("See the loop that tests for safety").click();
  await app.slider("Step").fill("6");
  await expect(lit(page)).toContainText("3 = 3");
  await expect(app.marked("conflict")).toHaveCount(2);
  await app.cell(4, 4).click();
  await expect(app.slider("Step")).toHaveValue("0");
  await app.button("Last step").click();
  await expect(lit(page)).toHaveText("answer “safe”");
});

test("a diagnosis leads to the line that went wrong, until the step changes", async ({ app, page }) => {
  await app.open("#/latin/check?compare=on&expect-first=1");
  await page.getByRole("textbox", { name: "Paste a grid" }).fill(" 1  2  3\n 2  3  4\n 3  4  5");
  await app.link("See that step in the loop").click();
  await expect(page.locator(".suspect")).toContainText("number = count % n + 1");
  await expect(app.marked("current")).toHaveText("1");
  await app.button("Step forward").click();
  await expect(page.locator(".suspect")).toHaveCount(0);
});
