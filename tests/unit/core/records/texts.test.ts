import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutDeviceParts } from "#core/records/deviceParts.ts";
import { mergeRecords } from "#core/records/merge.ts";
import { isStoredRecord } from "#core/records/record.ts";
import { changeFor, plainValue } from "#core/records/row.ts";
import { makeStamp } from "#core/records/stamp.ts";
import { longTexts } from "#core/records/texts/longTexts.ts";
import { pack, repacker, unpack } from "#core/records/texts/pieces.ts";

const page = { name: "page", texts: longTexts("body"), problem: () => null };
const exported = (record) => JSON.parse(JSON.stringify(withoutDeviceParts(record)));

/** Three devices that start from one text. */
function devicesWith(body) {
  let time = 1;
  const blank = { kind: "page", parent: "", id: "p", created: makeStamp(0, "a"), fields: {} };
  const devices = ["a", "b", "c"].map((writer) => ({
    writer,
    record: blank,
    row() {
      return plainValue(page, this.record);
    },
    update(patch) {
      const change = changeFor(page, this.record, patch, makeStamp(time++, this.writer));
      this.record = mergeRecords(this.record, change);
    },
    type(edit) {
      this.update({ body: edit(this.row().body) });
    },
    take(record) {
      this.record = mergeRecords(this.record, exported(record));
    },
  }));
  devices[0].update({ body });
  for (const device of devices) device.take(devices[0].record);
  return devices;
}

function swap(a, b) {
  a.take(b.record);
  b.take(a.record);
  expect(a.row()).toEqual(b.row());
}

function afterEdits(base, first, second) {
  const [a, b] = devicesWith(base);
  a.update({ body: first });
  b.update({ body: second });
  swap(a, b);
  return [a, b];
}

const sides = ({ conflicts = [] }) => conflicts.map(({ shown, other }) => [shown, other]);

test.each([
  ["neighbouring lines", "a\nb\nc", "A\nb\nc", "a\nB\nc", "A\nB\nc"],
  ["two appends, no final break", "a", "a\nx", "a\ny", "a\nx\ny"],
  ["two appends after a final break", "a\n", "a\nx", "a\ny\n", "a\nx\ny"],
  ["two appends after a blank line", "a\n\n", "a\n\nx", "a\n\ny", "a\n\nx\ny"],
  ["two starts", "", "x", "y", "x\ny"],
  ["the same insertion", "a\nb", "a\nx\nb", "a\nx\nb\nc", "a\nx\nb\nc"],
  ["new rooms with a line in common", "1", "1\n2\n9 gp", "1\n3\n9 gp", "1\n2\n9 gp\n3\n9 gp"],
  ["an insertion among deleted lines", "a\nb\nc", "c", "a\nx\nb\nc", "x\nc"],
  ["an edit beside a deletion", "orc\nelf", "elf lord", "elf", "elf lord"],
  ["changed line endings", "a\r\nb\r\nc\r\n", "A\nb\nc\n", "a\r\nb\r\nC\r\n", "A\r\nb\r\nC\r\n"],
  ["repeated lines", "1\nx\n2\nx\n3\nx", "1\nx\n2\ny\n3\nx", "1\nx\n2\nx\n3\nz", "1\nx\n2\ny\n3\nz"],
  ["one change made twice, with an append", "orc", "elf\norcs", "elf", "elf\norcs"],
  ["a line that both moved", "m\na\nb\nc\nd", "a\nb\nm\nc\nd", "a\nb\nc\nd\nm", "a\nb\nm\nc\nd"],
])("%s merge without a conflict", (_, base, first, second, body) => {
  const row = afterEdits(base, first, second)[0].row();
  expect([row.body, sides(row)]).toEqual([body, []]);
});

test("only the line that both changed is a conflict", () => {
  const row = afterEdits("a\nb\nc", "a1\nb1\nc", "a\nb2\nc2")[0].row();
  expect([row.body, sides(row)]).toEqual(["a1\nb2\nc2", [["b2\n", "b1\n"]]]);
});

test("a line that one changed and the other deleted shows, as a conflict", () => {
  const row = afterEdits("a\nb", "a\nb1", "a")[0].row();
  expect([row.body, sides(row)]).toEqual(["a\nb1", [["b1\n", ""]]]);
});

test.each([
  ["shown", "b2!"],
  ["other", "b1"],
  ["both", "b2!\nb1"],
])("a conflict outlasts typing, and keeping %s settles it on both devices", (keep, kept) => {
  const [a, b] = afterEdits("a\nb\nc", "a\nb1\nc", "a\nb2\nc");
  a.type((body) => `top\n${body.replace("b2", "b2!")}`);
  b.type((body) => `${body}\nend`);
  expect(sides(a.row())).toEqual([["b2!\n", "b1\n"]]);
  a.update({ conflicts: { id: a.row().conflicts[0].id, keep } });
  swap(a, b);
  expect([b.row().body, sides(b.row())]).toEqual([`top\na\n${kept}\nc\nend`, []]);
});

test("versions without bases, as in format 1, are compared two ways and lose neither", () => {
  const [a] = afterEdits("a\nb\nc", "x\na\nb1\nc", "a\nb2\nc\ny");
  a.record.texts.body = a.record.texts.body.map(({ stamp, text, from }) => ({ stamp, text, from }));
  expect([a.row().body, sides(a.row())]).toEqual(["x\na\nb2\nc\ny", [["b2\n", "b1\n"]]]);
});

test.each(["cell", "cells"])("a new line, %s, is not taken for a deleted one beside it", (added) => {
  const [a, b, c] = devicesWith("gate\nhall\nwell\nthe crypt\n");
  a.type((text) => `${text}cell\n`);
  c.type((text) => text.replace("well\n", ""));
  const [fromA, fromC] = [a.record, c.record];
  a.take(fromC);
  c.take(fromA);
  c.type((text) => text.replace("the crypt\ncell", added));
  b.update({ body: "gate\nyard\nwell\nthe crypt, flooded\nstair\n" });
  a.update({ body: "gate\nhall\nthe crypt, sealed\n" });
  a.take(b.record);
  a.take(c.record);
  // An edit beats a deletion.
  const stays = added === "cell" ? "" : "cells\n";
  expect(a.row().body).toBe(`gate\nyard\nthe crypt, sealed\n${stays}stair\n`);
  expect(
    a
      .row()
      .conflicts.map(({ other }) => other)
      .join(),
  ).toContain("the crypt, flooded");
});

test("two tabs of one device merge three ways", () => {
  const [a, tab] = devicesWith("a\nb");
  tab.record = a.record;
  a.update({ body: "A\nb" });
  tab.update({ body: "a\nB" });
  expect(plainValue(page, mergeRecords(a.record, tab.record)).body).toBe("A\nB");
});

test("a base outlasts any number of visits between two swaps", () => {
  const [a, b] = devicesWith("a\nb");
  for (let visit = 0; visit < 40; visit++) {
    [a.writer, b.writer] = [`a${visit}`, `b${visit}`];
    a.update({ body: `a${visit}\nb` });
    b.update({ body: `a\nb${visit}` });
  }
  swap(a, b);
  expect([a.row().body, sides(a.row())]).toEqual(["a39\nb39", []]);
});

test.each([
  ["new lines", "\n"],
  ["one line", " "],
])("a 1 kB note stays small when both type %s through ten swaps", (_, gap) => {
  const [a, b] = devicesWith("The party went down. ".repeat(50));
  for (let round = 0; round < 10; round++) {
    for (const device of [a, b]) device.type((body) => `${body}${gap}${device.writer}${round}.`);
    swap(a, b);
  }
  expect(a.row().body.length).toBeLessThan(1200);
  expect(JSON.stringify(exported(a.record)).length).toBeLessThan(10_000);
  for (let round = 0; round < 10; round++) expect(JSON.stringify(a.row())).toContain(`a${round}.`);
});

test("a 2 MB key edited at both ends merges, and its bases take next to no room", () => {
  const key = Array.from(
    { length: 40_000 },
    (_, room) => `${room}. A bare and dusty room\nTreasure: 10 gp in a pot\n`,
  ).join("");
  const edit = (text, room) => text.replace(`\n${room}. A bare`, `\n${room}. A grand`);
  const [a] = afterEdits(key, edit(edit(key, 1), 39_998), edit(edit(key, 2), 39_999));
  expect(a.row().body === [1, 2, 39_998, 39_999].reduce(edit, key)).toBe(true);
  a.type((body) => `${body}!`);
  expect(JSON.stringify(a.record.texts.body[0].bases).length).toBeLessThan(2000);
});

test("pieces spell the same text after any edit of their source", () => {
  const text = fc
    .array(fc.constantFrom("a long line of text", "\n", "\r\n", "🎲", "🎯", "x".repeat(300)))
    .map((parts) => parts.join(""));
  const same = fc.property(text, text, text, (base, old, now) => {
    expect(unpack(repacker(old, now)(pack(base, old)), now)).toBe(base);
  });
  fc.assert(same, { seed: 5, numRuns: 200 });
});

test("three devices agree, and lose and double no line, whatever they type, choose and swap", () => {
  const step = fc.record({
    action: fc.constantFrom("insert", "append", "change", "delete", "choose", "take", "take", "take"),
    device: fc.nat(2),
    pick: fc.nat(999),
  });
  const laws = fc.property(fc.array(step, { maxLength: 50, size: "max" }), (steps) => {
    const standing = new Set(["one", "two", "three"]);
    const devices = devicesWith([...standing].join("\n"));
    const files = [];
    steps.forEach(({ action, device: index, pick }, count) => {
      const device = devices[index];
      const { body, conflicts } = device.row();
      const lines = body.split("\n").filter(Boolean);
      if (action === "take") {
        files.push(devices[pick % 3].record);
        device.take(pick < 700 ? files.at(-1) : files[pick % files.length]);
      } else if (action === "choose") {
        const conflict = conflicts?.[pick % conflicts.length];
        if (!conflict) return;
        const keep = pick % 2 ? "shown" : "other";
        for (const line of conflict[pick % 2 ? "other" : "shown"].split("\n")) standing.delete(line);
        device.update({ conflicts: { id: conflict.id, keep } });
      } else {
        const at = action === "append" ? lines.length : pick % (lines.length + 1);
        const added = action === "delete" ? [] : [`${action === "change" ? lines[at] : ""}<${count}>`];
        for (const line of lines.splice(at, Number(action === "change" || action === "delete"), ...added))
          standing.delete(line);
        for (const line of added) standing.add(line);
        device.update({ body: lines.join("\n") });
      }
      const shown = device.row().body.split("\n");
      expect(shown).toEqual([...new Set(shown)]);
    });
    const [a, b, c] = devices.map(({ record }) => exported(record));
    const all = mergeRecords(mergeRecords(a, b), c);
    expect(mergeRecords(b, mergeRecords(c, a))).toEqual(all);
    expect(isStoredRecord(all)).toBe(true);
    const row = plainValue(page, all);
    for (const device of devices) {
      device.take(all);
      expect(device.row()).toEqual(row);
    }
    const readable = [row.body, ...sides(row).flat()].join("\n").split("\n");
    expect([...standing].filter((line) => !readable.includes(line))).toEqual([]);
  });
  fc.assert(laws, { seed: 5, numRuns: 200 });
});
