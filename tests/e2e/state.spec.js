// What is shown and saved is about what was given, and leaving a page loses nothing.

import { expect, test } from "./app.js";

const box = (page) => page.getByRole("textbox", { name: "Paste a grid" });
const answer = (page) => page.locator(".answer");
const DURER = "#/magic/play?size=4&level=easy&seed=1&v=1&givens=16,3,2,13/5,10,11,/9,6,,12/4,,14,1";

async function type(app, name, text) {
  await app.field(name).clear();
  await app.field(name).pressSequentially(text);
  await app.page.keyboard.press("Tab");
}

async function expectDisabled(app, ...names) {
  for (const name of names) await expect(await app.shared(name), name).toBeDisabled();
}

test("a change of tab makes no request, and keeps the masthead", async ({ app, page }) => {
  await app.open();
  const masthead = await page.locator("header.masthead").elementHandle();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  for (const name of ["Magic", "Check", "Latin", "Experiment", "Queens"]) {
    await app.link(name).click();
    await expect(app.link(name)).toHaveAttribute("aria-current", "page");
  }
  expect(requests).toEqual([]);
  expect(await masthead.evaluate((element) => element.isConnected)).toBe(true);
  await expect(page.locator("link[rel=stylesheet]")).toHaveCount(1);
});

test("Undo outlives a change of tab, and takes back a link", async ({ app }) => {
  await app.open("#/queens?queens=1.1,2.5");
  await app.button("Clear").click();
  await app.link("Magic").click();
  await app.link("Queens").click();
  await app.button("Undo").click();
  await app.expectLink("#/queens?rows=8&cols=8&queens=1.1,2.5");
  await app.open("#/queens/search?rows=4&cols=4&step=2");
  await app.link("Go on from here by hand").click();
  await expect(app.marked("queen")).toHaveCount(1);
  await app.button("Undo").click();
  await app.expectLink("#/queens?rows=8&cols=8&queens=1.1,2.5");
});

test("pasted text outlives a change of tab", async ({ app, page }) => {
  const text = `${"My own program says hello.\n".repeat(20)}[[8, 1, 6], [3, 5, 7], [4, 9, 2]]`;
  await app.open("#/magic/check");
  await box(page).fill(text);
  await app.expectVerdict("magic");
  await app.link("Build").click();
  await app.link("Check").click();
  await expect(box(page)).toHaveValue(text);
  await app.expectVerdict("magic");
});

test("a game that cannot be saved outlives a change of tab", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await app.open(DURER);
  await expect(app.status).toContainText("3 cells");
  await app.cell(2, 4).click();
  await page.keyboard.type("8");
  await app.link("Build").click();
  await app.link("Play").click();
  await expect(app.cell(2, 4)).toHaveText("8");
  await app.button("Undo").click();
  await expect(app.cell(2, 4)).toHaveText("");
});

test("a refused list, paste, file or order leaves nothing to judge or save", async ({ app, page }) => {
  await app.open("#/latin/experiment");
  await page.getByRole("textbox", { name: "Conditions" }).pressSequentially("\nB");
  await app.expectVerdict("unread");
  await expectDisabled(app, "Download CSV", "Long format", "Copy the sentence");
  await expect(page.getByRole("table")).toHaveCount(0);

  await app.open("#/magic/check?grid=8,1,6/3,5,7/4,9,2");
  await box(page).fill("8 1 6\n3 5\n4 9 2");
  await app.expectVerdict("unread");
  await expectDisabled(app, "Complete", "Count", "Copy text", "Download text");
  await app.button("Undo").click();
  await app.expectVerdict("magic");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.pdf", mimeType: "application/pdf", buffer: Buffer.from("%PDF-1.7") });
  await app.expectVerdict("unread");
  await expect(app.alert).toContainText("a.pdf: This is a PDF");

  await app.open("#/latin?order=6&kind=orthogonal");
  await app.disclose("More");
  await expectDisabled(app, "Download text", "Check this");
});

test("a refused first number is taken once the order allows it", async ({ app }) => {
  await app.open("#/latin?order=5");
  await type(app, "First number", "7");
  await expect(app.alert).toContainText("1 to 5");
  await expectDisabled(app, "Download text");
  await type(app, "Order", "12");
  await expect(app.alert).toHaveCount(0);
  expect((await app.downloaded("Download text")).name).toBe("latin_square_12_7.txt");
});

test("a refused number leaves no trace of the digits on the way to it", async ({ app }) => {
  await app.open("#/magic?order=5&by=2");
  await type(app, "Wanted sum", "101");
  await expect(app.alert).toContainText("multiple of 5");
  await expect(app.status).toHaveAttribute("data-constant", "125");

  await app.open("#/queens/search?rows=6&cols=6&step=40");
  await type(app, "Rows", "120");
  await expect(app.alert).toContainText("1 to 99");
  await app.expectLink("#/queens/search?rows=6&cols=6&step=40");
});

test("the wanted sum is named when it is missed, and goes with Clear", async ({ app, page }) => {
  await app.open("#/magic/check?grid=8,1,6/3,5,7/4,9,2");
  await type(app, "Wanted sum", "1xy");
  await expect(app.alert).toContainText("1xy");
  await app.expectVerdict("unread");
  await type(app, "Wanted sum", "18");
  await expect(app.status).toContainText("adds up to 15, but the wanted sum is 18");
  await app.button("Clear").click();
  await expect(app.field("Wanted sum")).toHaveValue("");
  await box(page).fill("4 9 2\n3 5 7\n8 1 6");
  await app.expectVerdict("magic");
});

test("a playing timeline never undoes a navigation", async ({ app, page }) => {
  await app.open("#/latin");
  for (let turn = 0; turn < 6; turn++) {
    await app.open("#/magic?order=61&step=1");
    await page.getByLabel("Speed").selectOption("200 a second");
    await app.button("Play").click();
    await expect(page.locator(".timeline .note")).toContainText(/Step \d\d/);
    await (turn % 2 ? page.goBack() : app.link("Latin").click());
    await app.expectVerdict("latin");
    await expect(app.link("Magic")).toHaveAttribute("href", /step=\d\d/);
  }
});

test("a rewrite of the link gives way to a navigation that has begun", async ({ app, page }) => {
  await app.open();
  await app.cell(1, 1).evaluate((cell) => {
    cell.click();
    location.hash = "#/magic";
  });
  await app.expectVerdict("magic");
  await page.goBack();
  await expect(app.marked("queen")).toHaveCount(1);
});

test("the solver's buttons all work from the person's own givens", async ({ app, page }) => {
  await app.open("#/queens?queens=1.1");
  await app.button("Complete").dblclick();
  await app.expectVerdict("solved");
  await app.button("Complete").click();
  await expect(answer(page)).toContainText("What was added is marked");
  await expect(app.marked("given")).toHaveCount(1);
  await app.button("Count").click();
  await expect(answer(page)).toHaveAttribute("data-count", "4");
  await app.button("Browse").click();
  await expect(answer(page)).toContainText("Solution 1 of 4");

  await app.open("#/latin/check?grid=1,2,/,,3/,,");
  await app.button("Browse").click();
  await expect(answer(page)).toContainText("cannot be completed");
  await app.open(`#/latin/check?grid=${Array(12).fill(",".repeat(11)).join("/")}`);
  await app.button("Count").click();
  await expect(answer(page)).toContainText("too many solutions to count");
});

test("a toast does not come back, and links are read kindly", async ({ app, page }) => {
  await app.open();
  await app.copied("Copy link");
  await expect(page.locator(".toast")).toContainText("copied");
  for (const link of ["#/Magic", "#/#/magic"]) {
    await app.open("#/latin");
    await app.open(link);
    await app.expectVerdict("magic");
    await expect(app.alert).toHaveCount(0);
    await expect(page.locator(".toast")).toBeEmpty();
  }
});

test("a seed for a later generator is not dealt as if it were ours", async ({ app }) => {
  await app.open("#/latin/play?size=4&level=easy&seed=1&v=2");
  await expect(app.alert).toContainText("“v” must be 1");
  await expect(app.status).toContainText("No game yet");
  await app.button("New game").click();
  await expect(app.status).toContainText("to go");
  await expect(app.alert).toHaveCount(0);
});
