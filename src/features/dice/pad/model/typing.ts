/** Faces that typing has settled, and the keys that may still begin a longer label. */
export interface Typed {
  faces: number[];
  pending: string;
}

/** What to type for each face: its label, with H and T for a coin. */
export function faceKeys(labels: readonly string[]): string[] {
  return labels.map((label) =>
    label
      .replace("−", "-")
      .replace(/(?<=\D).+/, "")
      .toLowerCase(),
  );
}

/** The face meant when typing stops here: an exact match, or the only label that starts so. */
export function settleTyping(keys: readonly string[], pending: string): number[] {
  const begun = keys.filter((key) => pending !== "" && key.startsWith(pending));
  const meant = begun.length === 1 ? begun[0] : pending;
  return keys.flatMap((key, index) => (key === meant ? [index + 1] : []));
}

/** On a d20, "7" is settled at once, while "1" waits to see whether it becomes "12". */
export function typeKey(keys: readonly string[], pending: string, key: string): Typed {
  const typed = pending + key;
  if (keys.some((other) => other !== typed && other.startsWith(typed))) return { faces: [], pending: typed };
  if (keys.includes(typed) || pending === "") return { faces: settleTyping(keys, typed), pending: "" };
  const afresh = typeKey(keys, "", key);
  return { ...afresh, faces: [...settleTyping(keys, pending), ...afresh.faces] };
}
