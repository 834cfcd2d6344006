import { writeFileSync } from "node:fs";
import { join } from "node:path";

const COUNT = "[data-testid=roll-count]";
const ENTER = "\uE007";

/** One evening, in order. Each step gets the user, and what the steps share. */
export const journeys = {
  async "tally, undo and a verdict"(user, { site }) {
    await user.open(site.url);
    await user.tap("d6");
    for (let roll = 0; roll < 31; roll++) await user.tap(String((roll % 6) + 1));
    await user.tap("Undo");
    await user.see(/^30$/, COUNT);
    await user.see(/No bias found/, "[data-verdict=no-bias-found]");
  },

  async reload(user) {
    await user.saved();
    await user.reload();
    await user.see(/^30$/, COUNT);
  },

  async "Back closes a sheet"(user) {
    await user.tap("Other dice");
    await user.see(/Which kind/, "dialog[open]");
    await user.run("setTimeout(() => history.back(), 200)", []);
    await user.until("!document.querySelector('dialog')");
    await user.see(/^30$/, COUNT);
  },

  async "offline, with the server stopped"(user, { site }) {
    await user.until("navigator.serviceWorker.controller !== null");
    site.close();
    await user.reload();
    await user.see(/^30$/, COUNT);
  },

  async "the exact p, from a worker"(user) {
    await user.tap("Details");
    await user.see(/Exact p 1\b/i);
  },

  async "look up a weapon"(user) {
    await user.tap("Rules");
    await user.tap("Flail");
    await user.tap("Plate", true);
    await user.see(/\+2 against plate/, "[data-testid=rules-answer]");
  },

  async "award XP"(user) {
    await user.tap("Party");
    await user.tap("Add characters");
    for (const keys of ["A", ENTER, "B", ENTER]) await user.fill("Name", keys);
    await user.tap("Done");
    await user.fill("XP to award", "1,500");
    await user.tap("Award");
    await user.see(/750 XP/, ".party-standing");
  },

  async "write a note"(user) {
    await user.tap("Notes");
    await user.tap("New note");
    await user.fill("Note", "The **bell** rang");
    await user.tap("Read");
    await user.see(/^bell$/, "main strong");
    await user.saved();
  },

  async "back up"(user, shared) {
    await user.visit("#/data");
    // Reads the file on its way to the browser's downloads.
    await user.run(
      `const create = URL.createObjectURL;
       URL.createObjectURL = (file) => (file.text().then((text) => (document.body.dataset.backup = text)), create(file));`,
      [],
    );
    await user.tap("Back up everything");
    shared.backup = join(shared.scratch, "backup.json");
    writeFileSync(shared.backup, await user.until("document.body.dataset.backup"));
  },

  async "restore in a second profile"(_user, { backup, secondUser, secondSite }) {
    const user = await secondUser();
    await user.open(secondSite.url);
    await user.tap("Restore a backup");
    await user.fill("Choose a backup file", backup);
    await user.tap("Restore");
    await user.see(/Undo the restore/);
    await user.tap("Party");
    await user.see(/750 XP/, ".party-standing");
    await user.tap("Notes");
    await user.see(/bell/);
    await user.visit("#/dice/bag");
    await user.see(/d6 A.*30 rolls/);
  },
};
