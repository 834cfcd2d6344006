import { type Power, type PowerQuestion, simulatePower } from "#features/dice/planner/model/power.ts";
import type { Block } from "#features/dice/rolls/model/block.ts";
import type { NamedFace } from "#features/dice/rolls/model/die.ts";
import { exactP } from "#features/dice/verdict/model/exactP.ts";
import { type History, historyOf } from "#features/dice/verdict/model/history.ts";

export type Job =
  | { kind: "exactP"; counts: readonly number[] }
  | { kind: "history"; sides: number; blocks: readonly Block[]; namedFace?: NamedFace }
  | { kind: "power"; question: PowerQuestion };

export interface Answers {
  exactP: number | null;
  history: History;
  power: Power;
}

function answer(job: Job): Answers[Job["kind"]] {
  switch (job.kind) {
    case "exactP":
      return exactP(job.counts);
    case "history":
      return historyOf(job.sides, job.blocks, job.namedFace);
    case "power":
      return simulatePower(job.question, (progress) => postMessage({ progress }));
  }
}

addEventListener("message", ({ data }: MessageEvent<Job>) => postMessage({ answer: answer(data) }));
