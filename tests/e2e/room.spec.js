// The board on a projector, in a frame and under a finger.
import { createServer } from "node:http";
import { expect, PHONE, test } from "./app.js";

const BOARDS = [
  "#/queens?rows=20&cols=20&queens=1.1",
  "#/queens/search?rows=6&cols=6&step=40",
  "#/magic?order=5&step=7",
  "#/magic/check?grid=8,1,6/3,5,7/4,8,2",
  "#/latin?order=9",
  "#/latin/play?size=6&level=easy&seed=1",
];

for (const [width, height] of [
  [400, 400],
  [700, 500],
  [1920, 1080],
]) {
  test(`the board alone fills ${width}×${height}, and nothing scrolls`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const link of BOARDS) {
      await app.open(`${link}&view=board`);
      await expect(page).toHaveURL(/view=board/);
      await expect(app.link("Build")).toHaveCount(0);
      for (const part of [app.board, app.status, app.link("Full page")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await expect.poll(async () => (await app.board.boundingBox()).height).toBeGreaterThan(height * 0.4);
      const scrolls = (element) =>
        element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
      expect(await page.locator("html").evaluate(scrolls), link).toBe(false);
      await expect(page.locator(".scrolls")).toHaveCount(0);
    }
  });
}

test("Present fills the screen, a clicker steps, and the way back keeps the step", async ({ app, page }) => {
  await app.open("#/magic?order=5&step=3");
  await app.button("Present").click();
  await expect(page).toHaveURL(/view=board/);
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(app.slider("Step")).toHaveValue("4");
  await app.link("Full page").click();
  await app.expectLink("#/magic?order=5&step=4");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test("Back keeps the moves made while presenting, and leaves the full screen", async ({ app, page }) => {
  await app.open("#/queens?queens=1.1");
  await app.button("Present").click();
  await expect(page).toHaveURL(/view=board/);
  await app.cell(2, 3).click();
  await app.expectLink("#/queens?rows=8&cols=8&queens=1.1,2.3&view=board");
  await page.goBack();
  await expect(app.link("Build")).toBeVisible();
  await app.expectLink("#/queens?rows=8&cols=8&queens=1.1,2.3");
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
  await page.goForward();
  await app.expectLink("#/queens?rows=8&cols=8&queens=1.1,2.3&view=board");
  await page.reload();
  await expect(app.link("Full page")).toBeVisible({ timeout: 20_000 });
  await page.keyboard.press("Escape");
  await app.expectLink("#/queens?rows=8&cols=8&queens=1.1,2.3");
});

test("presenting keeps the speed and Browse, and a clicker starts a finished square", async ({
  app,
  page,
}) => {
  await app.open("#/queens?queens=1.1");
  await app.button("Browse").click();
  await expect(page.locator(".answer")).toContainText("Solution 1");
  await app.button("Present").click();
  await app.button("Next").click();
  await expect(page.getByText("Solution 2 of 4")).toBeInViewport();

  await app.open("#/magic?order=3");
  await page.getByLabel("Speed").selectOption("Slowly");
  await app.button("Present").click();
  await expect(app.link("Full page")).toBeVisible();
  await expect(page.getByLabel("Speed")).toHaveValue("0");
  for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
  await expect(app.board).toHaveText("1");
});

test("the zoom covers nothing, and the numbers round the board grow with the screen", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 400 });
  await app.open("#/magic?order=13&view=board");
  const [zoom, board] = [
    await app.button("Zoom in").boundingBox(),
    await page.locator(".sheet").boundingBox(),
  ];
  expect(zoom.y).toBeGreaterThan(board.y + board.height);
  await page.setViewportSize({ width: 1920, height: 1080 });
  const font = () =>
    page.locator(".margin.top").evaluate((margin) => parseFloat(getComputedStyle(margin).fontSize));
  await expect.poll(font).toBeGreaterThan(24);
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("the board alone has Undo", async ({ app }) => {
    await app.open("#/queens?view=board");
    await app.cell(2, 2).tap();
    await expect(app.marked("queen")).toHaveCount(1);
    await app.button("Undo").tap();
    await expect(app.marked("queen")).toHaveCount(0);
  });
});

test("the embed code works on another origin that denies storage", async ({ app, context }) => {
  await app.open("#/queens?rows=4&cols=4&queens=1.2,2.4,3.1");
  const code = await app.copied("Copy embed code");
  const course = createServer((_, response) => response.setHeader("content-type", "text/html").end(code));
  await new Promise((resolve) => course.listen(0, "127.0.0.1", resolve));
  const page = await context.newPage();
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "caches"])
      Object.defineProperty(window, name, { get });
  });
  try {
    await page.goto(`http://127.0.0.1:${course.address().port}/`);
    const frame = page.frameLocator("iframe");
    await frame.locator('[data-row="4"][data-col="3"]').click();
    await expect(frame.getByRole("status")).toHaveAttribute("data-verdict", "solved");
    await expect(frame.getByRole("link", { name: "Full page" })).toHaveAttribute("target", "_blank");
  } finally {
    course.close();
    course.closeAllConnections();
  }
});

test("the full page uses a large screen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await app.open("#/magic?order=5");
  await expect.poll(async () => (await app.board.boundingBox()).width).toBeGreaterThan(680);
});

test("a large board zooms out until it is whole, and in again where it is clicked", async ({ app, page }) => {
  await app.open("#/queens?rows=36&cols=36");
  await app.button("Zoom out").click();
  await expect(app.cell(36, 36)).toBeInViewport();
  await app.cell(36, 36).click();
  await expect(app.cell(36, 36)).toHaveAttribute("data-queen");

  await app.field("Rows").fill("99");
  await app.field("Columns").fill("99");
  const picture = page.getByRole("img", { name: "The whole board" });
  await expect(picture).toBeInViewport({ ratio: 1 });
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: width - 2, y: height - 2 } });
  await expect(app.cell(99, 99)).toBeInViewport();
});

test("nothing moves if motion is reduced", async ({ app, page }) => {
  await app.open("#/queens?rows=4&cols=4&queens=1.2,2.4,3.1");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.cell(4, 3).click();
  await app.expectVerdict("solved");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the timeline keeps its keys after a click on anything", async ({ app, page }) => {
  await app.open("#/magic?order=5&step=3");
  const step = app.slider("Step");
  for (const clicked of [app.button("Step forward"), app.cell(2, 2), app.link("Build")]) {
    await clicked.click();
    const before = Number(await step.inputValue());
    await page.keyboard.press("ArrowRight");
    await expect(step).toHaveValue(`${before + 1}`);
    await page.keyboard.press("Space");
    await expect(app.button("Pause")).toBeVisible();
    await page.keyboard.press("Space");
    await expect(app.button("Pause")).toHaveCount(0);
  }
  const speed = page.getByLabel("Speed");
  const [before, chosen] = [Number(await step.inputValue()), await speed.inputValue()];
  await speed.focus();
  await page.keyboard.press("ArrowLeft");
  await expect(step).toHaveValue(`${before - 1}`);
  await expect(speed).toHaveValue(chosen);
});

test("Last step ends a long search, and the verdict says so", async ({ app }) => {
  await app.open("#/queens/search?rows=9&cols=9");
  await app.button("Last step").click();
  await expect(app.status).toContainText("The search is over: 352 solutions.");
});

test("Ctrl+Z works on a Cyrillic layout, and AltGr types a letter", async ({ app }) => {
  await app.open("#/latin/check?grid=a,/,a");
  await app.cell(1, 2).click();
  await app.cell(1, 2).dispatchEvent("keydown", { key: "ą", code: "KeyA", ctrlKey: true, altKey: true });
  await expect(app.cell(1, 2)).toHaveText("ą");
  await app.cell(1, 2).dispatchEvent("keydown", { key: "я", code: "KeyZ", ctrlKey: true });
  await expect(app.cell(1, 2)).toHaveText("");
});

test("a picture keeps wide symbols apart, and the queen that is being tried", async ({ app, page }) => {
  await app.open("#/latin?order=3&symbols=WWWWWW,MMMMMM,漢字漢字漢字");
  const edges = await page.evaluate(
    (markup) => {
      const svg = document.body.appendChild(
        new DOMParser().parseFromString(markup, "image/svg+xml").documentElement,
      );
      const boxes = [...svg.querySelectorAll("text")].slice(0, 3).map((text) => text.getBBox());
      svg.remove();
      return boxes.flatMap(({ x, width }) => [x, x + width]);
    },
    (await app.downloaded("SVG")).text,
  );
  expect(edges).toHaveLength(6);
  expect(edges).toEqual([...edges].sort((a, b) => a - b));

  await app.open("#/queens/search?rows=4&cols=4&step=1");
  expect((await app.downloaded("SVG")).text).toContain("scale(.32)");
});

test("a large board is drawn a part at a time, for PNG and for paper", async ({ app, page }) => {
  await app.open("#/magic?order=99");
  await page.evaluate(() => {
    window.told = new Set();
    const toast = document.querySelector(".toast");
    new MutationObserver(() => window.told.add(toast.textContent)).observe(toast, {
      subtree: true,
      childList: true,
      characterData: true,
    });
    window.print = () => (window.onPaper = document.querySelector(".printed canvas").width);
  });
  const { bytes } = await app.downloaded("PNG");
  expect(bytes.readUInt32BE(16)).toBe(4096);
  expect(
    (await page.evaluate(() => [...window.told])).filter((text) => text.endsWith("%")).length,
  ).toBeGreaterThan(20);
  await app.button("Print").click();
  await page.waitForFunction(() => window.onPaper === 2600);
});
