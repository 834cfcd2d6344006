import type { NamedFace } from "#core/dice/die.ts";
import type { RollBlock } from "#core/dice/rollBlock.ts";
import { type Power, type PowerQuestion, simulatePower } from "#features/dice/planner/model/power.ts";
import { type EvidenceHistory, evidenceHistoryOf } from "#features/dice/verdict/model/evidenceHistory.ts";
import { exactP } from "#features/dice/verdict/model/exactP.ts";

export type AnalysisJob =
  | { kind: "exactP"; counts: readonly number[] }
  | { kind: "history"; sides: number; blocks: readonly RollBlock[]; namedFace?: NamedFace }
  | { kind: "power"; question: PowerQuestion };

export interface AnalysisAnswers {
  exactP: number | null;
  history: EvidenceHistory;
  power: Power;
}

function answer(job: AnalysisJob): AnalysisAnswers[AnalysisJob["kind"]] {
  switch (job.kind) {
    case "exactP":
      return exactP(job.counts);
    case "history":
      return evidenceHistoryOf(job.sides, job.blocks, job.namedFace);
    case "power":
      return simulatePower(job.question, (progress) => postMessage({ progress }));
  }
}

addEventListener("message", ({ data }: MessageEvent<AnalysisJob>) => postMessage({ answer: answer(data) }));
