import fc from "fast-check";
import { mergeRecords } from "#core/records/merge.ts";
import { changeFor, deletionChange } from "#core/records/row.ts";
import { createClock } from "#core/records/stamp.ts";

const YEAR = 365 * 86_400_000;

/** A device that edits as the app does, in memory. Its clock stands still, some years off. */
export function createDevice(writer, yearsOff = 0) {
  const clock = createClock(writer, () => Date.UTC(2026, 0, 1) + yearsOff * YEAR);
  const records = new Map();
  let serial = 0;
  function write(kind, record, { deleted, ...patch }) {
    const stamp = clock.next();
    const change =
      deleted === undefined ? changeFor(kind, record, patch, stamp) : deletionChange(record, deleted, stamp);
    const changed = mergeRecords(record, change);
    records.set(`${kind.name}/${record.id}`, changed);
    return changed;
  }
  return {
    writer,
    clock,
    records,
    add: (kind, value, parent = "", id = `${writer}${++serial}`) =>
      write(kind, { kind: kind.name, parent, id, created: clock.next(), fields: {} }, value),
    update: (kind, id, patch) => write(kind, records.get(`${kind.name}/${id}`), patch),
    ofKind: (kind) => [...records.values()].filter((record) => record.kind === kind.name),
    take(others) {
      for (const record of others) {
        const name = `${record.kind}/${record.id}`;
        records.set(name, mergeRecords(records.get(name), record));
      }
    },
  };
}

/** Three devices: one right, one decades fast and one decades slow. */
export function threeDevices() {
  return [createDevice("a"), createDevice("b", 40), createDevice("c", -40)];
}

/** Random steps, each naming a device, one of the actions, and material for it. */
export function histories(actions) {
  const step = fc.record({
    device: fc.nat(2),
    action: fc.constantFrom(...actions),
    pick: fc.nat(99),
    text: fc.string({ unit: "binary", maxLength: 12 }),
  });
  return fc.array(step, { maxLength: 60, size: "max" });
}
