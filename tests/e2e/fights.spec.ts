import { expectAccessible } from "#tests/support/accessibility.ts";
import { openTab } from "#tests/support/adventures.ts";
import { expect, expectSaved, goTo, test } from "#tests/support/app.ts";
import { button, field, link, press } from "#tests/support/controls.ts";
import { campaignRecords, openCampaign } from "#tests/support/party.ts";

const PARTY = { Ada: { baseHitPoints: 8, ac: 4 }, Bram: { baseHitPoints: 6, ac: 6 } };

async function hit(page, creature, points) {
  await press(page, new RegExp(`^${creature}:`));
  await press(page.getByRole("dialog"), String(points));
}

test("a typed fight shows the rolls needed, prompts morale, and is undone step by step", async ({ page }) => {
  await page.goto("./");
  await openCampaign(page, campaignRecords(PARTY));
  await goTo(page, "Play");
  await press(page, /^Fight…?$/);
  await field(page, "Monsters").fill("6 orcs HD 1 AC 6 hp 5 ML 8");
  await press(page, "Start the fight");
  const fight = page.getByRole("region", { name: "Fight" });
  await expect(fight).toContainText("They hit: Ada 15 · Bram 13");
  await hit(page, "Ada", 3);
  await hit(page, "orc 2", 5);
  await expect(fight).toContainText("Morale: first death. They hold on 8 or less on 2d6.");
  await expectAccessible(page);
  await press(page, "Undo in the fight");
  await expect(button(page, "orc 2: 5")).toBeVisible();
  await press(page, "Undo in the fight");
  await expect(button(page, "Ada: 8")).toBeVisible();
  await press(page, "Undo in the fight");
  await expect(fight).toBeHidden();
});

test("a corrected stat block is stored, and its survivors keep their wounds", async ({ page }) => {
  await page.goto("./#/adventures/new");
  await field(page, "Room key").fill("1. Den\nWolves (AC 7, HD 2, hp 9).\n\n2. Cave\nEmpty.");
  await press(page, "Add adventure");
  await link(page, /Den/).first().click();
  await link(page, "Edit room").click();
  await press(page, /^Correct Wolves/);
  await field(page, "How many").fill("3");
  await press(page, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expectSaved(page);
  await page.reload();
  await link(page, "Back").click();
  await press(page, /^Fight 3 Wolves/);
  await hit(page, "Wolf 3", 4);
  await press(page, "End fight");
  await press(page, /^Fight 3 Wolves/);
  await expect(button(page, "Wolf 3: 5/9")).toBeVisible();
});

test("a character who is away is left out of the rolls and the award, and can come back", async ({
  page,
}) => {
  await openCampaign(page, campaignRecords(PARTY));
  await goTo(page, "Play");
  await press(page, "Fight…");
  await field(page, "Monsters").fill("orc HD 1 AC 6 hp 5");
  await press(page, "Start the fight");
  await hit(page, "Bram", "Away");
  await expect(page.getByText(/^They hit/)).toHaveText("They hit: Ada 15");
  await hit(page, "orc", 5);
  await press(page, "End fight");
  await press(page, "End the evening");
  await expect(field(page, "Ada +10 XP")).toBeChecked();
  await press(page, "Cancel");
  await press(page, "Fight…");
  await press(page, "Reopen the last fight");
  await press(page, "Bram: away");
  await expect(page.getByText(/^They hit/)).toHaveText("They hit: Ada 15 · Bram 13");
});

test("the defeated stay so when their room is renumbered and they are renamed", async ({ page }) => {
  await page.goto("./#/adventures/new");
  await field(page, "Room key").fill("## 1. Den\nWolf (AC 7, HD 2, hp 9).\n\n## 2. Ogre\nAC 5, HD 4");
  await press(page, "Add adventure");
  await link(page, /Den/).first().click();
  await press(page, /^Fight Wolf/);
  await hit(page, "Wolf", 9);
  await press(page, "End fight");
  await link(page, "Next room").click();
  await expect(button(page, /^Fight Ogre/)).toBeVisible();
  await link(page, "Edit room").click();
  await link(page, "Edit the text").click();
  await page
    .getByRole("textbox")
    .fill("## 1. Porch\nWolf (AC 7, HD 2, hp 9).\n\n## 2. Den\nWarg (AC 7, HD 2, hp 9).");
  await openTab(page, "Rooms");
  await link(page, /Den/).first().click();
  await expect(button(page, /^Defeated: Warg/)).toBeDisabled();
  await link(page, "Previous room").click();
  await expect(button(page, /^Fight Wolf/)).toBeEnabled();
});
