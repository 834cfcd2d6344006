import { expectAccessible } from "#tests/support/accessibility.ts";
import { jumpTo, openTab } from "#tests/support/adventures.ts";
import { expect, expectSaved, test } from "#tests/support/app.ts";
import { button, downloadFrom } from "#tests/support/controls.ts";

const KEY = `The Eel Marsh

## 1. Weir
A sack holds 40 gp. Doors to 2 and 3.
## 6 Herons
They stare.
## 2. Sluice
A secret door leads to [[#3. Pool]].
The Drain
A jar of 200 sp.
## 3. Pool
Deep.`;

test("a pasted key shows its outline, whose corrections and marks outlast an edit", async ({ page }) => {
  const doubts = page.getByRole("region", { name: "Doubts" });
  const rooms = page.getByRole("region", { name: "Rooms found" }).getByRole("listitem");
  await page.goto("#/adventures/new");
  await page.getByLabel("Room key").fill(KEY);
  await button(page, "Add adventure").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The Eel Marsh");
  await expect(rooms.first()).toContainText("40 gp · exits to 2, 3");
  await expect(doubts).toContainText("“6 Herons” was taken for a count");
  await expectAccessible(page);

  await button(doubts, "Not a room").click();
  await expect(doubts).toBeHidden();
  await button(rooms.nth(1), "Split").click();
  await button(
    page.getByRole("dialog").getByRole("listitem").filter({ hasText: "The Drain" }),
    "Start a room here",
  ).click();
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect(rooms).toContainText(["Weir", "Sluice", "The Drain20 gp", "Pool"]);
  await button(rooms.last(), "Not a room").click();
  await expect(rooms).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(rooms).toHaveCount(4);

  await jumpTo(page, 3);
  await button(page, "Visited").click();
  await page.getByRole("link", { name: "Edit room" }).click();
  await page.getByRole("link", { name: "Edit the text" }).click();
  expect(String((await downloadFrom(page, "Export the text")).bytes)).toBe(KEY);
  await page.getByLabel("Room key").fill(`Fog.\n${KEY.replace("3. Pool\nDeep", "Notes\nNone")}`);
  await expect(doubts).toContainText("“3. Pool” is no longer in the key");
  await button(page, "Choose a room").click();
  await button(page, "Dr. The Drain").click();
  await expect(doubts).not.toContainText("no longer in the key");

  await button(page, "Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("Marsh");
  await button(page, "Save").click();
  await expectSaved(page);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Marsh");
  await openTab(page, "Rooms");
  await expect(page.getByRole("link", { name: "The Drain" })).toContainText("visited");
});
