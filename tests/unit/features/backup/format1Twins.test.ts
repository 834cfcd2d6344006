// Two devices that each made the same record while they ran format 1, and swap after upgrading.
import { expect, test } from "vitest";
import { mergeRecords } from "#core/records/merge.ts";
import { changeFor } from "#core/records/row.ts";
import { makeStamp } from "#core/records/stamp.ts";
import { entryKind } from "#features/party/ledger/model/entry.ts";
import { haulKind, lootItemKind } from "#features/party/loot/model/kinds.ts";
import { gameSessionKind } from "#features/party/sessions/model/gameSession.ts";
import { swap } from "#tests/support/devices/device.ts";
import { CAMPAIGN, twoReferees } from "#tests/support/devices/party.ts";

const DAY = "2026-01-01";

/** Stores a record as format 1 made it, by a writer with nine characters, and edits it a moment later. */
function make(device, time, kind, id, value, edit = {}) {
  const [created, filled, edited] = [time, time + 1, time + 5].map((at) =>
    makeStamp(at, `writer00${device.name.toLowerCase()}`),
  );
  const made = changeFor(kind, { kind: kind.name, parent: CAMPAIGN, id, created, fields: {} }, value, filled);
  return device.app.applyChanges([mergeRecords(made, changeFor(kind, made, edit, edited))]);
}

const haul = (gp) => ({ label: "Crypt", day: DAY, coins: { gp }, place: "carried" });

test("a sale stands when the other device gave the same room later", async () => {
  const [a, b] = await twoReferees();
  const idol = { haul: "room", name: "idol", count: 1, gp: 500, fate: "kept" };
  await make(a, 10, haulKind, "room", haul(1));
  await make(a, 20, lootItemKind, "room.0", idol, { fate: "sold", soldFor: { gp: 450 } });
  await make(b, 30, haulKind, "room", haul(1));
  await make(b, 40, lootItemKind, "room.0", idol);
  await swap(a, b);
  for (const device of [a, b]) expect(device.loot().purse).toEqual({ gp: 451 });
});

test("a later homecoming of one haul leaves the award for the other, and each pays once", async () => {
  const [a, b] = await twoReferees(async (first) => {
    await make(first, 10, gameSessionKind, "night", { day: DAY, present: ["Ada", "Bram"], absent: [] });
    for (const gp of [100, 1000]) await make(first, gp, haulKind, `h${gp}`, haul(gp));
  });
  const homecoming = (...worths) => ({
    type: "award",
    session: "night",
    xp: worths.reduce((sum, gp) => sum + gp),
    parts: worths.map((gp) => ({ what: "Crypt", xp: gp, gp, haul: `h${gp}` })),
    to: ["Ada", "Bram"].map((id) => [id, 1, 0, 1]),
    shares: "by-head",
    rounding: "down",
  });
  await make(a, 2000, entryKind, "h100.home.1", homecoming(100, 1000));
  await make(b, 3000, entryKind, "h100.home.1", homecoming(100));
  for (const _ of [1, 2]) {
    await swap(a, b);
    for (const device of [a, b]) expect(device.xp()).toEqual([550, 550]);
  }
});
