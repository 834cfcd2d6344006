/** The columns of an exported bag that every row fills. */
export const ROLL_COLUMNS = ["Die", "Die no.", "Series", "Roll", "Count"];

/** Filled on a die's first row, by field. */
export const DIE_COLUMNS = {
  sides: "Sides",
  marking: "Marking",
  maker: "Maker",
  colour: "Colour",
  edge: "Edge",
  set: "Set",
  note: "Note",
  pooled: "Pooled",
  archived: "Archived",
} as const;

/** Filled on a series' first row, by field. The last two are those of its named face. */
export const SERIES_COLUMNS = {
  date: "Date",
  purpose: "Purpose",
  plannedLength: "Planned length",
  face: "Named face",
  direction: "Named as",
} as const;

export const BAG_HEADER = [...ROLL_COLUMNS, ...Object.values(DIE_COLUMNS), ...Object.values(SERIES_COLUMNS)];
