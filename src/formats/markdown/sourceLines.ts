import type { Span } from "./tree.ts";

/** A text's lines, whatever ends them. marked gives no offsets, but its tokens keep their lines, so lines are counted. */
export class SourceLines {
  readonly texts: string[] = [];
  readonly #starts: number[] = [];

  constructor(source: string) {
    const lineEnd = /\r\n?|\n|$/g;
    for (let start = source.startsWith("\uFEFF") ? 1 : 0; start < source.length; start = lineEnd.lastIndex) {
      lineEnd.lastIndex = start;
      this.texts.push(source.slice(start, lineEnd.exec(source)?.index));
      this.#starts.push(start);
    }
  }

  /** From the start of line `first` to the end of line `last`, counted from 0. */
  span(first: number, last = first): Span {
    return {
      start: this.#starts[first] ?? 0,
      end: (this.#starts[last] ?? 0) + (this.texts[last]?.length ?? 0),
    };
  }
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
