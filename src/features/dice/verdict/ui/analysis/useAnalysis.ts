import { useEffect, useMemo, useState } from "preact/hooks";
import type { AnalysisAnswers, AnalysisJob } from "./analysis.worker.ts";

interface Analysis<Answer> {
  answer?: Answer;
  progress?: number;
  failed?: boolean;
}

export const ANALYSIS_FAILED = "This could not be worked out. Reload to try again.";

/** Does slow arithmetic in a worker. When one of the `inputs` changes, the job is stopped and done afresh. */
export function useAnalysis<Asked extends AnalysisJob>(
  job: Asked,
  inputs: unknown[],
): Analysis<AnalysisAnswers[Asked["kind"]]> {
  const current = useMemo(() => job, inputs);
  const [state, setState] = useState<Analysis<AnalysisAnswers[Asked["kind"]]> & { job?: AnalysisJob }>({});
  useEffect(() => {
    const worker = new Worker(new URL("./analysis.worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      setState({ ...data, job: current });
      if ("answer" in data) worker.terminate();
    };
    worker.onerror = () => setState({ failed: true, job: current });
    worker.postMessage(current);
    return () => worker.terminate();
  }, [current]);
  return state.job === current ? state : {};
}
