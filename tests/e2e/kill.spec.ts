import { expect, expectSaved, test } from "#tests/support/app.ts";
import { storedRolls } from "#tests/support/backups.ts";
import { rollCount, tapRolls } from "#tests/support/pad.ts";
import { profile } from "#tests/support/profile.ts";

const KILLS = 2;

test("killed in mid-tally, again and again, it keeps all that showed as Saved, in order", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const start = profile({ playwright, launchOptions, baseURL });
  let [saved, tapped] = [[], []];
  for (let round = 0; round <= KILLS; round++) {
    const { page, kill } = await start("./");
    const found = await storedRolls(page);
    expect(found.slice(0, saved.length)).toEqual(saved);
    expect(found).toEqual(tapped.slice(0, found.length));
    await expect(rollCount(page)).toHaveText(String(found.length));

    const rolls = [1, 2, 3, 4, 5].map((roll) => roll + 5 * round);
    const hurried = [20, 19, 18].slice(0, round);
    await tapRolls(page, rolls);
    await expect(rollCount(page)).toHaveText(String(found.length + rolls.length));
    await expectSaved(page);
    await tapRolls(page, hurried);
    await kill();
    saved = [...found, ...rolls];
    tapped = [...saved, ...hurried];
  }
});

test("killed in mid-note, again and again, it keeps all that showed as Saved", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const start = profile({ playwright, launchOptions, baseURL });
  let [saved, typed] = ["", ""];
  for (let round = 0; round <= KILLS; round++) {
    const { page, kill } = await start("#/notes/evening?new");
    const note = page.getByLabel("Note", { exact: true });
    const found = await note.inputValue();
    expect([found.slice(0, saved.length), typed.slice(0, found.length)]).toEqual([saved, found]);

    saved = `${found}Room ${round}. `;
    typed = `${saved}Then`;
    await note.press("Control+End");
    await page.keyboard.type(saved.slice(found.length));
    await expectSaved(page);
    await page.keyboard.type("Then");
    await kill();
  }
});
