import { expect, test } from "vitest";
import { formReader } from "#core/text/formReader.ts";
import { sharedStandingsOf } from "#features/party/standings/model/sharedStandings.ts";
import { readEndingAward } from "#features/play/evening/model/endingDraft.ts";
import { swap } from "#tests/support/devices/device.ts";
import { twoReferees } from "#tests/support/devices/party.ts";

function end(device, xp, day = device.today()) {
  const draft = { switched: [], present: ["Ada", "Bram"], died: [], xp };
  const award = readEndingAward(device.ledger(), day, { monsters: [], hauls: [] }, draft, formReader(draft));
  device.app.endEvening(device.ledger(), { ...draft, day, award }, () => () => {});
}

test("the same other XP on two devices pays once, and again where it is given again", async () => {
  const [one, other] = await twoReferees();
  end(one, "100");
  end(other, "100");
  await swap(one, other);
  expect([...one.xp(), ...other.xp()]).toEqual([50, 50, 50, 50]);
  end(one, "100");
  end(other, "40");
  await swap(one, other);
  expect([...one.xp(), ...other.xp()]).toEqual([120, 120, 120, 120]);
});

test("the standings of an evening without an award do not repeat last time's gains", async () => {
  const [device] = await twoReferees();
  const shared = () => sharedStandingsOf(device.ledger(), [], device.today(), 0);
  end(device, "100", "2020-01-04");
  expect(shared()).toMatchObject({ session: 1, characters: [{ gain: 50 }, { gain: 50 }] });
  end(device, "");
  expect(shared()).toMatchObject({ session: 2, characters: [{ gain: 0 }, { gain: 0 }] });
});
