import { listingOf } from "#features/backup/file/model/catalogue.ts";
import type { NamedFace } from "#features/dice/rolls/model/die.ts";
import { isSame } from "./canonical.ts";
import { isMarker, lineOf, parentName, type RecordSet } from "./family.ts";
import { isDeleted, isStoredRecord, type StoredRecord } from "./record.ts";
import { problemOf } from "./row.ts";

const MOST_RIVAL_TEXTS = 100;
const RESERVED_NAMES = ["id", "parent", "created", "conflicted"];

/** What is wrong with a record taken alone, or null. */
export function recordProblem(record: unknown): string | null {
  if (!isStoredRecord(record) || record.id === "") return "it does not have the shape of a record";
  const kind = listingOf(record)?.kind;
  if (!kind) return "it is of an unknown kind";
  const { fields, texts = {}, log } = record;
  const { texts: textNames = [] } = kind;
  const misplaced =
    Object.keys(fields).find((name) => [...RESERVED_NAMES, ...textNames, kind.log].includes(name)) ??
    Object.keys(texts).find((name) => !textNames.includes(name)) ??
    (log !== undefined && !kind.log ? "log" : undefined);
  if (misplaced !== undefined) return `${misplaced}: does not belong there`;
  if (fields.deleted && typeof fields.deleted[1] !== "boolean") return "deleted: must be true or false";
  for (const [name, versions] of Object.entries(texts)) {
    const inOrder = versions.every(({ stamp }, index) => stamp > (versions[index - 1]?.stamp ?? ""));
    if (!inOrder || versions.length > MOST_RIVAL_TEXTS)
      return `${name}: has too many versions, or repeats one`;
  }
  return jsonProblem(record) ?? (isMarker(record) ? null : problemOf(kind, record));
}

function jsonProblem(record: StoredRecord): string | null {
  try {
    return /[{,]"__proto__":/.test(JSON.stringify(record)) ? "__proto__: is not an allowed name" : null;
  } catch {
    return "it cannot be written as JSON";
  }
}

/** What is wrong between a record and those that it belongs to, or null. */
export function familyProblem(record: StoredRecord, records: RecordSet): string | null {
  const owner = parentName(record);
  if (owner && !records.has(owner)) return `what it belongs to, ${owner}, is missing or damaged`;
  const die = lineOf(record, records).find(({ kind }) => kind === "die");
  const sides = die?.fields.sides?.[1] as number | undefined;
  if (sides === undefined || isDeleted(record)) return null;
  const { fields } = record;
  if (record.kind === "chunk" && fields.sides?.[1] !== sides) return `sides: must be its die's ${sides}`;
  const named = record.kind === "series" ? (fields.namedFace?.[1] as NamedFace | undefined) : undefined;
  return named && named.face > sides ? `namedFace: its die has only ${sides} faces` : null;
}

/** Where two copies of a record tell of the same change differently, which the app never does. */
export function clashBetween(ours: StoredRecord, theirs: StoredRecord): string | null {
  if (ours.parent !== theirs.parent) return "parent";
  const [ourLog, theirLog] = [ours.log ?? "", theirs.log ?? ""];
  if (!ourLog.startsWith(theirLog) && !theirLog.startsWith(ourLog)) return "log";
  for (const [name, field] of Object.entries(theirs.fields)) {
    if (ours.fields[name]?.[0] === field[0] && !isSame(ours.fields[name], field)) return name;
  }
  for (const [name, versions] of Object.entries(theirs.texts ?? {})) {
    const twins = versions.map((version) => ours.texts?.[name]?.find(({ stamp }) => stamp === version.stamp));
    if (twins.some((twin, index) => twin && !isSame(twin, versions[index]))) return name;
  }
  return null;
}
