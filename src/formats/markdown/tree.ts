type Attributes = Record<string, string | number>;

/** Text, or an element. Tags and attribute names come from the reader alone, and never from a note. */
export type Branch = string | { tag: string; children: Branch[]; attributes?: Attributes };

/** Anything nested deeper is shown as typed. The bound also keeps reading linear. */
export const MAX_DEPTH = 12;

export function element(tag: string, children: Branch[] = [], attributes?: Attributes): Branch {
  return { tag, children, attributes };
}
