/** The one job that the player is waiting for, if any. */

import { signal } from "@preact/signals";
import type { Progress } from "matchfall";

import { Assistant } from "../solver/assistant";
import type { JobName, Order, Outcome } from "../solver/jobs";
import { explain } from "../words";
import { playing, position } from "./game";
import { notice, warn } from "./notice";

export const task = signal<{ label: string; progress?: Progress } | undefined>(undefined);

const assistant = new Assistant();

/** Runs a job in place of any other. If it fails or is overtaken, `use` is not called. */
export async function perform<Name extends JobName>(
  label: string,
  name: Name,
  order: Order<Name>,
  use: (outcome: Outcome<Name>) => void,
): Promise<void> {
  playing.value = false;
  notice.value = undefined;
  task.value = { label };
  try {
    const outcome = await assistant.run(
      name,
      order,
      (progress) => (task.value = { label, progress }),
    );
    if (!outcome) return;
    task.value = undefined;
    use(outcome);
  } catch (error) {
    task.value = undefined;
    warn(explain(error));
  }
}

export function stop(): void {
  assistant.stop();
}

// An answer would be about a position that is gone.
position.subscribe(() => {
  assistant.abandon();
  task.value = undefined;
});
