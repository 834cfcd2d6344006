// Uses every part of the built app, then writes its backup and its database to the current format's folder.
import { mkdirSync, writeFileSync } from "node:fs";
import { FORMAT } from "#features/backup/file/model/format.ts";
import { expect, expectSaved, test } from "#tests/support/app.ts";
import { backUp, restore, visit } from "#tests/support/backups.ts";
import { button, field } from "#tests/support/controls.ts";
import { tapRolls } from "#tests/support/pad.ts";
import { awardXp, openTab } from "#tests/support/party.ts";

const KEY =
  "1. Gate\nTwo goblins (AC 6, HD 1-1) guard 40 gp.\nExits: outside, 2\n\n2. Hall\nEmpty.\n\n3. Crypt\nA ghoul.";

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function tally(page) {
  await page.goto("./");
  await tapRolls(page, [20, 1, 7, 7, 13, 4]);
  await button(page, "Undo").click();
}

async function writeHouseRules(page) {
  await visit(page, "#/rules/settings");
  await field(page, "Basic/Expert").check();
  await visit(page, "#/rules/weapon/mace");
  await button(page, "Pin").click();
  await link(page, "Change").click();
  await field(page, "Damage").fill("2d4");
  await button(page, "Save").click();
  await visit(page, "#/rules/new-ruling");
  await field(page, "Title").fill("Burning oil");
  await field(page, "Ruling").fill("It burns for two rounds.");
  await button(page, "Save").click();
  await visit(page, "#/rules/grid");
  await button(page, "Attacker’s size against armour").click();
}

async function runCampaign(page) {
  await visit(page, "#/party");
  await button(page, "New campaign").click();
  await page.getByLabel("Campaign name").fill("The Sunken Abbey");
  await button(page, "Start campaign").click();
  await link(page, "Add characters").click();
  for (const name of ["Ædric", "Zoë"]) {
    await field(page, "Name").fill(name);
    await page.keyboard.press("Enter");
  }
  await button(page, "Done").click();
  await awardXp(page, 6000);
  await button(page, "Noted").click();
  await openTab(page, "Loot");
  await button(page, "Add treasure").click();
  await field(page, "Treasure").fill("120 gp, 3 gems worth 50 gp each");
  await field(page, "In town, no XP").check();
  await button(page, "Add").click();
  await button(page, "Spend or receive").click();
  await field(page, "Sum").fill("12 gp");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function explore(page) {
  await visit(page, "#/adventures/new");
  await field(page, "Name").fill("The Undercroft");
  await field(page, "Room key").fill(KEY);
  await button(page, "Add adventure").click();
  await button(page, "Not a room").last().click();
  await button(page, "Split").last().click();
  await page
    .getByRole("listitem")
    .filter({ hasText: /Crypt/ })
    .getByRole("button", { name: "Start a room here" })
    .first()
    .click();
  await button(page, "Close").click();
  await page.getByRole("link", { name: /Gate/ }).first().click();
  await button(page, "Visited").click();
  await field(page, "Note").fill("One goblin got away.");
  await button(page, "+1 turn").click();
  await button(page, /^Fight 2 goblins/).click();
  await button(page, /^goblin 1:/).click();
  await button(page, "Defeated").click();
  await button(page, "End fight").click();
  await link(page, "Edit room").click();
  await button(page, /^Correct 2 goblins/).click();
  await field(page, "Morale").fill("7");
  await button(page, "Save").click();
  await page.getByRole("button", { name: /^40 gp/ }).click();
  await page.getByLabel("How many").fill("45");
  await button(page, "Save").click();
  await button(page, "Join to a room").click();
  await page.getByRole("button", { name: /Crypt/ }).click();
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await link(page, "Back").click();
  await link(page, "Back").click();
  await link(page, "Pacing").click();
  await button(page, "Rescale the treasure").click();
  await field(page, "Factor").fill("2");
  await button(page, "Rescale").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function writeNote(page, id, text) {
  await visit(page, `#/notes/${id}?new`);
  await field(page, "Note").fill(text);
  await expectSaved(page);
}

async function deleteNote(page, id) {
  await writeNote(page, id, `The note called ${id}.`);
  await button(page, "Delete note").click();
}

/** Leaves a bare marker, and a note in the bin. */
async function useBin(page) {
  await deleteNote(page, "purged");
  await visit(page, "#/data/bin");
  await button(page, "Empty the bin").click();
  await button(page, "Delete for ever").click();
  await page.getByText("The bin is empty").waitFor();
  await deleteNote(page, "binned");
}

/** Leaves a note with rival texts. */
async function editOnTwoDevices(page, laptop) {
  await writeNote(page, "evening", "# First evening 🎲\nThe gate.");
  await laptop.goto("./");
  await restore(laptop, await backUp(page));
  await writeNote(laptop, "evening", '# First evening 🎲\nThe gate, and a "parley".');
  await writeNote(page, "evening", "# First evening 🎲\nThe gate, and a fight.");
  await restore(page, await backUp(laptop));
}

function dumpDatabase() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  return result(indexedDB.open("tallybones")).then(async (database) => {
    const stores = [...database.objectStoreNames].map(async (name) => {
      const store = database.transaction(name).objectStore(name);
      const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
      const keys = store.keyPath ? undefined : result(store.getAllKeys());
      return {
        name,
        keyPath: store.keyPath,
        indexes,
        records: await result(store.getAll()),
        keys: await keys,
      };
    });
    return { name: database.name, version: database.version, stores: await Promise.all(stores) };
  });
}

test(`make the samples of format ${FORMAT}`, async ({ page, browser, baseURL }) => {
  for (const part of [tally, writeHouseRules, runCampaign, explore, useBin]) await part(page);
  await editOnTwoDevices(page, await browser.newPage({ baseURL }));
  await expectSaved(page);
  const folder = new URL(`./${FORMAT}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL("backup.json", folder), await backUp(page));
  const dump = JSON.stringify(await page.evaluate(dumpDatabase));
  writeFileSync(new URL("database.json", folder), `${dump.replaceAll('{"kind":', '\n{"kind":')}\n`);
});
