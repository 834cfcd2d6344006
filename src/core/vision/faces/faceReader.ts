import type { Picture } from "#core/vision/picture.ts";
import { align, correlation } from "./align.ts";
import { type Marks, marksOf } from "./marks.ts";
import { bestPlacement, type Rings, ringsAround, ringsEverywhere } from "./rings.ts";
import { THUMBNAIL_BYTES, thumbnailOf } from "./thumbnail.ts";

/** A face's oldest example makes way for a new one. So a d20 keeps at most 120, of 4 kB each. */
export const EXAMPLES_PER_FACE = 6;

/** Plain data, which can be posted to a worker or stored as it is. */
export interface FaceExample {
  /** The caller's name for it, such as that of the roll which taught it. */
  id: string | undefined;
  face: number;
  thumbnail: Uint8Array;
}

export interface FaceGuess {
  /** Undefined if nothing has been learned, or the picture is blank. */
  face: number | undefined;
  /** From 0 to 1, for putting readings in order. It is not a probability. */
  confidence: number;
  /** Whether `read` would give the face. */
  isSure: boolean;
}

export interface FaceReader {
  /** `die` is a square that the die about fills. Learning an `id` again replaces that example. */
  learn(die: Picture, face: number, id?: string): void;
  /** Undefined means: ask the user. */
  read(die: Picture): number | undefined;
  guess(die: Picture): FaceGuess;
  unlearn(id: string): void;
  /** While there are any, no guess is sure. */
  unseenFaces(): number[];
  /** Oldest first. Pass them to `createFaceReader` to carry on. */
  examples(): FaceExample[];
}

interface Known {
  example: FaceExample;
  marks: Marks;
  rings: Rings;
}

/** Saved examples that do not fit this die are left out, so their faces are asked about again. */
export function createFaceReader(sides: number, saved: readonly FaceExample[] = []): FaceReader {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  let known: Known[] = [];

  function unlearn(id: string): void {
    known = known.filter(({ example }) => example.id !== id);
  }

  function keep(example: FaceExample): void {
    if (example.id !== undefined) unlearn(example.id);
    const marks = marksOf(example.thumbnail);
    const oldest = known.filter((other) => other.example.face === example.face).at(-EXAMPLES_PER_FACE);
    known = [
      ...known.filter((other) => other !== oldest),
      { example, marks, rings: ringsAround(marks.coarse) },
    ];
  }

  function unseenFaces(): number[] {
    return faces.filter((face) => !known.some(({ example }) => example.face === face));
  }

  function guess(die: Picture): FaceGuess {
    const marks = marksOf(thumbnailOf(die));
    const rings = ringsEverywhere(marks.coarse);
    const matches = known
      .map((one) => ({ one, placement: bestPlacement(one.rings, rings) }))
      .sort((a, b) => b.placement.likeness - a.placement.likeness)
      .slice(0, 16)
      .map(({ one, placement }) => ({
        face: one.example.face,
        likeness: correlation(marks.fine, one.marks.fine, align(marks, one.marks, placement)),
      }))
      .sort((a, b) => b.likeness - a.likeness);
    const [best] = matches;
    if (!best || marks.contrast < 1.5) return { face: undefined, confidence: 0, isSure: false };
    const rival = matches.find(({ face }) => face !== best.face)?.likeness ?? 0;
    const confidence = 1 - (1.02 - best.likeness) / (1.02 - rival);
    return { face: best.face, confidence, isSure: confidence > 0.35 && unseenFaces().length === 0 };
  }

  for (const example of saved) {
    if (faces.includes(example.face) && example.thumbnail.length === THUMBNAIL_BYTES) keep(example);
  }

  return {
    learn(die, face, id) {
      if (!faces.includes(face)) throw new RangeError(`A d${sides} has no face ${face}.`);
      keep({ id, face, thumbnail: thumbnailOf(die) });
    },
    read(die) {
      if (unseenFaces().length > 0) return undefined;
      const { face, isSure } = guess(die);
      return isSure ? face : undefined;
    },
    guess,
    unlearn,
    unseenFaces,
    examples: () => known.map(({ example }) => example),
  };
}
