import { parseTreasure } from "#formats/treasure/parseTreasure.ts";
import { openDevices } from "./device.ts";

export const CAMPAIGN = "campaign";

/** What a referee does and sees on one device's party screens. */
function refereeOn(device) {
  const ledger = () => device.app.ledgerOf(CAMPAIGN);
  const loot = () => device.app.lootOf(CAMPAIGN);
  const haul = (name) => loot().hauls.find(({ label }) => label === name);
  const item = (name, count) =>
    loot().items.find((one) => one.name === name && one.count === (count ?? one.count));
  return Object.assign(device, {
    ledger,
    loot,
    haul,
    item,
    xp: () => ledger().standings.map(({ xp }) => xp),
    awards: () => ledger().evenings.flatMap(({ lines }) => lines.map(({ entry }) => entry)),
    award: (request) => device.app.makeAward(ledger(), request).value,
    addHaul: (label, text, source) =>
      device.app.addHaul(CAMPAIGN, { label, finds: parseTreasure(text).finds, source }),
    bringHome: (...labels) => device.app.bringHome(ledger(), labels.map(haul), ["Ada", "Bram"]),
    sell: (thing, gp) => device.app.changeItem(thing, { fate: "sold", soldFor: { gp } }),
  });
}

/** Two devices with one campaign of Ada and Bram, who have no cap, and with whatever `prepare` adds to it. */
export async function twoReferees(prepare = () => {}) {
  const load = (device) => device.shown((app) => app.lootOf(CAMPAIGN));
  const devices = await openDevices(["A", "B"], async (first) => {
    first.app.campaigns.add({ name: "Test", ruleset: "bx", oneLevelCap: false }, { id: CAMPAIGN });
    for (const name of ["Ada", "Bram"])
      first.app.characters.add(
        { name, classes: [], bonusPercent: 0, share: 1 },
        { parent: CAMPAIGN, id: name },
      );
    await load(first);
    await prepare(refereeOn(first));
  });
  for (const device of devices) await load(device);
  return devices.map(refereeOn);
}
