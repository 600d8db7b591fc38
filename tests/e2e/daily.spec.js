// The daily, and keeping games.
import { expect, test } from "./app.js";
import { DURER, enter, finishByHints, start } from "./game.js";

const streak = (page) => page.locator("[data-streak]");
const games = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")));

async function setDate(page, date) {
  const set = (now) => void (Date.now = () => now);
  await page.addInitScript(set, Date.parse(date));
  await page.evaluate(set, Date.parse(date));
}

for (const [timezoneId, date, seed] of [
  ["Pacific/Kiritimati", "Sat 26 Dec 2026", 20261226],
  ["Pacific/Pago_Pago", "Thu 24 Dec 2026", 20261224],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("Play opens on the puzzle of the local date", async ({ app, page }) => {
      await setDate(page, "2026-12-25T10:30:00Z");
      await start(app, "#/queens/play");
      await expect(page.getByText(`Today’s puzzle, ${date}`)).toBeVisible();
      await expect(page).toHaveURL(new RegExp(`seed=${seed}&`));
    });
  });
}

test.describe("in Berlin", () => {
  test.use({ timezoneId: "Europe/Berlin" });

  test("a tab that was left open overnight comes back to the new day's puzzle", async ({ app, page }) => {
    await setDate(page, "2026-12-24T23:50:00+01:00");
    await start(app, "#/queens/play");
    await finishByHints(app);
    await app.link("Build").click();
    await setDate(page, "2026-12-25T09:00:00+01:00");
    await app.link("Play").click();
    await expect(page).toHaveURL(/seed=20261225&/);
  });

  test("so does one that stays on Play or is reloaded, but a link to yesterday's opens it", async ({
    app,
    page,
  }) => {
    await setDate(page, "2026-12-24T20:00:00+01:00");
    await start(app, "#/queens/play");
    await finishByHints(app);
    const yesterdays = new URL(page.url()).hash;
    await setDate(page, "2026-12-25T09:00:00+01:00");
    await expect(page).toHaveURL(/seed=20261225&/);
    await finishByHints(app);
    await page.addInitScript(() => void (Date.now = () => Date.parse("2026-12-26T09:00:00+01:00")));
    await page.reload();
    await expect(page).toHaveURL(/seed=20261226&/);
    await app.open(yesterdays);
    await expect(app.status).toContainText("Solved");

    await expect(page.locator(".primary")).toHaveText("Next: today’s Queens");
    await page.locator(".primary").click();
    await finishByHints(app);
    await app.button("Next: today’s Regions").click();
    await finishByHints(app);
    await expect(page.getByText("2 of 4 done")).toBeVisible();
    await app.disclose("Past days");
    await expect(page.locator(".week [data-done]")).toHaveCount(3);
  });

  test("a streak outlasts midnight, and not a missed day", async ({ app, page }) => {
    await setDate(page, "2026-12-24T23:59:00+01:00");
    await start(app, "#/queens/play");
    await setDate(page, "2026-12-25T00:01:00+01:00");
    await expect(page.getByText("The puzzle of Thu 24 Dec 2026")).toBeVisible();
    await finishByHints(app);
    await expect(streak(page)).toHaveText("Streak: 1 day.");
    await expect(app.link("Today’s Queens: to do")).toBeVisible();

    await start(app, "#/queens/play");
    await finishByHints(app);
    await expect(streak(page)).toHaveText("Streak: 2 days.");
    await expect(app.link("Today’s Queens: done")).toBeVisible();
    await expect(page.getByText("1 of 4 done")).toBeVisible();
    await expect(app.link("Today’s Magic: to do")).toBeVisible();
    expect(await app.copied("Share result")).toMatch(
      /Fri 25 Dec 2026\nSolved in \d:\d\d with \d+ hints\nhttp.*seed=20261225&v=1&givens=[\d.,]+\d$/,
    );
    await app.disclose("Your times");
    await expect(page.getByRole("row", { name: /^8×8, medium 2 / })).toBeVisible();
    await app.button("Next puzzle").click();
    await expect(page).toHaveURL(/seed=\d{1,6}&/);

    await setDate(page, "2026-12-27T09:00:00+01:00");
    await expect(streak(page)).toHaveText("Your streak of 2 days ended on Fri 25 Dec 2026.");
    await app.button("Sat 26 Dec 2026").click();
    await expect(page).toHaveURL(/seed=20261226&/);
    await finishByHints(app);
    await expect(app.button("Sat 26 Dec 2026: done on another day")).not.toHaveAttribute("data-done");
    await expect(streak(page)).toHaveAttribute("data-streak", "0");
  });
});

test("Next puzzle is never solved already, even after every puzzle has been", async ({ app, page }) => {
  test.slow();
  await start(app, "#/queens/play?size=6&level=medium&seed=1");
  for (let game = 0; game < 15; game++) {
    await finishByHints(app);
    await app.button("Next puzzle").click();
    await expect(app.status).toContainText("to go");
    await expect(app.button("Restart")).toBeDisabled();
  }
  await page.reload();
  await expect(app.status).toContainText("to go");
});

test("a game is kept from its first move, listed, removed and put back", async ({ app, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await start(app, DURER);
  expect(await games(page)).toEqual([]);
  await enter(app, 2, 4, "8");
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await app.button("New game").click();
  await expect(page).not.toHaveURL(app.url + DURER);
  await app.disclose("Unfinished games");
  const item = page.locator(".games li");
  await expect(item).toContainText(/1 of 3 cells in 0:\d\d, played \w+ \d+ \w+ 20\d\d/);
  await expect(item.locator("svg").first()).toBeVisible();
  await app.button("Remove").click();
  await expect(item).toHaveCount(0);
  expect(await games(page)).toEqual([]);
  await app.button("Undo removal").click();
  await app.button("4×4, easy: 2 to go").click();
  await expect(item).toContainText("on the board now");
  await app.button("Remove").click();
  await expect(app.cell(2, 4)).toHaveText("");
  expect(await games(page)).toEqual([]);
  await app.button("Undo removal").click();
  await expect(app.cell(2, 4)).toHaveText("8");
});

test("everything goes to a file, and comes back from it", async ({ app, page }) => {
  await start(app, "#/magic/play?size=3&level=easy&seed=1");
  await finishByHints(app);
  await start(app, DURER);
  await enter(app, 2, 4, "8");
  await app.disclose("Save or load everything");
  const { name, bytes } = await app.downloaded("Save to a file");
  await app.open("#/magic");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await start(app, DURER);
  await app.disclose("Save or load everything");
  const load = (buffer) =>
    page.getByLabel("Load from a file").setInputFiles({ name, mimeType: "text/plain", buffer });
  await load(bytes.subarray(9));
  await expect(app.alert).toContainText("not a file of Quadrille games");
  await load(bytes);
  await expect(app.cell(2, 4)).toHaveText("8");
  await expect(app.alert).toHaveCount(0);
  await app.disclose("Your times");
  await expect(page.getByRole("row", { name: /^3×3, easy 1 / })).toBeVisible();
});

test("Restart keeps the clock going, and can be undone after a reload", async ({ app, page }) => {
  await page.clock.install();
  await start(app, DURER);
  await enter(app, 2, 4, "8");
  const timer = page.getByRole("timer");
  await expect(async () => {
    await page.clock.runFor(70_000);
    await expect(timer).toHaveText(/^[1-9]/, { timeout: 200 });
  }).toPass();
  await app.button("Restart").click();
  await expect(app.status).toContainText("3 cells");
  await page.reload();
  await expect(app.status).toContainText("3 cells");
  await expect(timer).toHaveText(/^[1-9]/);
  await app.button("Undo").click();
  await expect(app.cell(2, 4)).toHaveText("8");
  await expect(timer).toHaveText(/^[1-9]/);
  await page.reload();
  await expect(app.cell(2, 4)).toHaveText("8");
});

test("a hint before the first move outlasts a reload", async ({ app, page }) => {
  await start(app, DURER);
  await app.button("Hint").click();
  await page.reload();
  await expect(app.status).toContainText("3 cells");
  await enter(app, 2, 4, "8");
  await enter(app, 3, 3, "7");
  await enter(app, 4, 2, "15");
  expect(await app.copied("Share result")).toContain("with 1 hint\n");
});

test("an older file leaves the game as it is, and its save can still be chosen", async ({ app, page }) => {
  await start(app, DURER);
  await enter(app, 2, 4, "7");
  await enter(app, 3, 3, "8");
  await app.disclose("Save or load everything");
  const { name, bytes } = await app.downloaded("Save to a file");
  await app.button("Restart").click();
  await enter(app, 2, 4, "8");
  await page.getByLabel("Load from a file").setInputFiles({ name, mimeType: "text/plain", buffer: bytes });
  await expect(page.locator(".toast")).toContainText("two saves");
  await expect(app.cell(2, 4)).toHaveText("8");
  await app.disclose("Unfinished games");
  await app.button("4×4, easy: 1 to go").click();
  await expect(app.cell(2, 4)).toHaveText("7");
  await app.button("4×4, easy: 2 to go").click();
  await expect(app.cell(2, 4)).toHaveText("8");
});

test("a result that finds no room is not passed off as kept", async ({ app, page }) => {
  await start(app, DURER);
  await page.evaluate(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes(".finish.")) throw new Error("full");
      setItem.call(this, key, value);
    };
  });
  await finishByHints(app);
  await expect(app.alert).toContainText("streak last only until");
});

test("a game is held while storage is full, and the notice goes once saving works", async ({ app, page }) => {
  await start(app, DURER);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await enter(app, 2, 4, "8");
  await expect(app.alert).toContainText("cannot be saved");
  await app.button("New game").click();
  await expect(page).not.toHaveURL(/seed=1&/);
  await app.disclose("Unfinished games");
  await page.getByRole("button", { name: /2 to go/ }).click();
  await expect(app.cell(2, 4)).toHaveText("8");
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await enter(app, 3, 3, "7");
  await expect(app.alert).toHaveCount(0);
});

test("a bad link is named even when its game has a save", async ({ app, page }) => {
  await start(app, DURER);
  await enter(app, 2, 4, "8");
  await start(app, DURER.replace("easy", "fiendish"));
  await page.reload();
  await expect(app.cell(2, 4)).toHaveText("8");
  await expect(app.alert).toContainText("fiendish");
  await enter(app, 3, 3, "7");
  await expect(app.alert).toHaveCount(0);
});

test("a link that was cut short falls back on its seed, and a garbled one says so", async ({ app }) => {
  for (const [link, cuts] of [
    ["#/magic/play?size=4&level=hard&seed=1&v=1&givens=,,,15/,11,,8/12,,,/,5,,&end=1", [6, 8, 21]],
    ["#/queens/play?size=10&level=easy&seed=1&v=1&givens=1.5,3.9,5.3,6.7,7.10", [1, 2, 5]],
  ]) {
    for (const cut of cuts) {
      await app.open("#/latin");
      await app.page.reload();
      await start(app, link.slice(0, -cut));
      await app.expectLink(link);
      await expect(app.alert).toHaveCount(0);
    }
  }
  await start(app, "#/magic/play?size=4&seed=1&givens=1,2/3");
  await expect(app.alert).toContainText("needs mending");
});
