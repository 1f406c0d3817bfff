import { expect, test } from "@playwright/test";

import { button, expectLeft, noise, open } from "./player";

for (const [kind, blocks] of Object.entries({ Grid: 150, Row: 36, Insert: 23, Zuma: 22 })) {
  test(`a dealt ${kind} puzzle is solved, and the slider walks the solution`, async ({ page }) => {
    await page.goto("/");
    await expectLeft(page, 150);
    await button(page, kind).click();
    await expectLeft(page, blocks);
    await button(page, "Solve").click();
    await expect(page.getByLabel("Moves", { exact: true })).not.toHaveText("0");
    await page.getByRole("slider").press("End");
    await expectLeft(page, 0);
    await page.getByRole("slider").press("Home");
    await expectLeft(page, blocks);
  });
}

test("a long search shows progress, and Stop keeps its best game", async ({ page }) => {
  await open(page, { kind: "grid", puzzle: noise(25, 7) });
  await button(page, "Options").click();
  await page.getByLabel("Search time").selectOption("120 seconds");
  await button(page, "Done").click();
  await button(page, "Solve").click();
  await expect(page.getByText(/Best so far: \d+ left/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.getByRole("status")).toContainText("This is the best found");
  await expect(page.getByLabel("Moves", { exact: true })).not.toHaveText("0");
});
