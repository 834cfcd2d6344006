import { readFailed } from "./collection.ts";
import { announce } from "./notices.ts";
import { flush } from "./queue.ts";

export async function readAgain(): Promise<void> {
  readFailed.value = false;
  await announce("reread");
}

/** Tries the waiting writes and the failed reads again. */
export async function retryStorage(): Promise<void> {
  await flush();
  await readAgain();
}
