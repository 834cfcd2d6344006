import { type FormReading, formReader } from "#core/text/formReader.ts";
import { LIMITS, type NumberName } from "#features/adventures/library/model/adventure.ts";
import type { MarkedKey } from "#features/adventures/rooms/model/markedKey.ts";
import { assumptionsOf } from "./pacing.ts";

export type NumbersDraft = Partial<Record<NumberName, string>>;
/** Undefined stands for an empty field, which uses the key's count or the default. */
export type PacingNumbers = Partial<Record<NumberName, number>>;

export function readNumbers(draft: NumbersDraft): FormReading<NumbersDraft, PacingNumbers> {
  const read = formReader(draft);
  const names = Object.keys(draft) as NumberName[];
  return read.result(
    Object.fromEntries(
      names.map((name) => [name, draft[name]?.trim() ? read.number(name, LIMITS[name]) : undefined]),
    ),
  );
}

/** The key as it would be paced with these numbers saved. */
export function withNumbers(markedKey: MarkedKey, numbers: PacingNumbers): MarkedKey {
  const typed = Object.entries({ ...markedKey.adventure, ...numbers }).filter(
    ([, value]) => value !== undefined,
  );
  const given = Object.fromEntries(typed) as PacingNumbers;
  return {
    ...markedKey,
    figures: { ...markedKey.counted, ...given },
    assumed: assumptionsOf(given, markedKey.counted.monsterXp),
  };
}
