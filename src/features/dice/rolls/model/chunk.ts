import type { Kind } from "#core/records/kind.ts";
import { type Block, blockOfCounts, blockOfRolls } from "./block.ts";
import { dieKind, firstFault } from "./die.ts";
import { isWholeBetween, MAX_SIDES, MIN_SIDES } from "./shape.ts";

/** A stored stretch of a series: rolls in order, or typed counts. */
export interface Chunk {
  sides: number;
  /** Two digits a roll, "00" being face 100. Only the tab that opened the chunk appends. */
  faces?: string;
  counts?: number[];
  /** Marks the end of an imported file. */
  closed?: boolean;
  /** `at12` overrides the roll at position 12: with another face, or with REMOVED. */
  [amendment: `at${number}`]: number;
}

export const REMOVED = 0;
export const MAX_CHUNK_ROLLS = 4096;
export const MAX_TYPED_COUNT = 10_000_000;

export function encodeFaces(faces: Iterable<number>): string {
  return Array.from(faces, (face) => String(100 + face).slice(1)).join("");
}

/** The face at each position with amendments applied, REMOVED where there is none any more. */
export function facesByPosition(chunk: Chunk): Uint8Array {
  const digits = chunk.faces ?? "";
  const faces = new Uint8Array(digits.length / 2);
  for (let at = 0; at < faces.length; at++) {
    faces[at] = (digits.charCodeAt(2 * at) - 48) * 10 + digits.charCodeAt(2 * at + 1) - 48 || 100;
  }
  for (const [at, face] of amendments(chunk)) faces[at] = face as number;
  return faces;
}

function amendments(chunk: object): [position: number, face: unknown][] {
  return Object.entries(chunk).flatMap(([name, face]) =>
    /^at\d+$/.test(name) ? [[Number(name.slice(2)), face]] : [],
  );
}

const blocks = new WeakMap<Chunk, Block>();

/** Remembered for each chunk, so that a tap decodes only the short chunk that it added to. */
export function blockOf(chunk: Chunk): Block {
  const known = blocks.get(chunk);
  if (known) return known;
  const faces = facesByPosition(chunk);
  const rolls = faces.includes(REMOVED) ? faces.filter((face) => face !== REMOVED) : faces;
  const block = chunk.counts ? blockOfCounts(chunk.counts) : blockOfRolls(chunk.sides, rolls, chunk.closed);
  blocks.set(chunk, block);
  return block;
}

/** Pairs of digits from 01 to `sides`. A pattern checks a million rolls several times faster than a loop that is still cold. */
function facesPattern(sides: number): RegExp {
  const tens = Math.floor(sides / 10);
  const pair = sides === MAX_SIDES ? "\\d\\d" : `(?!00)(?:${tens}[0-${sides % 10}]|[^\\D${tens}-9]\\d)`;
  return new RegExp(`^(?:${pair})*$`);
}

export const chunkKind: Kind<Chunk> = {
  name: "chunk",
  parent: "series",
  log: "faces",
  problem(chunk) {
    const { sides, faces = "", counts, closed = false } = chunk;
    if (!isWholeBetween(sides, MIN_SIDES, MAX_SIDES)) return firstFault({ sides: false });
    return firstFault({
      faces:
        typeof faces === "string" && faces.length <= 2 * MAX_CHUNK_ROLLS && facesPattern(sides).test(faces),
      counts:
        counts === undefined ||
        (faces === "" &&
          Array.isArray(counts) &&
          counts.length === sides &&
          counts.every((count) => isWholeBetween(count, 0, MAX_TYPED_COUNT))),
      closed: typeof closed === "boolean",
      amendments: amendments(chunk).every(([, face]) => isWholeBetween(face, REMOVED, sides)),
    });
  },
  problemWithin(chunk, ancestor) {
    const { sides = chunk.sides } = ancestor(dieKind) ?? {};
    return chunk.sides === sides ? null : `sides: must be its die's ${sides}`;
  },
};
