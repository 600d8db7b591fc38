import { readFileSync } from "node:fs";
import { expect, test } from "./app.js";

test("a link gives the same design in the browser as natively", async ({ app }) => {
  await app.open("#/latin/experiment?conditions=A,B,C&participants=12&seed=7");
  const native = readFileSync(new URL("../data/experiment-abc-12-7.csv", import.meta.url), "utf8");
  expect((await app.downloaded("Download CSV")).text).toBe(native);
  expect((await app.downloaded("Long format")).text.split("\n")).toHaveLength(37);
  expect(await app.copied("Copy the sentence")).toContain("conditions=A,B,C&participants=12&seed=7");
});

test("a broken balance is said, with the nearest that keep it", async ({ app }) => {
  await app.open("#/latin/experiment?conditions=A,B,C,D&participants=6");
  await expect(app.status).toContainText("4 or 8");
  await app.button("Use 8").click();
  await app.expectVerdict("balanced");
});

test("names stay text, and bad ones are refused", async ({ app, page }) => {
  await app.open("#/latin/experiment");
  const box = page.getByRole("textbox", { name: "Conditions" });
  await box.fill("<b>x</b>\n=1+1\n1,5 mg");
  await expect(page.getByRole("rowheader", { name: "<b>x</b>" })).toHaveCount(2);
  await expect(page.getByText("as a formula")).toBeVisible();
  await page.reload();
  await expect(box).toHaveValue("<b>x</b>\n=1+1\n1,5 mg");
  await box.fill("A, B, A");
  await expect(app.alert).toContainText("twice");
});
