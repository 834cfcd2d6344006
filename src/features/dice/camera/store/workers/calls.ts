/** The functions that a worker offers. Each takes one argument, which can be posted. */
type Jobs = Record<string, (input: never) => unknown>;

type Reply = { output: unknown } | { error: string };

/** In a worker: does the jobs one at a time, in the order asked. */
export function serveJobs(jobs: Jobs): void {
  let last: Promise<unknown> = Promise.resolve();
  addEventListener("message", ({ data: { name, input } }: MessageEvent<{ name: string; input: never }>) => {
    last = last
      .then(() => jobs[name]?.(input))
      .then(
        (output) => postMessage({ output } satisfies Reply),
        (error: unknown) => postMessage({ error: String(error) } satisfies Reply),
      );
  });
}

export interface WorkerLink<Offered extends Jobs> {
  call<Name extends keyof Offered>(
    name: Name,
    input: Parameters<Offered[Name]>[0],
    transfer?: Transferable[],
  ): Promise<Awaited<ReturnType<Offered[Name]>>>;
  /** Jobs that are under way fail. */
  close(): void;
}

export function linkTo<Offered extends Jobs>(worker: Worker): WorkerLink<Offered> {
  const waiting: ((reply: Reply) => void)[] = [];
  const closed: Reply = { error: "The worker has stopped." };
  let isClosed = false;
  function close(): void {
    isClosed = true;
    worker.terminate();
    for (const settle of waiting.splice(0)) settle(closed);
  }
  worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.shift()?.(data);
  worker.onerror = close;
  return {
    close,
    call: (name, input, transfer = []) =>
      new Promise((resolve, reject) => {
        const settle = (reply: Reply): void =>
          "error" in reply ? reject(new Error(reply.error)) : resolve(reply.output as never);
        if (isClosed) return settle(closed);
        worker.postMessage({ name, input }, transfer);
        waiting.push(settle);
      }),
  };
}
