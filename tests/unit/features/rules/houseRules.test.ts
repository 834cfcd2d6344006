import { expect, onTestFinished, test } from "vitest";
import { combatRulesets } from "#features/rules/weapons/model/weaponList.ts";
import { bookOf } from "#tests/support/rules.ts";
import { openTab } from "#tests/support/tabs.ts";

async function openRules() {
  const tab = await openTab(() => [
    import("#features/rules/rulebook/store/rulebook.ts"),
    import("#features/rules/house-rules/store/houseRules.ts"),
  ]);
  onTestFinished(tab.flush); // Or a late write would reach the next test's database.
  await expect.poll(tab.rulesLoaded).toBe(true);
  return tab;
}

const systemOf = (tab) => tab.currentRulebook().system.id;

test("the weapon classes are in force under every ruleset until they are turned off", () => {
  for (const { id } of combatRulesets) {
    expect([bookOf(id).system.id, bookOf(id, { system: "none" }).system.id]).toEqual(["classes", "none"]);
  }
});

test.each(["blow", "none", "classes"])("leaving a grid goes back to the system before it: %s", async (id) => {
  const tab = await openRules();
  tab.chooseSystem(id);
  tab.chooseSystem("grid");
  expect(systemOf(tab)).toBe(id);
  tab.startGrid("sizes");
  expect(systemOf(tab)).toBe("grid");
  tab.leaveGrid();
  expect(systemOf(tab)).toBe(id);
});

test("a grid is deleted whole, and its undo leaves a system chosen since", async () => {
  const tab = await openRules();
  tab.chooseSystem("blow");
  tab.startGrid("weapons");
  const lines = tab.ownGridLines.value;
  const undo = tab.deleteGrid();
  expect([tab.ownGridLines.value, systemOf(tab)]).toEqual([[], "blow"]);
  undo();
  expect([tab.ownGridLines.value, systemOf(tab)]).toEqual([lines, "grid"]);
  const undoAgain = tab.deleteGrid();
  tab.chooseSystem("none");
  undoAgain();
  expect([tab.ownGridLines.value, systemOf(tab)]).toEqual([lines, "none"]);
});

test("a column comes back with its cells, though a row was saved while it was gone", async () => {
  const tab = await openRules();
  tab.startGrid("weapons");
  const undo = tab.deleteGridLine("grid-plate");
  tab.saveGridLine({ axis: "row", name: "Axes", modifiers: { "grid-chain": 3 } }, "grid-axes");
  undo();
  const axes = tab.ownGridLines.value.find(({ id }) => id === "grid-axes");
  expect(axes.modifiers).toEqual({ "grid-chain": 3, "grid-plate": 1 });
});

test("saving a ruling keeps what was changed elsewhere while it was being typed", async () => {
  const tab = await openRules();
  const id = tab.addRuling({ title: "Shields", text: "One\nTwo\nThree" });
  tab.changeRuling(id, { text: "One\nTwo\nThree\nFour" });
  tab.saveRuling(id, { title: "Shields", text: "Uno\nTwo\nThree" }, "One\nTwo\nThree");
  expect(tab.rulings.get(id).text).toBe("Uno\nTwo\nThree\nFour");
});
