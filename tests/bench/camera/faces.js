import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadPhoto, outOf, timed } from "./measuring.js";
import { MISLABELLED } from "./mislabelled.js";

const TILE = 90;
const TUNED_ON = [
  "d20-black.jpg",
  "d20-marbled.jpg",
  "d20-red.jpg",
  "d20-white.jpg",
  "d6-numerals.jpg",
  "d6-pips.jpg",
  "d8-black.jpg",
];

function cutTile(sheet, row, column) {
  const data = new Uint8ClampedArray(4 * TILE * TILE);
  for (let y = 0; y < TILE; y++) {
    const start = 4 * ((row * TILE + y) * sheet.width + column * TILE);
    data.set(sheet.data.subarray(start, start + 4 * TILE), 4 * TILE * y);
  }
  return { width: TILE, height: TILE, data };
}

function rollsIn(sheet, random) {
  const rolls = [];
  for (let row = 0; row < sheet.height / TILE; row++) {
    for (let column = 0; column < sheet.width / TILE; column++) {
      const picture = cutTile(sheet, row, column);
      const isPhoto = picture.data.some((level, at) => at % 4 < 3 && level > 60);
      if (isPhoto) rolls.push({ picture, face: row + 1, name: `${row + 1}.${column + 1}`, order: random() });
    }
  }
  return rolls.sort((a, b) => a.order - b.order);
}

/** Teaches one roll of each face, then reads the rest and teaches only when asked. */
function play({ createFaceReader }, sides, rolls, times) {
  const reader = createFaceReader(sides);
  const lessons = rolls.filter((roll) => rolls.find(({ face }) => face === roll.face) === roll);
  for (const { picture, face } of lessons) reader.learn(picture, face);
  return rolls
    .filter((roll) => !lessons.includes(roll))
    .map(({ picture, face, name }) => {
      const read = timed(times, () => reader.read(picture));
      if (read === undefined) reader.learn(picture, face);
      return { face, name, read };
    });
}

const isWrong = ({ face, read }) => read !== undefined && read !== face;

function summary(readings) {
  const unaided = readings.filter(({ read }) => read !== undefined);
  return `unaided ${outOf(unaided.length, readings.length)}, wrong ${outOf(unaided.filter(isWrong).length, unaided.length)}`;
}

/** Gives each die's readings, without those whose labels are known to be wrong. */
export function benchFaces(product, folder) {
  const d20Times = [];
  const files = readdirSync(folder).filter((file) => /\.jpe?g$/i.test(file));
  const dice = files.map((file) => {
    const sheet = loadPhoto(join(folder, file));
    const sides = sheet.height / TILE;
    const rolls = rollsIn(sheet, product.seededRandom(Number(process.env.SEED ?? 1)));
    const all = play(product, sides, rolls, sides === 20 ? d20Times : []);
    const mislabelled = MISLABELLED[`${file} ${statSync(join(folder, file)).size}`]?.split(" ") ?? [];
    const mistakes = all
      .filter(isWrong)
      .map(({ name, read }) => `${name} as ${read}${mislabelled.includes(name) ? "*" : ""}`);
    console.log(`${file}: ${summary(all)} ${mistakes.join(", ")}`);
    return { file, sides, all, readings: all.filter(({ name }) => !mislabelled.includes(name)) };
  });
  console.log("A tile is named face.column; * marks a wrong label. Targets: 90% unaided, 0.2% wrong, 60 ms.");
  for (const [title, isTuned] of [
    ["Dice tuned on", true],
    ["Other dice", false],
  ]) {
    const group = dice.filter(({ file }) => TUNED_ON.includes(file) === isTuned);
    console.log(`${title}: ${summary(group.flatMap(({ all }) => all))}`);
    console.log(`  not scoring wrong labels: ${summary(group.flatMap(({ readings }) => readings))}`);
  }
  const [median, slow] = [0.5, 0.95].map((share) => product.quantile(d20Times, share).toFixed(0));
  console.log(`Reading one d20: median ${median} ms, 95% within ${slow} ms of processor time`);
  return dice;
}
