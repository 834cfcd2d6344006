import { expectAccessible } from "#tests/support/accessibility.ts";
import { expect, test } from "#tests/support/app.ts";
import { openWithDice } from "#tests/support/bag.ts";
import { button, downloadFrom, tabTo } from "#tests/support/controls.ts";
import { knownCounts } from "#tests/support/knownDice.ts";

const DICE = [
  [
    "black",
    { name: "Black", sides: 20, maker: "Acme", edge: "rounded" },
    { counts: knownCounts("black d20") },
  ],
  ["green", { name: "Green", sides: 20, maker: "acme", edge: "sharp" }, { counts: knownCounts("green d20") }],
  ["white", { name: "White", sides: 6, maker: "Other" }, { counts: knownCounts("Wolf's white die") }],
  ["new", { name: "New", sides: 8 }, { rolls: [1, 2] }],
];

const items = (page) => page.locator("main .list .item");

test("the bag is sorted, searched, archived, exported and deleted from, with undo", async ({ page }) => {
  await openWithDice(page, "#/dice/bag", DICE);
  await expect(page.getByText("3 dice judged: 1 biased, 1 suspect.")).toBeVisible();
  await page.getByLabel("Sort by").selectOption("verdict");
  await expect(items(page)).toHaveText([
    /White.*Biased/,
    /Black.*Suspect/,
    /Green.*No bias found/,
    /New.*Undecided/,
  ]);
  await expectAccessible(page);

  await button(page, "Edit White").click();
  await expectAccessible(page);
  await button(page, "Archive").click();
  await expect(items(page)).toHaveCount(3);
  expect(String((await downloadFrom(page, "Export CSV")).bytes)).toContain("White");

  await page.getByLabel("Search dice").fill("ACME");
  await button(page, "Edit Black").click();
  await button(page, "Delete").click();
  await expect(items(page)).toHaveText([/Green/]);
  await button(page, "Undo").click();
  await expect(items(page)).toHaveText([/Black.*1,000 rolls/, /Green/]);
});

test("a die is renamed, described and put on the pad by keyboard alone", async ({ page }) => {
  await openWithDice(page, "#/dice/bag", DICE);
  await tabTo(page, button(page, "Edit New"));
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByLabel("Name", { exact: true }));
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Give the die a name.");
  await page.keyboard.type("Lucky");
  await page.keyboard.press("Tab");
  await page.keyboard.type("teal");
  await page.keyboard.press("Enter");
  await expect(button(page, "Edit Lucky")).toBeFocused();
  await expect(items(page).first()).toContainText("d8 · teal");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(page, button(page, "Roll this die"));
  await page.keyboard.press("Enter");
  await expect(page.getByTestId("roll-count")).toHaveText("2");
});

test("dice are ranked, set side by side and grouped, with chance accounted for", async ({ page }) => {
  await openWithDice(page, "#/dice/compare", DICE);
  await expect(items(page).first()).toContainText("Green");
  await expect(
    page.getByText("Left out, with under five rolls a face or with questions waiting: 1 die."),
  ).toBeVisible();
  await expect(page.getByRole("row", { name: /^Verdict/ })).toHaveText("VerdictSuspectNo bias found");
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Maker" }).check();
  await expect(items(page)).toHaveText([/Acme.*2 dice/, /Other.*1 die/]);
  await expect(page.getByText("The differences could be chance").first()).toBeVisible();
});
