import { expect, test } from "vitest";
import { blockOfCounts } from "#core/dice/rollBlock.ts";
import { luckInBagSentence, searchBag } from "#features/dice/bag/model/bag.ts";
import { pDiceAlike, pGroupsAlike, rank } from "#features/dice/bag/model/comparison.ts";
import { judgeSeries } from "#features/dice/verdict/model/judge.ts";

function result(name, counts, traits = {}) {
  const sides = counts.length;
  const die = { id: name, created: name, name, sides, marking: "numbers", ...traits };
  return { die, judgement: judgeSeries(sides, [blockOfCounts(counts)]) };
}

const EVEN = [102, 97, 100, 104, 95, 102];
const LOADED = [80, 80, 80, 80, 80, 200];

test("a search needs every word, ignores case and accents, and finds archived dice", () => {
  const bag = [
    result("Rosé", EVEN, { maker: "Acme" }),
    result("Rose 2", EVEN, { archived: true, note: "chipped" }),
    result("Rose 10", LOADED),
  ];
  const names = (search, order = "name") =>
    searchBag(bag, { search, order, withArchived: false }).map(({ die }) => die.name);
  expect(names("ACME rose")).toEqual(["Rosé"]);
  expect(names("rose")).toEqual(["Rosé", "Rose 2", "Rose 10"]);
  expect(names("chipped")).toEqual(["Rose 2"]);
  expect(names("", "verdict")).toEqual(["Rose 10", "Rosé"]);
});

test("a short tally ranks neither first by luck nor last by noise", () => {
  const bag = [
    result("short and perfect", Array(6).fill(5)),
    result("long and loaded", LOADED),
    result("short and ragged", [2, 3, 2, 10, 8, 5]),
    result("long and even", EVEN),
  ];
  expect(rank(bag).map(({ name }) => name)).toEqual([
    "long and even",
    "short and perfect",
    "short and ragged",
    "long and loaded",
  ]);
});

test("dice are tested against those with the same sides only", () => {
  expect(pDiceAlike([result("a", EVEN), result("b", EVEN.toReversed())])).toBeGreaterThan(0.9);
  expect(pDiceAlike([result("a", EVEN), result("b", LOADED)])).toBeLessThan(0.0001);
  expect(pDiceAlike([result("a", EVEN), result("coin", [90, 10])])).toBeNull();
});

test("groups ignore case, and opposite faults within one do not cancel", () => {
  const bag = [
    result("a", [80, 20], { maker: "Acme" }),
    result("b", [20, 80], { maker: "ACME " }),
    result("c", [50, 50]),
  ];
  const [group, ...others] = rank(bag, "maker");
  expect([group.name, group.members.length, others]).toEqual(["Acme", 2, []]);
  expect(group.unevenness).toBeGreaterThan(0.5);
});

test("one bad die does not condemn its maker, but five do", () => {
  const dice = (maker, tallies) => tallies.map((counts, index) => result(maker + index, counts, { maker }));
  const p = (tallies) =>
    pGroupsAlike(rank([...dice("A", Array(5).fill(EVEN)), ...dice("B", tallies)], "maker"));
  expect(p([LOADED, ...Array(4).fill(EVEN)])).toBeGreaterThan(0.5);
  expect(p(Array(5).fill(LOADED))).toBeLessThan(0.05);
});

test("one judged die in twenty is expected to look suspect", () => {
  const bag = [...Array(40).fill(result("a", EVEN)), result("new", [1, 0, 0, 0, 0, 0])];
  expect(luckInBagSentence(bag)).toMatch(
    /^40 dice judged: 0 biased, 0 suspect\..* about 2 would look suspect/,
  );
});
