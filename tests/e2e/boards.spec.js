// Check with several boards, a diagnosis, and a class's files.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { expect, test } from "./app.js";

const data = (name) => fileURLToPath(new URL(`../data/${name}`, import.meta.url));
const box = (page) => page.getByRole("textbox", { name: "Paste a grid" });
const open = (page, files) => page.getByLabel("Open a file").setInputFiles(files);
const verdicts = (page) =>
  page.locator("[data-board-verdict]").evaluateAll((all) => all.map((item) => item.dataset.boardVerdict));
const paste = (target, text) =>
  target.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

test("several boards are listed, and the first fault is on the board", async ({ app, page }) => {
  await app.open("#/queens/check");
  await box(page).fill("2 4 1 3\n1 2 3 4\n2 4 1 3");
  await app.expectVerdict("conflict");
  expect(await verdicts(page)).toEqual(["solved", "conflict", "solved"]);
  const list = page.locator("[data-boards='3'][data-repeats='1'][data-missing='1']");
  await expect(list).toContainText("Board 3 repeats board 1. 1 of the 2 is missing.");
  await page.getByRole("button", { name: /^Board 3/ }).click();
  await app.expectVerdict("solved");
  await app.link("Show a missing one").click();
  await app.expectLink("#/queens?rows=4&cols=4&queens=1.3,2.1,3.4,4.2");
});

test("lines that are left over are shown, and the person chooses", async ({ app, page }) => {
  await app.open("#/magic/check");
  await box(page).fill("Mine\n8 1 6\n3 5 7\n4 9 2\n\n2 7 6\n9 5 1");
  await app.expectVerdict("unread");
  await expect(app.alert).toContainText("Lines 6 to 7");
  await expect(page.locator(".lines .used code")).toHaveText(["8 1 6", "3 5 7", "4 9 2"]);
  await expect(page.locator(".lines .unread code")).toHaveText(["2 7 6", "9 5 1"]);
  await app.button("Leave those lines out").click();
  await app.expectVerdict("magic");
  await app.field("From line").fill("5");
  await app.expectVerdict("unread");
  await app.field("From line").fill("");
  await app.field("To line").fill("4");
  await app.expectVerdict("magic");
  await page.reload();
  await app.expectVerdict("magic");
});

test("a paste on the board is read, and a long one stays out of the box", async ({ app, page }) => {
  await app.open("#/queens/check");
  await app.cell(1, 1).focus();
  await page.evaluate(() => navigator.clipboard.writeText("2 4 1 3"));
  await page.keyboard.press("Control+v");
  await app.expectVerdict("solved");
  await paste(box(page), ". Q . .\n. . . Q\nQ . . .\n. . Q .\n\n".repeat(6000));
  await expect(page.locator("[data-boards]")).toHaveAttribute("data-boards", "6000", { timeout: 40_000 });
  await expect(box(page)).toHaveValue("");
  await app.expectLink("#/queens/check?rows=4&cols=4&queens=1.2,2.4,3.1,4.3");
});

test("squares are found orthogonal or not, and a plan gets its tables", async ({ app, page }) => {
  await app.open("#/latin?order=4&kind=orthogonal");
  const pair = await app.copied("Copy text");
  await app.open("#/latin/check");
  await box(page).fill(pair);
  await expect(page.locator("[data-orthogonal=yes]")).toHaveAttribute("data-verdict", "latin");
  await box(page).fill("1 2 3\n2 3 1\n3 1 2\n\nA B C\nB C A\nC A B");
  await expect(page.locator("[data-orthogonal]")).toHaveAttribute("data-orthogonal", "no");
  await expect(app.status).toContainText("Not balanced for carry-over");
  await open(page, data("experiment-abc-12-7.csv"));
  await app.expectVerdict("balanced");
  await expect(page.getByRole("table")).toHaveCount(2);
});

test("the match is the headline, with the move drawn and a way to that step", async ({ app, page }) => {
  await app.open("#/magic/check?compare=on");
  await box(page).fill(readFileSync(data("mistakes/magic-08.txt"), "utf8"));
  const match = page.locator("[data-match=no][data-mistakes=blocked]");
  await expect(match).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".strokes .conflict")).toHaveAttribute("d", /^M/);
  await app.link("See that step in the loop").click();
  await app.expectLink("#/magic?order=7&step=8&loop=on&line=9");
  await page.goBack();
  await open(page, data("mistakes/magic-24.txt"));
  await expect(page.locator("[data-mistakes=crash]")).toContainText("index -1");
  await app.open("#/latin/check?compare=on");
  await open(page, data("mistakes/latin_square_5_2.txt"));
  await expect(page.locator("[data-mistakes=first] .headline")).toBeInViewport({ ratio: 1 });
});

test("a class's zip is marked, with the faults on top", async ({ app, page }) => {
  await app.open("#/latin/check?compare=on");
  await open(page, data("mistakes/class.zip"));
  await expect(page.locator("[data-boards='40']")).toContainText("Skipped 42");
  await expect(page.locator("[data-match=no]")).toContainText("20 of 40 match");
  const tops = (selector) => page.locator(selector).evaluateAll((all) => all.map((item) => item.offsetTop));
  expect(Math.max(...(await tops(".boards .wrong")))).toBeLessThan(
    Math.min(...(await tops(".boards li:not(.wrong)"))),
  );
  expect((await app.downloaded("Download marks")).text.split("\n")).toHaveLength(83);

  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await open(page, [file("<b>a.txt", "1 2\n2 1"), file("b.txt", "1 2 3\n2"), file("c.txt", "1 1\n2 2")]);
  await expect.poll(() => verdicts(page)).toEqual(["latin", "unread", "not-latin"]);
  await expect(page.locator(".boards")).toContainText("<b>a.txt");
  await page.getByLabel("A folder").setInputFiles(data("pasted"));
  await expect(page.locator(".boards")).toContainText("pasted/latin-minizinc.txt");
});

test("the test driver downloads, and its output is diagnosed", async ({ app, page }) => {
  await app.open("#/queens/check");
  const { name, text } = await app.downloaded("Download test driver");
  expect([name, text.includes('"3x6 0,0 2,5"')]).toEqual(["QueensCheck.java", true]);
  const trial = (number, queens, board) => `case ${number}: 2x2 ${queens}\nboard:\n${board}\nallQueensSafe: `;
  await box(page).fill(
    `${trial(1, "0,0 1,1", "Qu  \n  Qu")}false\n${trial(2, "0,1 1,0", "██Qu\nQu██")}true\nQueensCheck done: 2 cases`,
  );
  await expect(page.locator("[data-mistakes=claim]")).toContainText("share only a rising diagonal");
});

test("a link or an edit never turns a student's mistake into a match", async ({ app, page }) => {
  await app.open("#/latin/check?compare=on");
  await box(page).fill("1 2\n2 1");
  await open(page, data("mistakes/class.zip"));
  await expect(page.locator("[data-boards='40']")).toBeVisible();
  await expect(box(page)).toHaveValue(/1 +2 +3 +4 +5/);
  await expect(page.getByText("The link holds only the file that is shown.")).toBeVisible();
  await expect(page).toHaveURL(/name=/);
  await page.reload();
  await expect(page.locator("[data-match=no]")).toHaveAttribute("data-mistakes", "first");
  await box(page).press("Control+End");
  await box(page).press("Enter");
  await expect(page).toHaveURL(/name=.*%0A$/);
  await expect(page.locator("[data-match=no]")).toHaveAttribute("data-mistakes", "first");
});

test("the chosen board outlives a reload, and a change to it says what became of the others", async ({
  app,
  page,
}) => {
  await app.open("#/queens/check");
  await box(page).fill("2 4 1 3\n1 2 3 4\n3 1 4 2");
  await page.getByRole("button", { name: "Board 3" }).click();
  await expect(page).toHaveURL(/queens=1\.3/);
  await page.reload();
  await app.expectVerdict("solved");
  await app.cell(1, 3).click();
  await expect(page.getByText("Undo brings back the others.")).toBeVisible();
  await app.button("Undo").click();
  await expect(page.locator("[data-boards='3']")).toBeVisible();
});
