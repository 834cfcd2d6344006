import { signal } from "@preact/signals";
import type { YieldPoint } from "#core/tasks/yielding.ts";
import { isStorageFull } from "#data/index.ts";

const SLICE_MILLISECONDS = 12;

/** The step that the one long job under way has reached. */
export const progress = signal<{ label: string; done: number } | null>(null);

/** Why the last job failed. */
export const failure = signal("");

/** A message, unlike a timer, is not held back in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** The yield point of one step of a job. With a label, its progress is shown. */
export function jobStep(label?: string): YieldPoint {
  let sliceEnd = 0;
  return (done) => {
    if (performance.now() < sliceEnd) return;
    if (label) progress.value = { label, done };
    // The slice starts after the pause, or slow drawing would leave no time for the work.
    return nextTask().then(() => {
      sliceEnd = performance.now() + SLICE_MILLISECONDS;
    });
  };
}

/** Runs one job at a time, and puts a failure of storage into words. */
export async function runJob(work: () => Promise<void>): Promise<void> {
  if (progress.peek()) return;
  failure.value = "";
  progress.value = { label: "Starting", done: 0 };
  try {
    await work();
  } catch (error) {
    const { message } = error as Error;
    const cause = isStorageFull(error) ? "Storage is full. Free some space and try again." : message;
    failure.value = `${cause} Nothing was changed.`;
  } finally {
    progress.value = null;
  }
}
