// Playwright cannot drive a stock Firefox, so this goes through Puppeteer.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { expect, test } from "./app.js";

test("Firefox builds each puzzle, counts in the worker, and downloads", async ({ site }, info) => {
  test.slow();
  const downloads = info.outputPath("downloads");
  mkdirSync(downloads, { recursive: true });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    const press = (name) => page.click(`::-p-xpath(//button[.="${name}"])`);
    await page.goto(site.url);
    await (await page.waitForSelector('[data-row="1"][data-col="4"]')).click();
    await page.waitForSelector("[data-queen]");
    await press("Count");
    await page.waitForSelector('[data-count="18"]');
    for (const puzzle of ["magic", "latin"]) {
      await page.evaluate((link) => (location.hash = link), `#/${puzzle}?order=3`);
      await page.waitForSelector(`[data-verdict="${puzzle}"]`);
    }
    await press("Share");
    await press("Download text");
    const file = join(downloads, "latin_square_3_1.txt");
    await expect
      .poll(() => existsSync(file) && readFileSync(file, "utf8"))
      .toBe(" 1  2  3\n 2  3  1\n 3  1  2");
  } finally {
    await browser.close();
  }
});
