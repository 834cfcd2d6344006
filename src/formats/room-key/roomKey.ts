import type { MarkdownTree } from "#formats/markdown/tree.ts";
import type { Block } from "./blocks.ts";
import type { Line } from "./lines.ts";
import type { NumberedLine } from "./numberedLine.ts";

export interface Level {
  /** "2" for level 2, or "lower". */
  id: string;
  name: string;
}

export interface Room {
  /** Its place among the rooms. */
  index: number;
  /** Its number as written: "5", "17A", "L6", "1-3". */
  label: string;
  /** The label, with the level where two levels use it: "2:5". No two rooms share one. */
  name: string;
  title: string;
  level: Level;
  /** Counted from 1. */
  line: number;
  heading: NumberedLine;
  lines: Line[];
  blocks: Block[];
}

export interface Warning {
  line: number;
  message: string;
}

export interface RoomKey {
  text: string;
  tree: MarkdownTree;
  lines: Line[];
  rooms: Room[];
  /** All that belongs to no room: background, rumours, wandering monsters. */
  general: Block[];
  warnings: Warning[];
}

/** The line, counted from 1, that holds a place in the key. */
export function lineAt({ lines }: RoomKey, place: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lines[middle]?.start ?? 0) <= place) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function roomTitle({ name, title }: Room): string {
  return title ? `${name}. ${title}` : `Room ${name}`;
}
