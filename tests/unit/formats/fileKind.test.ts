import { expect, test } from "vitest";
import { fileKindOf } from "#formats/fileKind.ts";

const BACKUP = '{"app":"Tallybones","format":2,"records":[';

test.each([
  ["backup.txt", BACKUP, "backup"],
  ["", `\`\`\`json\n${BACKUP}`, "backup"],
  ["saved.txt", `\uFFFD\uFFFD${[...BACKUP].join("\0")}`, "backup"],
  ["Rolls.CSV", "die,roll\nred,four", "rolls"],
  ["d20.txt", "My red die\n17 4 20 9 3 11 12 18", "rolls"],
  ["tomb.md", "1. 2. 3.", "key"],
  ["", "1. Gate\nTwo goblins guard a chest beside the well.\n\n2. Hall\nEmpty.", "key"],
  ["notes.txt", "red d6: 3 4 5\nblue d6: 1 2", undefined],
  ["letter.docx", "PK\u0003\u0004word", undefined],
  ["empty.txt", "", undefined],
])("%s starting %j is taken for %s", (name, head, kind) => {
  expect(fileKindOf(name, head)).toBe(kind);
});
