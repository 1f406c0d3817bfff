/** The page's one line of news. */

import { signal } from "@preact/signals";

import { position, showsSolution } from "./game";

export const notice = signal<{ text: string; isWarning: boolean } | undefined>(undefined);

export function say(text: string): void {
  notice.value = { text, isWarning: false };
}

export function warn(text: string): void {
  notice.value = { text, isWarning: true };
}

// News is about one position, except that a solution's summary stays while it is shown.
position.subscribe(() => {
  if (!showsSolution.peek()) notice.value = undefined;
});
