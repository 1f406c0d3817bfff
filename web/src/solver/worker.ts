/** Runs jobs off the page's thread. */

import type { Progress } from "matchfall";

import type { JobName } from "./jobs";

export interface Assignment {
  name: JobName;
  order: unknown;
  /** A `blob:` address that the page revokes to ask for a stop. */
  permit: string;
}

export type Report = { progress: Progress } | { outcome: unknown } | { error: string };

const REPORT_EVERY_MS = 100;

// A static import would wait for the WebAssembly module, and the first message would be missed.
const loading = import("./jobs");

addEventListener("message", ({ data }: MessageEvent<Assignment>) => {
  run(data).then(
    (outcome) => report({ outcome }),
    (error: unknown) => report({ error: (error as Error).message }),
  );
});

async function run({ name, order, permit }: Assignment): Promise<unknown> {
  const { jobs } = await loading;
  let reportedAt = performance.now();
  let mustStop = false;
  const onProgress = (progress: Progress): "stop" | undefined => {
    if (!mustStop && performance.now() - reportedAt >= REPORT_EVERY_MS) {
      report({ progress });
      mustStop = isRevoked(permit);
      reportedAt = performance.now();
    }
    return mustStop ? "stop" : undefined;
  };
  return jobs[name](order as never, { onProgress });
}

/**
 * A busy worker receives no messages, and shared memory needs headers that static hosts do not
 * send. It can still see whether an address in the browser's own memory exists.
 */
function isRevoked(permit: string): boolean {
  const request = new XMLHttpRequest();
  request.open("GET", permit, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

function report(message: Report): void {
  postMessage(message);
}
