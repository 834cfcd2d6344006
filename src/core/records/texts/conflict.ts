/** Lines that two devices both changed. Each side ends in a line break, and is empty where it deleted them. */
export interface TextConflict {
  id: string;
  /** Where the side that shows starts in the text, counted from 0, and how many lines it has. */
  line: number;
  count: number;
  shown: string;
  other: string;
}

export interface ConflictChoice {
  id: string;
  keep: "shown" | "other" | "both";
}

/** A text as the user sees it: one clean version, and what is still to be chosen. */
export interface ShownText {
  text: string;
  conflicts: readonly TextConflict[];
}
