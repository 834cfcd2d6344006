import fc from "fast-check";
import { expect, test } from "vitest";
import { createClock, isStamp, makeStamp, stampAfter, timeOf, writerOf } from "#core/records/stamp.ts";

const wallTimes = fc.array(fc.integer({ min: -1e12, max: 1e14 }));

test("a change sorts after the one that it replaces, whatever the wall clock does", () => {
  const rising = fc.property(wallTimes, (times) => {
    const wall = [...times];
    const clock = createClock("w", () => wall.pop());
    const stamps = [];
    for (const _ of times) stamps.push(stampAfter(clock.next(), stamps.at(-1)));
    expect([...new Set(stamps)].sort()).toEqual(stamps);
    expect(stamps.every((stamp) => isStamp(stamp) && clock.wrote(stamp))).toBe(true);
  });
  fc.assert(rising, { seed: 7 });
});

test("each writer's times only rise", () => {
  const rising = fc.property(wallTimes, (times) => {
    const wall = [...times];
    const clock = createClock("w", () => wall.pop());
    const last = new Map();
    for (const stamp of times.map(() => clock.next())) {
      expect(timeOf(stamp)).toBeGreaterThan(last.get(writerOf(stamp)) ?? 0);
      last.set(writerOf(stamp), timeOf(stamp));
    }
  });
  fc.assert(rising, { seed: 7 });
});

test("a clock that was in 2099 for one tap goes back to the wall", () => {
  const wall = [Date.UTC(2027, 1, 1), Date.UTC(2099, 0, 1)];
  const clock = createClock("w", () => wall.pop());
  clock.next();
  expect(timeOf(clock.next())).toBe(Date.UTC(2027, 1, 1));
});

test("of two changes over a stamp from 2099, March beats February, and alternating does not lengthen them", () => {
  const future = makeStamp(Date.UTC(2099, 0, 1), "z");
  const february = stampAfter(makeStamp(Date.UTC(2027, 1, 1), "b"), future);
  const march = stampAfter(makeStamp(Date.UTC(2027, 2, 1), "a"), future);
  expect([march, future, february].sort()).toEqual([future, february, march]);
  expect(stampAfter(makeStamp(Date.UTC(2027, 3, 1), "b"), march)).toHaveLength(march.length);
});
