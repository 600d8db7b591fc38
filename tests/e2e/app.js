// The app as tests see it: through the handles in docs/formats.md. Any console error fails a test.
import { readFile } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.board = page.getByRole("grid", { name: "Board" });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
  }

  async open(link = "") {
    await this.page.goto(this.url + link);
    await expect(this.page.locator("main h1")).toBeVisible({ timeout: 20_000 });
  }

  cell = (row, col) => this.board.locator(`[data-row="${row}"][data-col="${col}"]`);
  marked = (mark) => this.board.locator(`[data-${mark}]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  link = (name) => this.page.getByRole("link", { name, exact: true });
  slider = (name) => this.page.getByRole("slider", { name, exact: true });
  field = (name) => this.page.getByRole("spinbutton", { name, exact: true });
  disclose = (summary) => this.page.locator("summary", { hasText: summary }).click();
  expectVerdict = (verdict) => expect(this.status).toHaveAttribute("data-verdict", verdict);
  expectLink = (link) => expect(this.page).toHaveURL(this.url + link);

  /** A button that may be behind Share. */
  async shared(name) {
    const share = this.page.getByRole("button", { name: "Share", exact: true, expanded: false });
    if (!(await this.button(name).count()) && (await share.count())) await share.click();
    return this.button(name);
  }

  async copied(button) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await (await this.shared(button)).click();
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(read).not.toBe("");
    return read();
  }

  async downloaded(button) {
    const saver = await this.shared(button);
    const [download] = await Promise.all([this.page.waitForEvent("download"), saver.click()]);
    const bytes = await readFile(await download.path());
    return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const app = new App(page, site.url);
    app.problems = [];
    page.on("pageerror", (error) => app.problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && app.problems.push(message.text()));
    page.on(
      "request",
      (request) =>
        new URL(request.url()).origin === site.origin ||
        request.url().startsWith("data:") ||
        app.problems.push(request.url()),
    );
    await use(app);
    expect(app.problems).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export { expect };
