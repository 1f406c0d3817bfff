/** The player's choices, which the browser remembers if it may. */

import { type Signal, signal } from "@preact/signals";
import type { Goal } from "matchfall";

export const THEMES = ["system", "light", "dark"] as const;
export const GOALS: readonly Goal[] = ["clear", "clicks", "score"];
export const SECONDS = [1, 3, 10, 30, 120];

export const theme = remembered("theme", THEMES, "system");
export const goal = remembered("goal", GOALS, "clear");
export const seconds = remembered("seconds", SECONDS, 3);
export const lightIsOn = remembered("light", [false, true], false);

theme.subscribe((name) => (document.documentElement.dataset.theme = name));

function remembered<Value extends string | number | boolean>(
  name: string,
  choices: readonly Value[],
  standard: Value,
): Signal<Value> {
  const key = `matchfall.${name}`;
  const stored = withStorage((storage) => storage.getItem(key));
  const setting = signal(choices.find((choice) => String(choice) === stored) ?? standard);
  setting.subscribe((value) => withStorage((storage) => storage.setItem(key, String(value))));
  return setting;
}

/** Storage throws where the user has blocked it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
