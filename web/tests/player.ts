/** What a player does, for the tests to share. */

import { type Locator, type Page, expect } from "@playwright/test";

export async function open(page: Page, fields: Record<string, string>): Promise<void> {
  await page.goto(`/#v=1&${new URLSearchParams(fields).toString()}`);
  await expect(page.getByRole("application")).toBeVisible();
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true }).last();
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export async function paste(page: Page, text: string): Promise<void> {
  await button(page, "Paste").click();
  await page.getByRole("textbox").first().fill(text);
  await button(page, "Play it").click();
}

export async function expectLeft(page: Page, blocks: number): Promise<void> {
  await expect(page.getByLabel("Left", { exact: true })).toHaveText(blocks.toLocaleString("en"));
  await expect(page.locator(".tile")).toHaveCount(blocks);
}

/** A board that no search finishes with. */
export function noise(side: number, colors: number): string {
  let state = 1;
  const block = (): string => "ABCDEFGH".charAt((state = (state * 48271) % 2147483647) % colors);
  return Array.from({ length: side }, () => Array.from({ length: side }, block).join("")).join(
    "\n",
  );
}
