import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PHONE, expect, test } from "./app.js";

const input = (name) => fileURLToPath(new URL(`../data/inputs/${name}`, import.meta.url));
const box = (page) => page.getByRole("textbox", { name: "Paste a grid" });

for (const puzzle of ["queens", "magic", "latin"]) {
  test(`every ${puzzle} sample file gets its verdict or its refusal`, async ({ app, page }) => {
    await app.open(`#/${puzzle}/check`);
    for (const sample of JSON.parse(readFileSync(input("cases.json"))).filter(
      (each) => each.puzzle === puzzle,
    )) {
      await page.getByLabel("Open a file").setInputFiles(input(sample.file));
      await expect(box(page)).not.toHaveValue("");
      if (sample.verdict) await app.expectVerdict(sample.verdict);
      else await expect(app.alert).toContainText(sample.error);
      await box(page).fill("");
    }
  });
}

test("a fault is a sentence and a mark, and each lights the other", async ({ app, page }) => {
  await app.open("#/magic/check");
  await box(page).fill("8 1 6\n3 5 7\n4 8 2");
  await expect(app.status).toContainText("the 8 in row 3, column 2 should be 9");
  await page.getByText("Row 3 adds up to 14, not 15").hover();
  await expect(app.marked("lit")).toHaveText(["4", "8", "2"]);
  await app.cell(2, 2).hover();
  await expect(page.locator(".findings .lit")).toHaveText([/^Column 2/]);
  await app.expectLink("#/magic/check?grid=8,1,6/3,5,7/4,8,2");
});

test("the other reading is offered, and unreadable text survives a reload", async ({ app, page }) => {
  await app.open("#/magic/check");
  await box(page).fill("8 0 6\n3 5 0\n0 9 2");
  await app.expectVerdict("partial");
  await page.locator(".reading button").first().click();
  await app.expectVerdict("not-magic");
  await box(page).fill("8 1 6\n3 5\n4 9 2");
  await page.reload();
  await expect(app.alert).toContainText(/row 2/i);
  await expect(box(page)).toHaveValue("8 1 6\n3 5\n4 9 2");
});

test("cells take typing, one undo step each", async ({ app, page }) => {
  await app.open("#/magic/check?grid=,,/,,/,,");
  await app.cell(1, 1).click();
  await page.keyboard.type("3 -4 1 -2 0 2 -1 4 -33");
  await page.keyboard.press("Backspace");
  await app.expectVerdict("magic");
  await page.keyboard.press("Control+z");
  await app.expectLink("#/magic/check?grid=3,-4,1/-2,0,2/-1,4,");
});

test("a dropped file is read, and one too large is refused", async ({ app, page }) => {
  await app.open("#/latin/check");
  const drop = async (text, times) => {
    const dataTransfer = await page.evaluateHandle(
      ([text, times]) => {
        const data = new DataTransfer();
        data.items.add(new File([text.repeat(times)], "grid.csv"));
        return data;
      },
      [text, times],
    );
    await app.board.dispatchEvent("drop", { dataTransfer });
  };
  await drop("a,b\nb,a", 1);
  await app.expectVerdict("latin");
  await drop("a,b\n", 3_000_000);
  await expect(app.alert).toContainText("10 MB");
  await expect(box(page)).toHaveValue("a,b\nb,a");
});

test("Check this carries a square too long for a link, and says so", async ({ app, page }) => {
  await app.open("#/magic?order=99");
  await app.disclose("More");
  await app.button("Check this").click();
  await expect(page.getByText("too long for a link")).toBeVisible();
  await expect(app.status).toHaveAttribute("data-constant", "485199");
  await app.expectLink("#/magic/check");
  await app.link("Play").click();
  await page.goBack();
  await expect(app.status).toHaveAttribute("data-constant", "485199");
});

test("output is compared in values, then in spacing", async ({ app, page }) => {
  await app.open("#/latin/check?compare=on");
  await box(page).fill("2 3 1\n3 1 2\n1 2 3");
  await expect(page.locator("[data-outcome] pre")).toContainText("expected 2··3··1\nfound    2·3·1");
  await app.disclose("What was asked for");
  await app.field("Expected first number").fill("1");
  await expect(page.locator("[data-outcome]")).toContainText("row 1, column 1: expected 1, found 2");
  await app.open("#/magic/check?grid=6,1,8/7,5,3/2,9,4&compare=on");
  await expect(page.locator("[data-outcome]")).toContainText("mirror image");
});

test("the gallery's squares get their verdicts", async ({ app }) => {
  await app.open("#/magic/check");
  await app.disclose("Famous squares");
  const verdicts = {
    "Lo Shu": "magic",
    "Sagrada Família": "equal-sums",
    Dürer: "magic",
    "Franklin’s 8×8": "semi-magic",
    Khajuraho: "magic",
  };
  for (const [name, verdict] of Object.entries(verdicts)) {
    await app.button(name).click();
    await app.expectVerdict(verdict);
  }
  await expect(app.status).toContainText("Most-perfect");
});

test("a symbol stays text in every export, and each text form reads back", async ({ app, page }) => {
  await app.open("#/latin/check");
  await box(page).fill("=1+1,<b>\n<b>,=1+1");
  expect((await app.downloaded("Download CSV")).text).toContain("'=1+1");
  expect((await app.downloaded("SVG")).text).toContain(">&lt;b&gt;</text>");
  expect((await app.downloaded("PNG")).bytes.subarray(1, 4).toString()).toBe("PNG");
  for (const form of ["Download text", "Download CSV", "Markdown", "LaTeX"]) {
    const { text } = await app.downloaded(form);
    await box(page).fill("");
    await box(page).fill(text);
    await expect(app.board.getByRole("gridcell")).toHaveText(["=1+1", "<b>", "<b>", "=1+1"]);
  }
});

test("a large board prints whole, on one page", async ({ app, page }) => {
  await app.open("#/latin?order=40");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".printed text")).toHaveCount(1600);
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the keypad types into cells", async ({ app }) => {
    await app.open("#/magic/check?grid=,/,");
    await app.cell(1, 2).tap();
    for (const key of ["1", "2", "Next", "7"]) await app.button(key).tap();
    await app.expectLink("#/magic/check?grid=,12/7,");
  });
});

test("advice on a magic square is about the right total", async ({ app }) => {
  await app.open("#/magic/check?grid=6,1,0/3,4,5/9,7,8");
  await expect(app.status).toContainText("not 15");
  await expect(app.status).toContainText("2 is missing");
  await app.open("#/magic/check?grid=9,8,/,,/,,");
  await app.expectVerdict("not-magic");
  await expect(app.status).toContainText("Row 1 is already at 17");
  await app.open("#/magic/check?grid=20,15,/,,/,,&sum=30");
  await expect(app.status).toContainText("Row 1 is already past 30");
});
