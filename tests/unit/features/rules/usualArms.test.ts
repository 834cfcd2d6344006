import { expect, test } from "vitest";
import { bx } from "#core/rulesets/bx/ruleset.ts";
import { openRulebook } from "#features/rules/rulebook/model/rulebook.ts";
import { armsInHand, usualKey, weaponNamed } from "#features/rules/to-hit/model/usualArms.ts";

const { weapons } = openRulebook(bx);
const ADA = { id: "ada", name: "Ada", classes: [], weapon: "Mace", attackBonus: 2 };

test("a weapon is found by the longest listed name in what was typed", () => {
  const found = ["silver sword +1", "Two handed sword", "Frostbrand"].map(
    (typed) => weaponNamed(weapons, typed)?.name,
  );
  expect(found).toEqual(["Sword", "Two-handed sword", undefined]);
});

test("the last weapon used counts until the usual one changes", () => {
  const last = { arms: { weaponId: "sling", bonus: "" }, usual: usualKey(ADA) };
  expect(armsInHand(weapons, ADA)).toMatchObject({ weaponId: "mace", bonus: "2" });
  expect(armsInHand(weapons, ADA, last)).toMatchObject({ weaponId: "sling", bonus: "" });
  expect(armsInHand(weapons, { ...ADA, weapon: "Spear" }, last)).toMatchObject({
    weaponId: "spear",
    bonus: "2",
  });
});
