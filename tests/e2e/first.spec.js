// The first minute: the frame, the chessboard, the sliders and a calm page.
import { expect, PHONE, test } from "./app.js";

/** Runs in the page: the luminance of each square, as it is painted, and whether it has a mark. */
function squares() {
  return [...document.querySelectorAll("[role=gridcell]")].map((cell) => {
    const [own, under] = [cell, cell.closest(".cells")].map((element) => getComputedStyle(element));
    const colour = own.backgroundColor === "rgba(0, 0, 0, 0)" ? under.backgroundColor : own.backgroundColor;
    const [red, green, blue] = colour.match(/\d+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return {
      isDark: cell.dataset.shade === "dark",
      isOpaque: colour.startsWith("rgb(") && !/ 128px/.test(own.boxShadow),
      grey: 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05,
      isAttacked: "threatened" in cell.dataset,
      isMarked: own.backgroundImage !== "none",
    };
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`in the ${colorScheme} theme, every dark square is darker than every light one`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    const all = [];
    for (const rest of [
      "",
      "queens=1.1,2.2,4.5",
      "queens=1.1&heat=on",
      "rows=4&cols=4&queens=1.2,2.4,3.1,4.3",
    ]) {
      await app.open(`#/queens?${rest}`);
      if (rest.includes("heat")) await expect(app.cell(2, 3)).toHaveText("0");
      await app.cell(1, 1).hover();
      all.push(...(await page.evaluate(squares)));
    }
    const greys = (isDark) => all.filter((square) => square.isDark === isDark).map(({ grey }) => grey);
    expect(all.filter(({ isOpaque }) => !isOpaque)).toEqual([]);
    expect(Math.min(...greys(false)) / Math.max(...greys(true))).toBeGreaterThan(1.9);
    await expect(app.marked("threatened")).toHaveCount(0);

    await app.open("#/queens?queens=3.3");
    expect((await page.evaluate(squares)).filter((square) => square.isMarked !== square.isAttacked)).toEqual(
      [],
    );
  });
}

test("pointing at a queen draws her lines", async ({ app, page }) => {
  await app.open("#/queens?rows=3&cols=3&queens=1.1");
  await app.cell(1, 1).hover();
  await expect(page.locator(".rays:not(.preview) path")).toHaveAttribute(
    "d",
    "M90 50L250 50M90 90L250 250M50 90L50 250",
  );
  await app.cell(2, 3).hover();
  await expect(page.locator(".rays.preview")).toHaveCount(1);
  await app.status.hover();
  await expect(page.locator(".rays")).toHaveCount(0);
});

test("small sizes have half of the track, and the arrows step by one", async ({ app, page }) => {
  await app.open("#/queens?rows=37");
  const rows = app.slider("Rows");
  await rows.press("ArrowRight");
  await expect(rows).toHaveAttribute("aria-valuetext", "38");
  await expect(app.board).toHaveAttribute("aria-rowcount", "38");
  await rows.click();
  expect(Number(await app.field("Rows").inputValue())).toBeLessThanOrEqual(16);
  await page.keyboard.press("End");
  await expect(app.field("Rows")).toHaveValue("99");
});

test("the board can be kept square, and shrinking it loses no queen", async ({ app, page }) => {
  await app.open("#/queens?rows=8&cols=9&queens=1.1,8.7");
  await page.getByLabel("Keep square").check();
  for (let step = 0; step < 3; step++) await app.slider("Columns").press("ArrowLeft");
  await app.expectLink("#/queens?rows=5&cols=5&queens=1.1");
  await app.link("Magic").click();
  await app.link("Queens").click();
  await app.field("Rows").fill("10");
  await app.expectLink("#/queens?rows=10&cols=10&queens=1.1,8.7");
});

test("an empty board invites a click, among few controls", async ({ app, page }) => {
  await app.open();
  await expect(app.status).toHaveText("Click a square to place a queen.");
  const usable = "a, summary, button:not([aria-disabled]), input:not([type=number])";
  expect(await page.locator("main").locator(usable).filter({ visible: true }).count()).toBeLessThanOrEqual(
    12,
  );
  await expect(page.locator("main .primary")).toHaveCount(0);
  await app.link("Play today’s puzzle").click();
  await expect(page).toHaveURL(/queens\/play.*seed=20\d{6}/);
});

test("a refusal cannot be folded away", async ({ app }) => {
  await app.open("#/magic?order=3&start=2");
  await app.field("Wanted sum").fill("20");
  await app.disclose("More");
  await expect(app.alert).toBeVisible();
  await app.field("Wanted sum").fill("21");
  await app.disclose("More");
  await expect(app.field("Wanted sum")).toHaveCount(0);
});

test("the search is found as it was left", async ({ app, page }) => {
  await app.open("#/queens/search?rows=8&cols=8&step=40");
  await page.getByLabel("Speed").selectOption("Slowly");
  for (const name of ["Check", "Build"]) await app.link(name).click();
  await expect(app.slider("Step")).toHaveValue("40");
  await app.link("Build").click();
  await app.disclose("More");
  await app.link("Watch a search").click();
  await expect(app.slider("Step")).toHaveValue("40");
  await expect(page.getByLabel("Speed")).toHaveValue("0");
});

for (const [name, device] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test("the frame and the chequer are there before the app, which moves neither", async ({ app, page }) => {
      let arrive;
      const arrival = new Promise((resolve) => (arrive = resolve));
      await page.route("**/app_bg.wasm", (route) => arrival.then(() => route.continue()));
      await page.goto(app.url, { waitUntil: "commit" });
      await expect(page.locator(".chequer")).toBeVisible();
      const boxes = (board) =>
        Promise.all(
          [board, ".brand", ".puzzles", ".tabs a:last-child", ".lead"].map((part) =>
            page.locator(part).boundingBox(),
          ),
        );
      const before = await boxes(".chequer");
      arrive();
      await expect(page.locator(".waiting")).toHaveCount(0, { timeout: 20_000 });
      await expect.poll(() => boxes(".cells")).toEqual(before);
    });

    test("the result is straight under what was pasted", async ({ app, page }) => {
      await app.open("#/magic/check");
      const box = page.getByRole("textbox", { name: "Paste a grid" });
      await box.fill("8 1 6\n3 5 7\n4 2 9");
      await app.expectVerdict("not-magic");
      const [above, below] = [await box.boundingBox(), await app.status.boundingBox()];
      expect(below.y - above.y - above.height).toBeGreaterThan(0);
      expect(below.y - above.y - above.height).toBeLessThan(70);
    });
  });
}

test.describe("under a finger", () => {
  test.use(PHONE);

  for (const [link, names] of [
    ["#/queens?queens=1.1,7.7", ["rows", "columns"]],
    ["#/queens/search?step=30", ["rows", "columns"]],
    ["#/magic?order=8", ["order"]],
    ["#/latin?order=8&first=8", ["order", "first number"]],
  ]) {
    test(`${link} has it all in the first screen, and nothing moves`, async ({ app, page }) => {
      await app.open(link);
      const sliders = await page.locator(".size").all();
      for (const part of [app.board, page.locator(".headline"), ...sliders])
        await expect(part).toBeInViewport({ ratio: 1 });
      const places = () => Promise.all(sliders.map(async (slider) => (await slider.boundingBox()).y));
      const before = await places();
      for (const name of names) {
        for (let tap = 0; tap < 5; tap++) {
          await app.button(`Decrease ${name}`).tap({ force: true });
          expect(await places()).toEqual(before);
        }
      }
      await expect(app.board).toHaveAttribute("aria-rowcount", "3");
      await page.locator(".size [type=number]").first().fill("99");
      await expect(page.locator(".minimap")).toBeVisible();
      expect(await places()).toEqual(before);
      const map = await page.locator(".zoom").boundingBox();
      expect(map.y + map.height).toBeLessThanOrEqual(before[0]);
    });
  }
});
