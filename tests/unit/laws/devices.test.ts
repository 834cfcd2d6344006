import { expect, test } from "vitest";
import { openDevices, swap } from "#tests/support/devices/device.ts";

const rulingTitles = (device) => device.shown((app) => app.rulings.rows().map(({ title }) => title));

test("devices share nothing until they swap backups, and keep their work over a reload", async () => {
  const [laptop, phone] = await openDevices(["laptop", "phone"], ({ app }) =>
    app.addRuling({ title: "Oil", text: "" }),
  );
  laptop.app.addRuling({ title: "Rope", text: "" });
  await laptop.reload();
  await phone.reload();
  expect(await rulingTitles(laptop)).toEqual(["Oil", "Rope"]);
  expect(await rulingTitles(phone)).toEqual(["Oil"]);
  await swap(laptop, phone);
  expect(await rulingTitles(phone)).toEqual(["Oil", "Rope"]);
});

test("each device has a wall clock of its own", async () => {
  const [laptop, phone] = await openDevices(["laptop", "phone"]);
  laptop.setClock("2099-06-15T12:00Z");
  expect(await laptop.backUp()).toContain("2099-06");
  expect(await phone.backUp()).toContain("2026-01");
});
