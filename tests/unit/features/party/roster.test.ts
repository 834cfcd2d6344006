import { expect, test } from "vitest";
import { previewCharacter } from "#features/party/characters/model/previewCharacter.ts";
import { describeStanding } from "#features/party/characters/model/standing.ts";
import { describeLine, summariseSession } from "#features/party/sessions/model/sessionSummary.ts";
import { campaignOf } from "#tests/support/books.ts";

function withoutThief(game) {
  const [character] = game.book.characters;
  return previewCharacter(game.ledger(), character, { ...character, classes: ["Fighter"] });
}

test.each([
  [[1372], 1372],
  [[3000, 1000, 600], 4600],
])("a Fighter/Thief awarded %j keeps %i XP as a Fighter alone", (awards, total) => {
  const game = campaignOf({ ruleset: "bx" }, { Ada: { classes: ["Fighter", "Thief"] } });
  for (const xp of awards) game.award(xp);
  const { before, after, movesTotal } = withoutThief(game);
  expect([before.xp, after.xp, movesTotal]).toEqual([total, total, false]);
});

test("a total that rests on starting levels is seen to move", () => {
  const game = campaignOf({ ruleset: "bx" }, { Ada: { classes: ["Fighter", "Thief"], startLevel: 2 } });
  game.award(100);
  expect(withoutThief(game)).toMatchObject({ before: { xp: 3300 }, after: { xp: 2100 }, movesTotal: true });
});

test("game sessions can be numbered from 14", () => {
  const game = campaignOf({ ruleset: "bx", firstSession: 14 }, { Ada: {} });
  for (const day of ["2026-01-01", "2026-01-08"]) game.award(10, { day });
  expect(game.ledger().evenings.map(({ number }) => number)).toEqual([14, 15]);
});

test("someone who died that night was present, is said to have died, and has no XP to go", () => {
  const game = campaignOf({ ruleset: "bx" }, { Ada: {}, Bram: {} });
  game.enter("death", ["Bram"], { label: "Wight" });
  game.award(100);
  const { present, lines } = summariseSession(game.ledger(), "2026-01-01");
  expect(present.map(describeStanding)).toContain("Bram (dead): level 1, 0 XP");
  expect(describeLine(lines[0])).toBe("Bram died. Cause: Wight");
});
