import { expect, test } from "vitest";
import { openDevices, swap } from "#tests/support/devices/device.ts";

const nameOn = (device) => device.shown((app) => app.dice.rows()[0].name);
const rename = (device, name) => device.app.dice.update(device.app.dice.rows()[0].id, { name });

test.each([
  ["a tap", (device) => device.app.recordRoll(7)],
  ["a change to the same name", (device) => rename(device, "Future")],
])("after %s with the clock at 2099, a March edit beats a February edit", async (_, act) => {
  for (const [early, late] of [
    [0, 1],
    [1, 0],
  ]) {
    const devices = await openDevices(["laptop", "phone"], (first) => first.app.recordRoll(1));
    devices[0].setClock("2099-01-01");
    act(devices[0]);
    devices[0].setClock();
    await swap(...devices);
    devices[early].setClock("2026-02-10");
    for (const name of ["Feb", "Febr", "February"]) rename(devices[early], name);
    devices[late].setClock("2026-03-10");
    rename(devices[late], "March");
    await swap(...devices);
    expect(await Promise.all(devices.map(nameOn))).toEqual(["March", "March"]);
  }
});
