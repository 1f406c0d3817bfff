import { expect, test } from "@playwright/test";

import { button, expectLeft, open, press } from "./player";

test("a grid is played by mouse, with undo and redo", async ({ page }) => {
  await open(page, { kind: "grid", puzzle: "ABB\nACC" });
  await page.locator(".tile").first().click();
  await expectLeft(page, 4);
  await button(page, "Undo").click();
  await expectLeft(page, 6);
  await button(page, "Redo").click();
  await expectLeft(page, 4);
});

test("a row is won by keyboard, while the light tells the truth", async ({ page }) => {
  await open(page, { kind: "row", puzzle: "AABBA" });
  const light = page.getByRole("switch").locator("strong");
  await press(page, "l");
  await expect(light).toHaveText("Yes");
  await press(page, "ArrowRight", "Enter");
  await expect(light).toHaveText("No");
  await press(page, "z", "h");
  await expect(page.getByRole("status")).toHaveText("The marked move wins.");
  await press(page, "Enter", "Enter");
  await expect(page.getByRole("alert")).toContainText("Cleared!");
});

test("an insertion is compared with the best", async ({ page }) => {
  await open(page, { kind: "insert", puzzle: "ABCBCCCAA" });
  await press(page, "ArrowRight", "Enter");
  await expect(page.getByRole("alert")).toContainText("The best removes 9.");
  await press(page, "z", "3", "ArrowRight", "ArrowRight", "Enter");
  await expect(page.getByRole("alert")).toContainText("The best there is!");
  await expectLeft(page, 1);
});

test("a painted board is checked, then played", async ({ page }) => {
  await open(page, { kind: "grid", puzzle: "AB\nBA" });
  await button(page, "Paint").click();
  await button(page, "Erase all").click();
  const cells = page.getByRole("group", { name: "Canvas" }).getByRole("button");
  await cells.first().click();
  await button(page, "Play it").click();
  await expect(page.getByRole("dialog")).toContainText("floats");
  await cells.first().focus();
  await press(page, "ArrowDown", "Space");
  await button(page, "Play it").click();
  await expectLeft(page, 2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

  test("the page fits, and Zuma is played by touch", async ({ page }) => {
    await open(page, { kind: "zuma", puzzle: "AABBA", hand: "AB" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.getByRole("group", { name: "Hand" }).getByRole("button").last().tap();
    await page.locator(".tile").nth(2).tap();
    await expect(page.getByRole("alert")).toContainText("Cleared!");
  });
});

test("reduced motion shows no animation", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, { kind: "row", puzzle: "AABB" });
  await press(page, "ArrowRight", "Enter");
  await expectLeft(page, 2);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator(".vanishing")).toHaveCount(0);
});
