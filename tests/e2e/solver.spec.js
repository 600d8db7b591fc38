import { expect, test } from "./app.js";
import { KIND, ask, chessboard, tally, total } from "./worker.js";

const answer = (page) => page.locator(".answer");
const expectResult = (page, result) => expect(answer(page)).toHaveAttribute("data-result", result);

test("the worker loads on first use, and says after each click what is left", async ({ app, page }) => {
  await app.open();
  expect(page.workers()).toHaveLength(0);
  await app.cell(1, 1).click();
  await expect(page.locator(".forecast")).toHaveText("This can still be completed, in 4 ways.");
  await app.cell(2, 3).click();
  await expect(page.locator(".forecast")).toContainText("cannot be completed");
  await app.button("Hint").click();
  await expect(answer(page)).toContainText("Take back");
  await app.button("Do it").click();
  await expect(app.marked("queen")).toHaveCount(1);
});

test("the heat map follows the board", async ({ app }) => {
  await app.open("#/queens?heat=on");
  await expect(app.board.locator('[data-row="1"]')).toHaveText("4 8 16 18 18 16 8 4".split(" "));
  await app.cell(1, 1).click();
  await expect(app.board.locator('[data-row="2"]')).toHaveText(["", "", "0", "0", "1", "1", "2", "0"]);
});

test("Complete fills 99×99, and is one undo step", async ({ app, page }) => {
  await app.open("#/queens?rows=99&cols=99&queens=1.1,2.3");
  await app.button("Complete").click();
  await expectResult(page, "found");
  await app.expectVerdict("solved");
  await app.button("Undo").click();
  await app.expectLink("#/queens?rows=99&cols=99&queens=1.1,2.3");
});

test("Count is exact over several workers", async ({ app, page }) => {
  await app.open("#/queens?rows=16&cols=16");
  await app.button("Count").click();
  await expect(answer(page)).toHaveAttribute("data-count", "14772512", { timeout: 40_000 });
});

test("a long count shows progress, and ends by Cancel or by a move", async ({ app, page }) => {
  await app.open("#/queens?rows=20&cols=20");
  await app.button("Count").click();
  await expect(answer(page)).toContainText("left");
  await app.button("Cancel").click();
  await expectResult(page, "cancelled");
  await expect.poll(() => page.workers().length).toBe(0);
  await app.button("Count").click();
  await app.field("Rows").fill("3");
  await expect(answer(page)).toContainText("the board changed");
  await app.button("Count").click();
  await expectResult(page, "counted");
  await app.cell(1, 1).click();
  await expect(page.locator("[data-count]")).toHaveCount(0);
});

test("solutions are browsed, all or up to symmetry", async ({ app, page }) => {
  await app.open();
  await app.button("Count").click();
  await app.button("Browse").click();
  await app.button("Next").click();
  await expect(answer(page)).toContainText("Solution 2 of 92");
  await app.expectVerdict("solved");
  await page.getByLabel("Up to symmetry").check();
  await expect(answer(page)).toContainText("Solution 1 of 12");
  await app.button("Undo").click();
  await expect(app.marked("queen")).toHaveCount(0);
});

test("a school exercise is completed, with its givens kept", async ({ app, page }) => {
  await app.open("#/magic/check?grid=7,,/,6,/,10,&sum=18");
  await app.button("Complete").click();
  await expect(app.board.getByRole("gridcell")).toHaveText("7 2 9 8 6 4 3 10 5".split(" "));
  await expect(app.marked("given")).toHaveText(["7", "6", "10"]);
  await expect(answer(page)).toContainText("the only solution");
});

test("a Latin square is counted, or refused with the reason", async ({ app, page }) => {
  await app.open("#/latin/check?grid=,,,/,,,/,,,/,,,");
  await app.button("Count").click();
  await expect(answer(page)).toHaveAttribute("data-count", "576");
  await app.open("#/latin/check?grid=1,2,/,,3/,,");
  await app.button("Complete").click();
  await expectResult(page, "impossible");
  await expect(answer(page)).toContainText("row 1, column 3");
});

for (const [fault, body, message] of [
  ["fails", "throw new Error()", "failed to run"],
  ["is from another deploy", "postMessage('older')", "another version"],
]) {
  test(`a worker that ${fault} gives a message, and the next one works`, async ({ app, page, context }) => {
    await context.route("**/solver.js*", (route) => route.fulfill({ contentType: "text/javascript", body }), {
      times: 1,
    });
    await app.open();
    await app.button("Count").click();
    await expect(app.alert).toContainText(message);
    await app.button("Count").click();
    await expect(answer(page)).toHaveAttribute("data-count", "92");
    app.problems.length = 0;
  });
}

test("in wasm, the SIMD path agrees with the general one", async ({ app, page }) => {
  await app.open();
  let state = 1850;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  for (let trial = 0; trial < 120; trial++) {
    const [rows, cols] = [1 + below(9), 1 + below(16)];
    const queens = Array.from({ length: below(3) }, () => [below(rows), below(cols)]);
    const board = trial < 13 ? chessboard(trial + 1, trial + 1) : chessboard(rows, cols, queens);
    const [simd, general] = await page.evaluate(ask, [tally(board, KIND.count), tally(board, KIND.general)]);
    expect(total([simd]), `${board}`).toBe(total([general]));
  }
});
