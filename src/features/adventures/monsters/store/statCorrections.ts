import { collection, type Undo } from "#data/index.ts";
import {
  type StatCorrection,
  statCorrectionKind,
} from "#features/adventures/monsters/model/statCorrection.ts";

export const statCorrections = collection(statCorrectionKind);

export function correctStatBlock(adventureId: string, correction: StatCorrection): Undo {
  const id = statCorrections.add(correction, { parent: adventureId });
  return () => void statCorrections.remove(id);
}
