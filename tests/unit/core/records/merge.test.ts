import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeRecords } from "#core/records/merge.ts";
import { isStoredRecord } from "#core/records/record.ts";
import { plainValue, toRow } from "#core/records/row.ts";
import { longTexts } from "#core/records/texts/longTexts.ts";
import { histories, threeDevices } from "#tests/support/histories.ts";

const page = {
  name: "page",
  texts: longTexts("body"),
  log: "marks",
  problem: ({ body }) => (body.length > 20 ? "body: is too long" : null),
};
const copyOn = (device) => device.records.get("page/p");

function sharedPage() {
  const devices = threeDevices();
  const first = devices[0].add(page, { title: "Keep", body: "start" }, "", "p");
  for (const device of devices) device.take([first]);
  return devices;
}

const ACTIONS = {
  rename: (device, { text }) => device.update(page, "p", { title: text || undefined }),
  write: (device, { text }) => device.update(page, "p", { body: text }),
  remove: (device, { pick }) => device.update(page, "p", { deleted: pick % 2 === 0 }),
  append: (_, { pick }, [owner]) => owner.update(page, "p", { marks: (copyOn(owner).log ?? "") + pick }),
  meet: (device, { pick }, devices) => device.take([copyOn(devices[pick % 3])]),
};

test("merging is commutative, associative and idempotent over histories on three devices", () => {
  const laws = fc.property(histories(Object.keys(ACTIONS)), (steps) => {
    const devices = sharedPage();
    for (const step of steps) ACTIONS[step.action](devices[step.device], step, devices);
    const [a, b, c] = devices.map(copyOn);
    const all = mergeRecords(mergeRecords(a, b), c);
    expect(mergeRecords(a, b)).toEqual(mergeRecords(b, a));
    expect(mergeRecords(a, mergeRecords(b, c))).toEqual(all);
    expect(mergeRecords(a, a)).toEqual(a);
    expect(mergeRecords(all, b)).toEqual(all);
    expect(isStoredRecord(JSON.parse(JSON.stringify(all)))).toBe(true);
  });
  fc.assert(laws, { seed: 7, numRuns: 300 });
});

test("an edit outlives every merge until somebody who has seen it edits the text", () => {
  const kept = fc.property(histories(["write", "meet"]), (steps) => {
    const devices = sharedPage();
    const standing = new Set(["start"]);
    steps.forEach((step, index) => {
      const device = devices[step.device];
      if (step.action === "write") {
        for (const { text } of copyOn(device).texts.body) standing.delete(text);
        standing.add(`edit ${index}`);
      }
      ACTIONS[step.action](device, { ...step, text: `edit ${index}` }, devices);
    });
    const { texts } = devices.map(copyOn).reduce(mergeRecords);
    expect(new Set(texts.body.map(({ text }) => text))).toEqual(standing);
  });
  fc.assert(kept, { seed: 7, numRuns: 300 });
});

test("a slow clock's change beats a fast clock's change that it has seen", () => {
  const [, fast, slow] = sharedPage();
  slow.take([fast.update(page, "p", { title: "Tower" })]);
  fast.take([slow.update(page, "p", { title: "Ruin" })]);
  expect(plainValue(page, copyOn(fast)).title).toBe("Ruin");
});

test("rival texts that are too long only when merged still show", () => {
  const [a, b] = sharedPage();
  a.update(page, "p", { body: "start\ngoblin ambush" });
  a.take([b.update(page, "p", { body: "ogre parley\nstart" })]);
  expect(toRow(page, copyOn(a))).toMatchObject({
    body: "ogre parley\nstart\ngoblin ambush",
  });
});

test("saving a form with its text unchanged makes no rival", () => {
  const [a, b] = sharedPage();
  a.update(page, "p", { title: "Tower", body: "start" });
  a.take([b.update(page, "p", { body: "rewritten" })]);
  expect(toRow(page, copyOn(a))).toMatchObject({ title: "Tower", body: "rewritten" });
});

test("a record that makes its kind's check throw counts as damaged", () => {
  expect(toRow(page, { ...copyOn(sharedPage()[0]), texts: {} })).toBeNull();
});

test("fields that belong together come whole from one edit", () => {
  const award = { name: "award", together: [["xp", "parts"]], problem: () => null };
  const [a, b] = threeDevices();
  b.take([a.add(award, { xp: 100, parts: [100], label: "Rats" }, "", "x")]);
  a.update(award, "x", { xp: 2100, parts: [100, 2000], label: "Rats and gold" });
  a.take([b.update(award, "x", { xp: 150 })]);
  expect(plainValue(award, a.records.get("award/x"))).toMatchObject({
    xp: 150,
    parts: [100],
    label: "Rats and gold",
  });
});
