import type { Branch } from "../model/markdown/tree.ts";

const PATIENCE_MILLISECONDS = 4000;

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function ask(texts: readonly string[]): Promise<Branch[][] | null> {
  return new Promise((resolve) => {
    worker ??= new Worker(new URL("./markdown.worker.ts", import.meta.url), { type: "module" });
    const giveUp = (event?: Event): void => {
      event?.preventDefault();
      clearTimeout(timer);
      worker?.terminate();
      worker = undefined;
      resolve(null);
    };
    const timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
    worker.onerror = giveUp;
    worker.onmessage = ({ data }: MessageEvent<Branch[][]>) => {
      clearTimeout(timer);
      resolve(data);
    };
    worker.postMessage(texts);
  });
}

/** A tree for each text, or null where the lexer failed or took too long. Texts no longer wanted are skipped. */
export function lexInWorker(texts: readonly string[], isWanted: () => boolean): Promise<Branch[][] | null> {
  const answer = queue.then(() => (isWanted() ? ask(texts) : null)).catch(() => null);
  queue = answer;
  return answer;
}
