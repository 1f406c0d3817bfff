import { expect, test } from "@playwright/test";

import { button, expectLeft, noise, open, paste, press } from "./player";

test.beforeEach(async ({ page }) => {
  await open(page, { kind: "row", puzzle: "AABBCC" });
});

test("a Tatham ID opens as a grid", async ({ page }) => {
  await paste(page, "2x2c3s2:1,2,1,2");
  await expect(button(page, "Grid")).toHaveAttribute("aria-pressed", "true");
  await expectLeft(page, 4);
});

test("bad text is explained, and the game stays", async ({ page }) => {
  await paste(page, "A,,B");
  await expect(page.getByRole("alert")).toContainText("Line 1, column 3");
  await press(page, "Escape");
  await expectLeft(page, 6);
});

test("pasted markup stays text", async ({ page }) => {
  await open(page, { kind: "insert", puzzle: "AB" });
  await expectLeft(page, 2);
  await paste(page, "<em>hi</em>, red");
  await expect(page.getByRole("group", { name: "Hand" })).toContainText("<em>hi</em>");
  await expect(page.locator("em")).toHaveCount(0);
});

test("the largest board is played, and a longer row is refused", async ({ page }) => {
  await paste(page, "AB".repeat(3000));
  await expect(page.getByRole("alert")).toContainText("limit of 5000");
  await press(page, "Escape");
  await open(page, { kind: "grid", puzzle: noise(64, 4), "min-group": "1" });
  await expectLeft(page, 4096);
  await press(page, "ArrowRight", "Enter");
  await expect(page.getByLabel("Moves", { exact: true })).toHaveText("1");
});

test("the address holds the moves, and a cut link gets a message", async ({ page, context }) => {
  await press(page, "ArrowRight", "Enter", "Enter");
  await expect(page).toHaveURL(/moves=0,0$/);
  const friend = await context.newPage();
  await friend.goto(page.url());
  await expectLeft(friend, 2);
  await friend.goto("about:blank");
  await friend.goto(page.url().slice(0, -2));
  await expect(friend.getByRole("status")).toContainText("damaged");
});

test("Back returns to the puzzle before", async ({ page }) => {
  await paste(page, "XX");
  await expect(page).toHaveURL(/puzzle=XX/);
  await page.goBack();
  await expectLeft(page, 6);
});

test("stored links of version 1 open, and bad ones say why not", async ({ page }) => {
  await page.goto("/#v=1&sum=1o65397&kind=zuma&puzzle=AABBA&hand=AB&moves=0:A");
  await expectLeft(page, 3);
  for (const [link, complaint] of Object.entries({
    "v=2&kind=row&puzzle=AA": "newer version",
    "v=1&kind=row&puzzle=AB&moves=0": "move 1",
    "v=1&kind=row&puzzle=AA&moves=x": "unreadable",
    "v=1&kind=chess": "puzzle is missing",
  })) {
    await page.goto(`/#${link}`);
    await expect(page.getByRole("status")).toContainText(complaint);
  }
});
