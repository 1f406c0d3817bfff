/** The page's side of a worker. */

import type { Progress } from "matchfall";

import type { JobName, Order, Outcome } from "./jobs";
import type { Assignment, Report } from "./worker";

/** How long a job that is asked to stop may take to hand over its best so far. */
const GRACE_MS = 2000;

interface Job {
  permit: string;
  resolve: (outcome: undefined) => void;
  reject: (error: Error) => void;
}

/** Runs one job at a time. */
export class Assistant {
  private worker?: Worker;
  private job?: Job;

  /** Abandons any earlier job. The outcome is undefined if this one is abandoned in turn. */
  run<Name extends JobName>(
    name: Name,
    order: Order<Name>,
    onProgress?: (progress: Progress) => void,
  ): Promise<Outcome<Name> | undefined> {
    this.abandon();
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.worker;
    return new Promise((resolve, reject) => {
      const permit = URL.createObjectURL(new Blob());
      this.job = { permit, resolve, reject };
      worker.onerror = () => this.fail("the solver could not be loaded");
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("error" in data) this.fail(data.error);
        else if (this.release()) resolve(data.outcome as Outcome<Name>);
      };
      worker.postMessage({ name, order, permit } satisfies Assignment);
    });
  }

  /** Asks the job to end with its best so far. */
  stop(): void {
    const job = this.job;
    if (!job) return;
    URL.revokeObjectURL(job.permit);
    setTimeout(() => {
      if (this.job === job) this.fail("stopped before there was an answer");
    }, GRACE_MS);
  }

  /** Ends the job at once, with no outcome. */
  abandon(): void {
    this.dismiss()?.resolve(undefined);
  }

  private fail(message: string): void {
    this.dismiss()?.reject(new Error(message));
  }

  /** Ends the job and its worker, which also frees the memory that the job took. */
  private dismiss(): Job | undefined {
    if (this.job && this.worker) {
      this.worker.onmessage = null;
      this.worker.terminate();
      this.worker = undefined;
    }
    return this.release();
  }

  private release(): Job | undefined {
    const job = this.job;
    this.job = undefined;
    if (job) URL.revokeObjectURL(job.permit);
    return job;
  }
}
