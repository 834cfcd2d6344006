import { formatCount } from "../../../../core/text/format.ts";
import { type Block, blockOfCounts, blockOfRolls } from "../block.ts";
import { MAX_TYPED_COUNT } from "../chunk.ts";
import { faceLabel, isWholeBetween, type Shape, shapeName } from "../shape.ts";
import { DASH, PLUS } from "./cell.ts";
import type { Kind } from "./kindNamed.ts";
import { type Pile, percentages } from "./piles.ts";
import type { FileDie } from "./rollFile.ts";
import { faceOf, highestFace, rollsWhere, shapeFor, stopsShortOf, type Tally } from "./sides.ts";
import { likeliestSum } from "./sums.ts";

/** What is known of a die besides its rolls. */
export interface Known {
  /** The user's word on it. */
  shape?: Shape;
  sides?: number;
  /** What its own heading or rows call it. */
  kind?: Kind;
  /** What a title, the sheet's name or the file's name says, which may be about other dice. */
  hint?: Kind & { source: string };
  skipImpossible?: boolean;
}

/** Rolls that one fair die gives a thousand times less readily than a sum does are taken for sums. */
const LOG_SURE_OF_SUM = Math.log(1000);
const LOG_MAYBE_SUM = Math.log(20);
const MOST_VALUES = 500;

/** Works out a pile's kind of die, and turns its values into faces or says why they are none. */
export function settleDie(pile: Pile, known: Known): FileDie {
  const tally = tallyOf(pile);
  const notes: string[] = [];
  const hint = known.hint && hintFits(tally, known.hint) ? known.hint : undefined;
  const stated = known.sides ?? known.kind?.sides;
  const found = known.shape ?? shapeFor(tally, Boolean(pile.counts), stated ?? hint?.sides);
  const shape = found ?? { sides: Math.max(2, highestFace(tally)), marking: "numbers" };
  const die = { name: pile.name, ...shape };
  const line = pile.lines[0] ?? 1;
  const refused = (problem: string): FileDie => ({ die, series: [], problem, notes });

  const fit = likeliestSum(tally);
  const named = known.kind ?? known.hint;
  const namedSum =
    named?.sum &&
    rollsWhere(tally, (value) => value < PLUS && (value > named.sides || value < -1)) > 0 &&
    named.sum;
  const sums = namedSum || (fit && fit.logRatio > LOG_SURE_OF_SUM && fit.name);
  if (pile.problem) return refused(pile.problem);
  if (rollsWhere(tally, (value) => value % 1 > 0) * 2 > pile.values.length) return refused(percentages(line));
  if (sums) {
    return refused(
      `The values from line ${line} look like sums (${sums}), which are not uniform as one die's faces are. Give each die's own rolls.`,
    );
  }
  if (!found)
    return refused(
      `The values from line ${line} stop at ${shape.sides}, as no usual die does. If they are one die's faces and not sums, give its sides.`,
    );

  if (fit && fit.logRatio > LOG_MAYBE_SUM)
    notes.push(`These may be sums (${fit.name}). If so, the verdict means nothing.`);
  const isInferred = !known.shape && shape.sides !== stated;
  if (isInferred)
    notes.push(
      `Its ${shape.sides} sides were inferred from ${hint?.sides === shape.sides ? hint.source : "the values"}.`,
    );

  const { block, impossible } = blockFrom(pile, shape);
  if (impossible.length > 0) {
    const examples = impossible
      .slice(0, 5)
      .map((index) => `${written(pile.values[index])} on line ${pile.lines[index]}`);
    const fault = `${formatCount(impossible.length, "impossible face")} for a ${shapeName(shape)}${isInferred ? " (inferred)" : ""}: ${examples.join(", ")}${impossible.length > 5 ? " and more" : ""}.`;
    if (!known.skipImpossible || block.size === 0)
      return { ...refused(`Found ${fault}`), hasImpossibleFaces: true };
    notes.push(`Skipped ${fault}`);
  }
  if (block.counts.some((count) => count > MAX_TYPED_COUNT))
    return refused("A face's count is over the limit of 10 million.");

  const unseen = [shape.sides, 1].find(
    (face) => block.counts[face - 1] === 0 && !(pile.counts && tally.has(face)),
  );
  if (unseen && (1 - 1 / shape.sides) ** block.size < 0.05) {
    notes.push(
      `No ${faceLabel(shape, unseen)} came up in ${formatCount(block.size, "roll")}. Check that this is a ${shapeName(shape)}.`,
    );
  }
  return { die, series: [{ blocks: [block] }], notes, hasImpossibleFaces: impossible.length > 0 };
}

function tallyOf({ values, counts }: Pile): Tally {
  const tally = new Map<number, number>();
  values.forEach((value, index) => {
    // So many different values are no die's, and the rest would only slow the refusal.
    if (tally.size < MOST_VALUES || tally.has(value))
      tally.set(value, (tally.get(value) ?? 0) + (counts?.[index] ?? 1));
  });
  return tally;
}

/** A file called "d20 night" may hold a d6 too. */
function hintFits(tally: Tally, { sides }: Kind): boolean {
  const isSmaller =
    highestFace(tally) <= sides * 0.6 && stopsShortOf(tally, sides) && tally.size > highestFace(tally) / 2;
  const above = rollsWhere(tally, (value) => value > sides && value < PLUS);
  return !isSmaller && above * 10 <= rollsWhere(tally, Number.isFinite);
}

/** `impossible` holds places in the pile. */
function blockFrom({ values, counts }: Pile, shape: Shape): { block: Block; impossible: number[] } {
  const impossible: number[] = [];
  const totals = new Array<number>(shape.sides).fill(0);
  const rolls = new Uint8Array(values.length);
  let size = 0;
  values.forEach((value, index) => {
    const face = faceOf(shape, value);
    const count = counts?.[index] ?? 1;
    if (isWholeBetween(face, 1, shape.sides)) {
      totals[face - 1] = (totals[face - 1] ?? 0) + count;
      rolls[size++] = face;
    } else if (count > 0 && value !== DASH) impossible.push(index);
  });
  return {
    block: counts ? blockOfCounts(totals) : blockOfRolls(shape.sides, rolls.slice(0, size), true),
    impossible,
  };
}

function written(value: number | undefined): string {
  return value === PLUS ? "+" : String(value);
}
