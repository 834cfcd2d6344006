import { expectAccessible } from "../support/accessibility.ts";
import { expect, openOffline, test } from "../support/app.ts";

test("an unknown address says so, offline", async ({ page }) => {
  await openOffline(page, "#/nowhere");
  await expect(page.getByRole("heading", { name: "Not found" })).toBeVisible();
  await expectAccessible(page);
});
