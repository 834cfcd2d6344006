import { expect, test } from "vitest";
import { nameForPlayers } from "#features/party/loot/model/playersName.ts";

test.each([
  [{ name: "sword +1" }, "sword"],
  [{ name: "Cursed Sword −1, +3 vs dragons" }, "sword"],
  [{ name: "ring of invisibility" }, "ring"],
  [{ name: "fake rubies (glass)" }, "rubies"],
  [{ name: "scroll: sleep, shield" }, "scroll"],
  [{ name: "Flametongue" }, "unidentified item"],
  [{ name: "sword +1", playersName: "a cold blade" }, "a cold blade"],
  [{ name: "sword +1", playersName: "a cold blade", identified: true }, "sword +1"],
])("players know %j as %s", (item, name) => {
  expect(nameForPlayers(item)).toBe(name);
});
