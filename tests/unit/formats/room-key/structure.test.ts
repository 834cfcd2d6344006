import { expect, test } from "vitest";
import { readRooms } from "#formats/room-key/readKey.ts";

const labels = (key) => readRooms(key).map((room) => room.label);
const textOf = (room) => room.lines.map((line) => line.text).join("\n");

test("rooms are listed by their labels, and a key past the limits is refused", () => {
  expect(labels("## 5 Gate\n\n## 17A Crypt\n\n## 1.2 Well")).toEqual(["5", "17A", "1.2"]);
  expect(() => readRooms("a".repeat(3e6))).toThrow("2 MB");
});

test("each line knows the blocks around it", () => {
  const [room] = readRooms("## 1 Gate\r\n\r\n> - Iron\r\n\r\n| a |\r\n|---|\r\n| b |");
  expect(room.lines.map((line) => line.within.map((block) => block.kind).join(" ")).slice(0, 7)).toEqual([
    "heading",
    "",
    "quote list paragraph",
    "",
    "table",
    "table",
    "table",
  ]);
});

test("an underlined heading has its rank", () => {
  const [room] = readRooms("### 1. Gate\nIron.\n\nThe Village\n===========\n\nHuts.");
  expect(textOf(room)).not.toContain("Huts");
});

test.each(["Goblin (AC 6)\n---", "The Altar\n---------"])(
  "in plain text, %j does not end a room",
  (lines) => {
    const [room] = readRooms(`Area 1\nIron.\n\n${lines}\n50 gp.\n\nArea 2\nLong.`);
    expect(textOf(room)).toContain("50 gp");
  },
);

test("a map or a stat block in a code block neither ends a room nor starts one", () => {
  const rooms = readRooms("## 1 Gate\n```\n######\n#  S #\n##..##\nArea 7\n```\n50 gp.\n## 2 Hall");
  expect(rooms.map((room) => room.label)).toEqual(["1", "2"]);
  expect(textOf(rooms[0])).toContain("50 gp");
});

test.each([
  "```\n1. Gate\nIron.\n\n2. Hall\nLong.\n```",
  "# Tomb\n```markdown\n## 1 Gate\nIron.\n## 2 Hall\nLong.\n```",
  "## 1 Gate\n~~~~~~\n## 2 Hall\n~~~~~~",
  "## 1 Gate\n```\n## 2 Hall",
  "      1. Gate\n      Iron.\n\n      2. Hall\n      Long.",
])("fences and indents hide no room of %j", (key) => {
  expect(labels(key)).toEqual(["1", "2"]);
});
