// The page under a browser's translator, and a worksheet in the teacher's own words.
import { expect, test } from "./app.js";
import { PAGES } from "./pages.js";

/**
 * Runs in the page. Like Chrome's translator, it puts an element in place of each text node that it may
 * translate. It lists any that the app goes on to change or remove, though they are no longer in the page.
 */
function translate() {
  const standIns = new WeakMap();
  const note = (node) => standIns.get(node)?.isConnected && window.stale.push(standIns.get(node).textContent);
  const writes = new MutationObserver((records) => records.forEach(({ target }) => note(target)));
  const remove = CharacterData.prototype.remove;
  CharacterData.prototype.remove = function () {
    queueMicrotask(() => note(this));
    remove.call(this);
  };
  const pass = () => {
    const [walker, nodes] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || node.parentElement.closest("font, textarea, [translate=no]")) continue;
      const font = Object.assign(document.createElement("font"), { textContent: `«${node.data}»` });
      node.replaceWith(font);
      standIns.set(node, font);
      writes.observe(node, { characterData: true });
    }
  };
  window.stale = [];
  setInterval(pass, 20);
  pass();
}

/** Runs in the page: works the cells, and then every other control, twice. */
async function workEverything() {
  const rest = () => new Promise((rested) => setTimeout(rested, 40));
  const all = (selector) => [...document.querySelectorAll(`main :is(${selector})`)];
  const leaves = /^(Print|PNG|Download|Long format|Markdown|LaTeX|SVG|Copy|Check this|Save)/;
  for (const opener of all("[aria-expanded=false], details:not([open]) > summary")) opener.click();
  await rest();
  for (const turn of [0, 1]) {
    for (const cell of all("[role=gridcell]").slice(turn, turn + 3)) {
      cell.click();
      cell.dispatchEvent(new KeyboardEvent("keydown", { key: "2", bubbles: true }));
      await rest();
    }
    for (const control of all("button:not([aria-expanded]), input, select, textarea")) {
      if (!control.isConnected || control.type === "file" || leaves.test(control.textContent)) continue;
      if (control.matches("button, [type=checkbox], [type=radio]")) control.click();
      else {
        if (control.matches("select")) control.selectedIndex = turn;
        else
          control.value = control.matches("textarea") ? ["1 2\n2 1\n\n1 1\n2 2", "a,b\nb"][turn] : 5 + turn;
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      }
      await rest();
    }
  }
}

for (const link of PAGES) {
  test(`${link} leaves no translated text behind`, async ({ app, page }) => {
    await app.open(link);
    await expect(page.getByText(/^(Making|Reading)/)).toHaveCount(0);
    await page.evaluate(translate);
    await expect(page.locator("h1")).toHaveText(/^«/);
    await page.evaluate(workEverything);
    await page.locator(".puzzles a").last().click();
    await expect(page.locator(".tabs a").first()).toHaveText("«Build»");
    expect(await page.evaluate(() => window.stale)).toEqual([]);
  });
}

test("a translated verdict follows the board, whose cells are left alone", async ({ app, page }) => {
  await app.open("#/queens?queens=1.1");
  await page.evaluate(translate);
  await expect(app.status).toHaveText("«1 queen, safe. 7 to go.»");
  await app.cell(2, 2).click();
  await expect(app.status).toContainText("«1 pair of queens attacks each other.»");
  await expect(app.status).not.toContainText("safe");
  await app.open("#/magic?order=5");
  await app.field("Order").fill("3");
  await expect(app.board.getByRole("gridcell")).toHaveText([..."816357492"]);
});

test("a person's own words are not translated", async ({ app, page }) => {
  await app.open();
  await page.evaluate(translate);
  for (const link of [
    "#/latin?order=3&symbols=gift,chef,pain",
    "#/latin/check?grid=gift,chef/chef,gift",
    "#/latin/experiment?conditions=gift,chef",
    "#/latin/worksheet?count=1&title=gift&say-name=chef",
  ]) {
    await app.open(link);
    await expect(page.locator("main")).toContainText("gift");
    await expect(page.locator("h1")).toHaveText(/^«/);
    await expect(page.locator("font", { hasText: /^«(Answer key: )?(gift|chef)»$/ })).toHaveCount(0);
  }
});

test("a worksheet is reworded, with a decimal comma, and its link keeps both", async ({ app, page }) => {
  await app.open("#/magic/worksheet?size=3&count=1&numbers=decimal");
  await app.disclose("Change the wording");
  await page.getByLabel("Over a puzzle").fill("#. Aufgabe");
  await page.getByLabel("The total", { exact: true }).fill("Summe:");
  await page.getByLabel("Decimal comma").check();
  await expect(page).toHaveURL(/say-puzzle=%23.%20Aufgabe&say-total=Summe%3A&decimal=comma$/);
  await page.reload();
  const puzzle = page.locator("figure").first();
  await expect(puzzle).toContainText(/^1\. Aufgabe.*\d,\d.*Summe: \d+(,\d+)?$/);
  await expect(puzzle).not.toContainText(/\d\.\d/);
  await expect(page.getByLabel("Over a puzzle")).toHaveValue("#. Aufgabe");
});
