import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./app.js";
import { PAGES } from "./pages.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function settle(app, link) {
  await app.open(link);
  await expect(app.page.getByText(/^Making/)).toHaveCount(0);
  if (link.includes("heat")) await expect(app.cell(2, 3)).toHaveText("0");
}

for (const link of PAGES) {
  test(`${link} meets WCAG 2.2 AA in both themes`, async ({ app, page }) => {
    await settle(app, link);
    for (const toggle of await app.button("Share").all()) await toggle.click();
    await page.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).withTags(WCAG).setLegacyMode().analyze();
      expect(
        violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        ),
      ).toEqual([]);
    }
  });
}

// 640×400 is a laptop at 200% zoom.
for (const [width, height] of [
  [320, 640],
  [640, 400],
]) {
  test(`no page scrolls sideways at ${width}×${height}, and each has its own title`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const titles = new Set();
    for (const link of PAGES) {
      await settle(app, link);
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth), link).toBe(width);
      titles.add(await page.title());
    }
    expect(titles.size).toBe(new Set(PAGES.map((link) => link.split("?")[0])).size);
  });
}

test("the focus is kept when what had it goes away", async ({ app, page }) => {
  const focused = () => page.evaluate(() => document.activeElement.closest("main") !== null);
  await app.open("#/queens?rows=20&cols=20");
  await app.disclose("More");
  for (const name of ["Count", "Cancel", "Check this"]) {
    await app.button(name).focus();
    await page.keyboard.press("Enter");
    await expect.poll(focused, name).toBe(true);
  }
});
