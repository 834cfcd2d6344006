/** Whole lines of the source, with the marks of any quote or list around them, and without the last line's end. */
export interface Span {
  start: number;
  end: number;
}

/** A block's words stay Markdown, for `readInline`, so that a reader of structure alone never pays for them. */
export type Block = Span &
  (
    | { kind: "paragraph"; words: string }
    | { kind: "heading"; depth: number; underlined: boolean; words: string }
    | { kind: "code"; fenced: boolean; text: string }
    | { kind: "rule" }
    | { kind: "definition"; label: string; address: string }
    | { kind: "quote"; blocks: Block[] }
    | { kind: "list"; firstNumber?: number; items: ListItem[] }
    | { kind: "table"; alignments: Alignment[]; header: TableRow; rows: TableRow[] }
  );

export type Alignment = "left" | "center" | "right" | null;

export interface ListItem extends Span {
  /** Undefined where the item has no task box. */
  checked?: boolean;
  blocks: Block[];
}

export interface TableRow extends Span {
  cells: string[];
}

/** The addresses that lines such as `[map]: https://…` define, by label. */
export type Definitions = Record<string, { href: string }>;

export interface MarkdownTree {
  blocks: Block[];
  definitions: Definitions;
}

export type Inline =
  | string
  | { kind: "emphasis" | "strong" | "strike"; children: Inline[] }
  | { kind: "code"; text: string }
  | { kind: "break" }
  | { kind: "link"; address: string; children: Inline[] }
  /** A link to an address that the app will not open. `source` is the link as it was typed. */
  | { kind: "refusedLink"; source: string; children: Inline[] };
