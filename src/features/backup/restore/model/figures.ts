import type { Kind, Row, RowReader } from "#core/records/kind.ts";
import type { Figure } from "#core/records/listing.ts";
import { isDeleted, type StoredRecord } from "#core/records/record.ts";
import { plainValue } from "#core/records/row.ts";
import type { YieldPoint } from "#core/tasks/yielding.ts";
import { listingOf } from "#features/backup/records/model/catalogue.ts";
import { isShown, type RecordSet } from "#features/backup/records/model/ownership.ts";

/** The figures of one die or campaign that a restore changes. A side is undefined where there is no such figure. */
export interface FigureChanges {
  record: StoredRecord;
  lines: { label: string; before?: string; after?: string }[];
}

function rowReader(records: RecordSet): RowReader {
  const scopes = new Map<string, StoredRecord[]>();
  for (const record of records.values()) {
    const scope = `${record.kind}/${record.parent}`;
    if (!scopes.has(scope)) scopes.set(scope, []);
    if (!isDeleted(record)) scopes.get(scope)?.push(record);
  }
  return <T>(kind: Kind<T>, parent: string) =>
    (scopes.get(`${kind.name}/${parent}`) ?? [])
      .map((record) => plainValue(kind, record) as Row<T>)
      .sort((a, b) => (a.created < b.created ? -1 : 1));
}

function figureReader(records: RecordSet): (name: string) => Map<string, Figure> {
  let rows: RowReader | undefined;
  return (name) => {
    const record = records.get(name);
    const listing = record && listingOf(record);
    if (!listing?.figures || !isShown(record, records)) return new Map();
    rows ??= rowReader(records);
    const figures = listing.figures(plainValue(listing.kind, record) as Row<Record<string, unknown>>, rows);
    return new Map(figures.map((figure) => [figure.key, figure]));
  };
}

/** How the figures of the named records differ between two states of the data. */
export async function figureChanges(
  names: Iterable<string>,
  before: RecordSet,
  after: RecordSet,
  yieldPoint: YieldPoint,
): Promise<FigureChanges[]> {
  const [readBefore, readAfter] = [figureReader(before), figureReader(after)];
  const changes: FigureChanges[] = [];
  for (const name of names) {
    const was = readBefore(name);
    await yieldPoint(1);
    const now = readAfter(name);
    await yieldPoint(1);
    const lines = [...new Map([...was, ...now])]
      .map(([key, { label }]) => ({ label, before: was.get(key)?.value, after: now.get(key)?.value }))
      .filter((line) => line.before !== line.after);
    const record = (now.size > 0 ? after : before).get(name);
    if (record && lines.length > 0) changes.push({ record, lines });
  }
  // A party's standings come before a bag's worth of dice.
  return changes.sort((a, b) => b.lines.length - a.lines.length);
}
