// Check's one card, the assignment's form, and what a refusal leaves.

import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "./app.js";
import { ROOT } from "./server.js";

const box = (page) => page.getByRole("textbox", { name: "Paste a grid" });
const card = (page) => page.locator("[data-outcome]");
const expectOutcome = (page, outcome) => expect(card(page)).toHaveAttribute("data-outcome", outcome);

test("one card has the outcome of the whole input, and then the cause", async ({ app, page }) => {
  await app.open("#/magic/check?compare=on");
  await box(page).fill("8 1 6\n3 5 7\n4 9 2");
  await expectOutcome(page, "pass");
  await expect(card(page)).toContainText("no magic number was found");
  await box(page).fill("8 1 6\n3 5 7\n4 9 2\nSum = 14");
  await expectOutcome(page, "fail");
  await expect(card(page)).toHaveAttribute("data-mistakes", "claim");
  await expect(page.locator(".verdict")).toHaveCount(1);
  await app.open("#/magic/check?grid=8,1,/,,/,,");
  await expectOutcome(page, "unfinished");
  await app.open("#/queens/check?compare=on");
  await box(page).fill("2 4 1 3\n1 2 3 4");
  await page.getByRole("button", { name: /^Board 1/ }).click();
  await app.expectVerdict("solved");
  await expect(page.locator("[data-outcome=fail][data-match=no] .verdict.bad")).toContainText("1 of 2 match");
});

test("a doubt has no verdict until a reading is chosen", async ({ app, page }) => {
  await app.open("#/queens/check");
  await box(page).fill(". Q . . . .\n. . . Q . .\n. . . . . Q\nQ . . . . .\n. . Q . . .");
  await page.reload();
  await expectOutcome(page, "unsure");
  await app.expectVerdict("unread");
  await expect(app.alert).toContainText("5×6");
  await page.locator(".reading button").first().click();
  await page.reload();
  await expectOutcome(page, "pass");
});

test("the form sets the assignment, and its link carries it", async ({ app, page }) => {
  await app.open("#/magic/check?compare=on");
  await box(page).fill("4 3 8\n9 5 1\n2 7 6");
  await expectOutcome(page, "fail");
  await app.disclose("What was asked for");
  await page.getByLabel("Expected square").selectOption("1 on the right, moving down and right");
  await expectOutcome(page, "pass");
  await page.getByLabel("The magic number must be printed").check();
  await expectOutcome(page, "fail");
  await app.disclose("Set it for a class");
  const link = "#/magic/check?compare=on&expect-turn=right&expect-sum=on";
  expect(await app.copied("Copy assignment link")).toBe(app.url + link);
});

test("the missing solutions can be stepped through", async ({ app, page }) => {
  await app.open("#/queens/check");
  await box(page).fill("2 4 6 1 3 5\n3 6 2 5 1 4");
  await expect(page.locator(".missing")).toContainText("1.4, 2.1, 3.5");
  await app.button("Next missing").click();
  await expect(page.locator(".missing")).toContainText("1.5, 2.3, 3.1");
});

test("one pasted number fills the chosen cell", async ({ app, page }) => {
  await app.open("#/magic/check?grid=8,1,6/3,,7/4,9,2");
  await app.cell(2, 2).click();
  await page.evaluate(() => navigator.clipboard.writeText("5\n"));
  await page.keyboard.press("Control+v");
  await app.expectLink("#/magic/check?grid=8,1,6/3,5,7/4,9,2");
});

test("no marks stay while a field is refused", async ({ app, page }) => {
  await app.open("#/queens/check?compare=on");
  await box(page).fill("2 4 1 3\n3 1 4 2");
  await expectOutcome(page, "pass");
  await app.disclose("What was asked for");
  await app.field("Expected order").fill("400");
  await expectOutcome(page, "unread");
  await expect(page.locator("[data-match], [data-boards]")).toHaveCount(0);
});

test("a long text outlives the reload that a failed worker advises", async ({ app, page }) => {
  await page.route("**/solver.js*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "postMessage('old')" }),
  );
  await app.open("#/queens/check");
  const text = "2 4 1 3\n".repeat(1200);
  await box(page).fill(text);
  await expect(app.alert).toContainText("Reload");
  await page.unrouteAll();
  await page.reload();
  await expect(box(page)).toHaveValue(text);
  await expect(page.locator("[data-boards]")).toHaveAttribute("data-boards", "1200");
});

test("a huge file in a folder costs only its own row", async ({ app, page }, info) => {
  const folder = info.outputPath("class");
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/ada.txt`, "8 1 6\n3 5 7\n4 9 2");
  for (const name of ["bo.txt", "cy.mp4"]) writeFileSync(`${folder}/${name}`, Buffer.alloc(106e6, "1"));
  await app.open("#/magic/check");
  await page.getByLabel("A folder").setInputFiles(folder);
  await expect(app.alert).toContainText("bo.txt: It is over 10 MB");
  await expect(page.locator("[data-board-verdict=magic]")).toHaveCount(1);
});

test("a class has a row for each student, and source gets the command", async ({ app, page }) => {
  await app.open("#/latin/check?compare=on&expect-files=latin_square_5_2.txt,latin_square_12_7.txt");
  const files = page.getByLabel("Open a file");
  await files.setInputFiles(`${ROOT}/tests/data/classes/d2l.zip`);
  const students = page.getByRole("list", { name: "Students" }).getByRole("listitem");
  await expect(students).toHaveCount(13);
  await expect(students.first()).toContainText("Handed in: output.pdf.");
  await expect(students.last()).toHaveAttribute("data-status", "pass");
  expect((await app.downloaded("Download grades")).text).toContain('"Student 12",3012,pass,100,100,');

  await app.open("#/magic/check");
  await files.setInputFiles(`${ROOT}/tests/data/sources/magic.zip`);
  await expect(page.getByText("quadrille mark magic class.zip")).toBeVisible();
});
