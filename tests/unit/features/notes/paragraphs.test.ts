import { expect, test } from "vitest";
import { paragraphsOf, sharedText, switched } from "#features/notes/model/paragraphs.ts";
import { linkTo, passageAt, ruleMadeFrom, rulingsIn } from "#features/notes/model/rulings.ts";

const TEXT =
  "We rested by the well.\n\nThe duke followed them home from the crypt.\n\n{{The mule is a prince.}}\n\nWe left.";
const note = { title: "", day: "2026-03-01", text: TEXT };
const shared = (of) => sharedText(paragraphsOf(of));

function toggle(of, words) {
  const paragraph = paragraphsOf(of).find(({ text }) => text.includes(words));
  return { ...of, ...switched(paragraph, !paragraph.isShared) };
}

test("a switch takes a paragraph out of the recap, or puts a secret into it without its marks", () => {
  expect(shared(toggle(toggle(note, "duke"), "mule"))).toBe(
    "We rested by the well.\n\nThe mule is a prince.\n\nWe left.",
  );
  expect(shared(toggle(toggle(note, "duke"), "duke"))).toBe(shared(note));
});

test.each([
  "The duke followed them all the way home from the crypt, and waits in the stable.",
  "The duke followed them.\n\nHe went home from the crypt.",
])("a paragraph that was switched off stays off as %j", (edited) => {
  const text = TEXT.replace(/The duke.*/, edited);
  expect(shared({ ...toggle(note, "duke"), text })).toBe("We rested by the well.\n\nWe left.");
});

test("a secret that was switched on is off again once it says more", () => {
  expect(shared({ ...toggle(note, "mule"), text: TEXT.replace("prince", "prince and a spy") })).not.toContain(
    "mule",
  );
});

test("a ruling keeps its whole paragraph and list, without secrets or the next ruling", () => {
  const text =
    "Ruling: Oil burns\nfor two rounds {{not the troll}} on:\n- wood\n- cloth\nRuling: Doors stick.\n\nGM: x\nRuling: hidden";
  expect(rulingsIn(text).map((ruling) => ruling.text)).toEqual([
    "Oil burns\nfor two rounds on:\n- wood\n- cloth",
    "Doors stick.",
  ]);
});

test("a selection from inside a secret makes no house rule", () => {
  expect(passageAt("{{one two}} three", 6, 17)).toBe("three");
});

test("an edited ruling is known as the house rule that it made, and another is not", () => {
  const [first] = rulingsIn("Ruling: Shields splinter once a fight.");
  const rule = { id: "r", title: "Renamed since", text: first.text };
  const edited = {
    ...note,
    ...linkTo("r", first),
    text: "Ruling: Wooden shields splinter twice a fight.\n\nRuling: Doors stick.",
  };
  expect(
    rulingsIn(edited.text).map((ruling) => ruleMadeFrom(ruling, rulingsIn(edited.text), edited, [rule])),
  ).toEqual([{ rule, isCurrent: false }, undefined]);
});
