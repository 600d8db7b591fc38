// Regions: painting a map on Build, and bringing one to Check. The pictures are drawn here.
import { PHONE, expect, test } from "./app.js";

const ONE = "ABBBCCC/AABBCCD/BBBBCCD/EEEBCCC/FFEBGCC/FFEGGCC/FFFFFFC";
const COLOURS = ["#c9a0dc", "#ffb870", "#80b0ff", "#9fd890", "#d8d8d8", "#ff7060", "#eef080", "#b0a890"];

/** The board on the page, with small letters for queens. */
const rows = (app) =>
  app.board.evaluate((grid) => {
    const letter = ({ dataset }) => ("queen" in dataset ? dataset.region.toLowerCase() : dataset.region);
    return [...grid.children].map((row) => [...row.children].map(letter).join("")).join("/");
  });
const expectRows = (app, expected) => expect.poll(() => rows(app), { timeout: 30_000 }).toBe(expected);
const survey = (app) => app.page.locator("[data-solutions]");
const open = (app, file) => app.page.getByLabel("Open a file").setInputFiles(file);

async function drag(app, from, to) {
  await app.cell(...from).hover();
  await app.page.mouse.down();
  await app.cell(...to).hover();
  await app.page.mouse.up();
}

/** A phone's dark screen with another game's board on it, as a JPEG. `height` may cut the board off. */
async function screenshot(app, map, height = 1100) {
  const draw = ([map, colours, height]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 540, height });
    const [pen, lines] = [canvas.getContext("2d"), map.split("/")];
    const pitch = 490 / lines.length;
    pen.fillRect(0, 0, 540, height);
    pen.fillStyle = "#fff";
    pen.font = "28px sans-serif";
    pen.fillText("Puzzle 111   0:41   Hint", 25, 120);
    pen.translate(25, 200);
    for (const [row, line] of lines.entries()) {
      for (const [col, letter] of [...line].entries()) {
        const [x, y] = [col * pitch, row * pitch];
        pen.fillStyle = colours[parseInt(letter, 36) - 10];
        pen.fillRect(x + 1, y + 1, pitch - 2, pitch - 2);
        pen.fillStyle = "#000";
        if (letter > "Z") pen.fill(new Path2D(`M${x + 22} ${y + 48}l-5-24 11 9 7-14 7 14 11-9-5 24z`));
        else if (row === 1) pen.stroke(new Path2D(`M${x + 29} ${y + 29}l12 12m0-12-12 12`));
      }
    }
    return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
  };
  const base64 = await app.page.evaluate(draw, [map, COLOURS, height]);
  return { name: "screen.jpg", mimeType: "image/jpeg", buffer: Buffer.from(base64, "base64") };
}

test("a link has the map and the queens, and the solver works on them", async ({ app }) => {
  await app.open("#/regions?map=AABB/AABB/CCDD/CCDD&queens=1.2");
  await expectRows(app, "AaBB/AABB/CCDD/CCDD");
  await expect(app.cell(2, 1)).toHaveAccessibleName("Row 2, column 1: empty, region A, under attack");
  await app.cell(2, 3).click();
  await app.expectVerdict("conflict");
  await expect(app.marked("conflict")).toHaveCount(2);
  await app.button("Clear").click();
  await app.button("Count").click();
  await expect(app.page.locator("[data-result]")).toHaveAttribute("data-count", "2");
  await app.button("Complete").click();
  await app.expectVerdict("solved");
});

test("a map is painted by drag and by key, and surveyed as it changes", async ({ app, page }) => {
  await app.open("#/regions?map=AABB/AABB/CCDD/CCDD");
  await expect(survey(app)).toHaveAttribute("data-solutions", "many");
  await expect(app.marked("current")).toHaveCount(8);
  await expect(app.button("Copy link for a friend")).toBeDisabled();

  await drag(app, [1, 2], [1, 4]);
  await expectRows(app, "AAAA/AABB/CCDD/CCDD");
  await page.getByRole("radio", { name: "Region C" }).check();
  await drag(app, [2, 1], [2, 4]);
  await expect(app.alert).toContainText("too few regions: it has 3");
  await expect(app.button("Complete")).toBeDisabled();
  await app.button("Undo").click();
  await expectRows(app, "AAAA/AABB/CCDD/CCDD");

  await app.cell(2, 1).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("a");
  await app.expectLink("#/regions?map=AAAA/CABB/ACDD/CCDD");
  await expect(survey(app)).toHaveAttribute("data-solutions", "none");
});

test("one press gives a friend a link to play", async ({ app, page }) => {
  await app.open("#/regions");
  await expect(survey(app)).toHaveText("This map has one solution. Its level is medium.");
  const link = await app.copied("Copy link for a friend");
  expect(link).toBe(`${app.url}#/regions/play?map=${ONE}`);
  await page.goto(link);
  await expect(page.locator("main h1")).toHaveText("Play regions");
  await expectRows(app, ONE);
});

test("a screenshot is read, and its wrong queen is named without the answer", async ({ app, page }) => {
  const stuck = ONE.replace("FFFFFFC", "FFFFFFc");
  await app.open("#/regions/check");
  await open(app, await screenshot(app, stuck));
  await expectRows(app, stuck);
  await expect(app.alert).toHaveCount(0);
  await expect(page.getByRole("img", { name: "The board in your picture" })).toBeVisible();

  await app.button("Hint").click();
  await expect(page.getByText("The queen at row 7, column 7 is wrong.")).toBeVisible();
  await app.button("Do it").click();
  await app.button("Hint").click();
  await expect(page.locator(".answer")).toContainText("for the next step");
  const first = await page.locator(".answer").innerText();
  await app.button("Hint").click();
  await expect(page.locator(".answer")).not.toContainText(/Thinking/);
  await expect(page.locator(".answer")).not.toHaveText(first);
  await expect(app.marked("queen")).toHaveCount(0);

  await app.cell(1, 1).click();
  await app.button("Play it here").click();
  await expect(page.locator("main h1")).toHaveText("Play regions");
  await expectRows(app, ONE.replace("A", "a"));
});

test("our own board is read back from a pasted picture", async ({ app, page }) => {
  await app.open("#/regions?queens=1.1,3.5");
  const [expected, png] = [await rows(app), await page.screenshot()];
  await expect(app.marked("queen")).toHaveCount(2);
  await app.link("Check").click();
  await expect(page.getByLabel("Paste a grid")).toBeVisible();
  await page.evaluate(async (bytes) => {
    const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    await navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, Array.from(png));
  await page.keyboard.press("Control+V");
  await expectRows(app, expected);
  await expect(app.alert).toHaveCount(0);
});

test("a doubtful picture has no verdict until it is mended and confirmed", async ({ app, page }) => {
  await app.open("#/regions/check");
  await open(app, await screenshot(app, ONE.replace(/C$/, "H")));
  await expect(app.alert).toContainText("may be misread", { timeout: 30_000 });
  await expect(page.locator("[data-outcome]")).toHaveAttribute("data-outcome", "unsure");
  await page.getByRole("radio", { name: "Region C" }).check();
  await app.cell(7, 7).click();
  await app.expectVerdict("unread");
  await expect(app.button("Hint")).toBeDisabled();
  await app.expectLink("#/regions/check");
  await app.button("It matches the picture").click();
  await app.expectVerdict("safe");
  await app.expectLink(`#/regions/check?map=${ONE}`);

  await open(app, await screenshot(app, ONE, 640));
  await expect(app.alert).toContainText("cut off", { timeout: 30_000 });
});

test("pictures that are unrelated, huge or broken are refused, and Undo goes back", async ({ app }) => {
  await app.open(`#/regions/check?map=${ONE}`);
  const huge = '<svg xmlns="http://www.w3.org/2000/svg" width="20000" height="20000"/>';
  for (const [file, cause] of [
    [await screenshot(app, ONE, 190), "No board"],
    [{ name: "huge.svg", mimeType: "image/svg+xml", buffer: Buffer.from(huge) }, "too large"],
    [{ name: "broken.png", mimeType: "image/png", buffer: Buffer.from("no picture") }, "cannot be opened"],
  ]) {
    await open(app, file);
    await expect(app.alert).toContainText(cause);
    await app.expectVerdict("unread");
    await app.button("Undo").click();
    await expectRows(app, ONE);
  }
});

test("coloured squares are read, and a wrong number of regions is named", async ({ app, page }) => {
  await app.open("#/regions/check");
  await page.getByLabel("Paste a grid").fill("🟥🟥🟦🟦\n🟥🟥🟦🟦\n🟩🟩⬜⬜\n🟩🟩⬜⬜");
  await expectRows(app, "AABB/AABB/CCDD/CCDD");
  await page.getByLabel("Paste a grid").fill("AABB\nAABB\nCCCC\nCCCC");
  await expect(app.alert).toContainText("too few regions");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints, and a tap is still a queen", async ({ app, page }) => {
    await app.open("#/regions?map=AABB/AABB/CCDD/CCDD");
    const touch = await page.context().newCDPSession(page);
    for (const [type, row] of Object.entries({ touchStart: 1, touchMove: 4 })) {
      const { x, y } = await app.cell(row, 1).boundingBox();
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 20, y: y + 20 }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expectRows(app, "AABB/AABB/ACDD/ACDD");
    await app.cell(1, 3).tap();
    await expectRows(app, "AAbB/AABB/ACDD/ACDD");
  });
});
