import { isDeepStrictEqual } from "node:util";
import { createWorldClock, openDevice } from "#tests/support/devices/device.ts";
import { seededRandom } from "#tests/support/devices/random.ts";
import { AGREEMENT, BrokenLaw } from "./laws.ts";
import { oracleOf } from "./oracle.ts";

export const DEVICE_NAMES = ["A", "B", "C"];

/** Plays steps on three devices, checking the laws throughout. Gives what was done, and the first fault if any. */
export async function play(features, steps) {
  const world = createWorldClock();
  const log = [];
  const users = [];
  const files = [];
  const viewsBySeen = new Map();
  const serials = new Map();

  /** A number that this history has not yet given out for things of this sort. */
  function unique(sort) {
    serials.set(sort, (serials.get(sort) ?? 0) + 1);
    return serials.get(sort);
  }

  const userOf = (device, seen = []) => ({ device, seen: new Set(seen), undo: undefined });

  function note(user, { undo, ...act }) {
    const noted = { ...act, number: unique("act"), seen: new Set(user.seen) };
    log.push(`${user.device.name} ${act.says}`);
    // A reload or a new clock changes nothing that others could see.
    if (!act.isPrivate) user.seen.add(noted);
    user.undo = undo && (() => undo(noted));
  }

  async function viewOf({ device }, feature) {
    return feature.view && device.shown(feature.view);
  }

  /** Devices checked on one `occasion` have had the same backups, and so must agree whatever the bins held. */
  async function check(user, occasion) {
    const oracle = oracleOf(user.seen);
    const views = {};
    for (const feature of features) {
      views[feature.name] = await viewOf(user, feature);
      feature.check?.(views[feature.name], oracle);
    }
    if (!occasion && oracle.mayLackEmptiedWork()) return;
    const key = occasion ?? String([...user.seen].map(({ number }) => number).sort());
    const earlier = viewsBySeen.get(key) ?? { views, name: user.device.name };
    viewsBySeen.set(key, earlier);
    for (const { name } of features) {
      if (isDeepStrictEqual(views[name], earlier.views[name])) continue;
      const [ours, theirs] = [views[name], earlier.views[name]].map((view) => JSON.stringify(view));
      throw new BrokenLaw(AGREEMENT, `it shows\n${ours}\nwhere ${earlier.name} showed\n${theirs}`);
    }
  }

  async function backUp(user) {
    const file = { number: files.length + 1, text: await user.device.backUp(), seen: [...user.seen] };
    log.push(`${user.device.name} makes backup ${file.number}`);
    files.push(file);
    await check(user);
    return file;
  }

  async function restore(user, file) {
    log.push(`${user.device.name} restores backup ${file.number}`);
    await user.device.restore(file.text);
    for (const act of file.seen) user.seen.add(act);
    user.undo = undefined;
    await check(user);
  }

  async function swap(among) {
    const made = [];
    for (const user of among) made.push(await backUp(user));
    for (const [index, user] of among.entries()) {
      for (const file of [...made.slice(index + 1), ...made.slice(0, index)]) await restore(user, file);
    }
    return made;
  }

  /** All swap, and new devices take the same backups in other orders. */
  async function meetAtTheEnd() {
    const table = [...users];
    const last = await swap(table);
    const isPatchy = oracleOf(table[0].seen).mayLackEmptiedWork();
    for (const order of isPatchy ? [last.toReversed(), last] : [last.toReversed()]) {
      const newcomer = userOf(await openDevice(`New${users.length}`, world));
      users.push(newcomer);
      for (const file of order) await restore(newcomer, file);
      if (isPatchy) await check(newcomer, "the same backups");
    }
    if (!isPatchy) return;
    // What has just come back is in backups again.
    await swap(table);
    for (const user of table) await check(user, "the second swap");
  }

  async function turnOf(user, feature, seed) {
    return {
      user,
      device: user.device,
      app: user.device.app,
      view: await viewOf(user, feature),
      oracle: oracleOf(user.seen),
      random: seededRandom(seed),
      unique,
      table: { others: users.filter((other) => other !== user), files, backUp, restore, swap },
    };
  }

  try {
    const first = userOf(await openDevice(DEVICE_NAMES[0], world));
    users.push(first);
    for (const feature of features) {
      const act = await feature.prepare?.({ app: first.device.app, device: first.device, unique });
      if (act) note(first, act);
    }
    const start = await backUp(first);
    for (const name of DEVICE_NAMES.slice(1)) {
      users.push(userOf(await openDevice(name, world)));
      await restore(users.at(-1), start);
    }
    log.length = 0;

    for (const { device, feature, action, seed } of steps) {
      const act = await feature.actions[action](await turnOf(users[device], feature, seed));
      if (act) note(users[device], act);
      await users[device].device.settle();
    }

    await meetAtTheEnd();
    return { log };
  } catch (fault) {
    return { log, fault };
  } finally {
    for (const { device } of users) device.close();
  }
}
