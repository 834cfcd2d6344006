import { expect, test } from "vitest";
import { underRules } from "#features/party/campaigns/model/rulesDraft.ts";
import { formatLevel } from "#features/party/characters/model/standing.ts";
import { paceOf } from "#features/party/pace/model/pace.ts";
import { endingLevels, xpToReachLevel } from "#features/party/pace/model/projection.ts";
import { xpHistory } from "#features/party/pace/model/xpHistory.ts";
import { campaignOf } from "#tests/support/books.ts";

const levelTables = [{ className: "", thresholds: [30, 100, 300, 1000] }];

test("30 XP each after a fifth of a dungeon means 150 and level 3 at its end", () => {
  const game = campaignOf({ ruleset: "own", levelTables, explored: { share: 0.2 } }, { A: {}, B: {} });
  game.award(20);
  game.award(40, { day: "2026-01-08" });
  const [{ xpPerSession, sessionsToLevel, projected }] = paceOf(game.ledger());
  expect([xpPerSession, sessionsToLevel, projected.xp, formatLevel(projected)]).toEqual([15, 5, 150, "3"]);
  expect(xpHistory(game.ledger(), ["A", "B"])).toEqual({
    sessions: [0, 1, 2],
    lines: [{ name: "A, B", totals: [0, 10, 30] }],
  });
});

test("a projection counts only the awards since the adventure began", () => {
  const game = campaignOf({ ruleset: "bx", explored: { share: 0.5, since: "2026-01-08" } }, { A: {} });
  game.award(1000);
  game.award(100, { day: "2026-01-08" });
  expect(paceOf(game.ledger())[0].projected.xp).toBe(1200);
});

test("trying another XP rate reprices treasure in the pace, but not XP already earned", () => {
  const game = campaignOf({ ruleset: "bx" }, { A: {} });
  game.award(100, { gp: 50 });
  const [tried] = paceOf(underRules(game.ledger(), { ruleset: "bx", xpPerGp: 10, xpRate: 2 }));
  expect([tried.standing.xp, tried.xpPerSession]).toEqual([150, 1200]);
});

test("the XP said to reach a level is just enough", () => {
  const game = campaignOf(
    { ruleset: "bx" },
    { A: { bonusPercent: 10 }, B: { classes: ["Halfling"], share: 0.5 } },
  );
  const ledger = game.ledger();
  xpToReachLevel(ledger, 4).forEach(({ xp }, index) => {
    expect([xp - 1, xp].map((total) => formatLevel(endingLevels(ledger, total)[index].after))).toEqual([
      "3",
      "4",
    ]);
  });
  expect(xpToReachLevel(ledger, 9)[1].xp).toBeNull();
});

test("a newcomer is projected to gain what an equal gains", () => {
  const game = campaignOf({ ruleset: "bx", explored: { share: 0.5 } }, { A: {}, B: {} });
  game.award(200, { recipients: ["A"] });
  game.award(200, { day: "2026-01-08" });
  expect(paceOf(game.ledger()).map(({ standing, projected }) => projected.xp - standing.xp)).toEqual([
    200, 200,
  ]);
});

test("with a key, the projection is the treasure that is left or not home yet", () => {
  const explored = { share: 0.5, key: { id: "tomb", gpLeft: 55, monsterXpLeft: 0 } };
  const game = campaignOf({ ruleset: "bx", explored }, { A: {} });
  game.award(476);
  expect([0, 20].map((onTheWay) => paceOf(game.ledger(), onTheWay)[0].projected.xp)).toEqual([531, 551]);
});
