import { readBackup } from "#features/backup/file/model/readBackup.ts";
import { writeBackup } from "#features/backup/file/model/writeBackup.ts";
import { chunkKind, encodeFaces } from "#features/dice/rolls/model/chunk.ts";
import { dieKind, seriesKind } from "#features/dice/rolls/model/die.ts";
import { expect } from "./app.ts";
import { button, downloadFrom } from "./controls.ts";
import { recordOf, storedRecords } from "./records.ts";

/** Moves within the app, without loading the page again. */
export function visit(page, address) {
  return page.evaluate((hash) => {
    location.hash = hash;
    // Until the next paint, the screen before could still answer for this one.
    return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }, address);
}

/** The records of a d20 with these rolls. */
export function dieWithRolls(name, rolls) {
  const die = recordOf(dieKind, { name, sides: 20, marking: "numbers" });
  const series = recordOf(seriesKind, { purpose: "test", date: "2026-01-01" }, { parent: die.id });
  return [die, series, recordOf(chunkKind, { sides: 20, faces: encodeFaces(rolls) }, { parent: series.id })];
}

export async function backupOf(records) {
  const named = new Map(records.map((record) => [`${record.kind}/${record.id}`, record]));
  return (await writeBackup({ made: "2026-03-01", records: named }, () => {})).join("");
}

/** The records of a backup, which must pass every check. */
export async function recordsIn(text) {
  const reading = await readBackup(text, () => {});
  expect(reading.message).toBeUndefined();
  return [...reading.value.records.values()];
}

/** Presses a button, and gives the text of the file that it downloads. */
export async function downloadBy(page, name = "Back up everything") {
  return String((await downloadFrom(page, name)).bytes);
}

export async function backUp(page) {
  await visit(page, "#/data");
  return downloadBy(page);
}

export async function chooseBackup(page, content, name = "backup.json") {
  await visit(page, "#/data/restore");
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await page.getByLabel("Choose a backup file").setInputFiles(file);
}

export async function confirmRestore(page) {
  await button(page, "Restore").click();
  await button(page, "Undo the restore").waitFor();
}

export async function restore(page, content) {
  await chooseBackup(page, content);
  await confirmRestore(page);
}

/** What is stored, without the browser's own choices. */
export async function storedData(page) {
  return (await storedRecords(page)).filter(({ kind }) => kind !== "device");
}

/** The rolls among some records, in order. */
export function rollsIn(records) {
  const chunks = records
    .filter(({ kind }) => kind === "chunk")
    .sort((a, b) => (a.created < b.created ? -1 : 1));
  return chunks.flatMap(({ log }) => log.match(/../g).map(Number));
}

export const storedRolls = async (page) => rollsIn(await storedRecords(page));
