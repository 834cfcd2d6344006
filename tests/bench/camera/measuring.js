import { readFileSync } from "node:fs";
import jpeg from "jpeg-js";

export function loadPhoto(path) {
  const { width, height, data } = jpeg.decode(readFileSync(path), { useTArray: true });
  return { width, height, data: new Uint8ClampedArray(data.buffer, data.byteOffset, data.length) };
}

/** Adds the call's processor time to `times`, in milliseconds. Other programs disturb it less than the clock's. */
export function timed(times, work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
  return result;
}

export const outOf = (count, total) => `${count}/${total} (${((100 * count) / (total || 1)).toFixed(2)}%)`;
