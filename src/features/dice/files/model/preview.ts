import type { Series } from "#core/dice/die.ts";
import type { RollBlock } from "#core/dice/rollBlock.ts";
import { faceLabel } from "#core/dice/shape.ts";
import { sum } from "#core/stats/sum.ts";
import { type Chunk, encodeFaces, MAX_CHUNK_ROLLS } from "#features/dice/rolls/model/chunk.ts";
import { blocksOfDie, type FileDie, type RollFile } from "#formats/roll-file/rollFile.ts";

/** A die from a file, ready to be shown and stored without any more work on its rolls. */
export interface PreviewDie extends Omit<FileDie, "series"> {
  rolls: number;
  /** Its first rolls or counts, for checking against the file. */
  sample: string;
  series: { details?: Partial<Series>; chunks: Chunk[] }[];
}

export interface Preview extends Omit<RollFile, "dice"> {
  dice: PreviewDie[];
}

const SAMPLE_LENGTH = 8;

export function previewOf({ dice, ...reading }: RollFile): Preview {
  return {
    ...reading,
    dice: dice.map((entry) => ({
      ...entry,
      rolls: sum(blocksOfDie(entry).map(({ size }) => size)),
      sample: sampleOf(entry),
      series: entry.series.map(({ details, blocks }) => ({ details, chunks: blocks.flatMap(chunksOf) })),
    })),
  };
}

function sampleOf(entry: FileDie): string {
  const [block] = blocksOfDie(entry);
  if (!block) return "";
  const items = block.rolls
    ? Array.from(block.rolls.subarray(0, SAMPLE_LENGTH + 1), (face) => faceLabel(entry.die, face))
    : block.counts.map((count, index) => `${faceLabel(entry.die, index + 1)}: ${count}`);
  const more = items.length > SAMPLE_LENGTH ? " …" : "";
  return `${block.rolls ? "In order" : "Counted by face"}, ${items.slice(0, SAMPLE_LENGTH).join(", ")}${more}`;
}

function chunksOf({ counts, rolls, closed }: RollBlock): Chunk[] {
  const sides = counts.length;
  if (!rolls) return [{ sides, counts: [...counts] }];
  const chunks: Chunk[] = [];
  for (let start = 0; start < rolls.length; start += MAX_CHUNK_ROLLS) {
    const end = start + MAX_CHUNK_ROLLS;
    chunks.push({
      sides,
      faces: encodeFaces(rolls.subarray(start, end)),
      closed: closed && end >= rolls.length,
    });
  }
  return chunks;
}
