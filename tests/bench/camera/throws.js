import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPhoto, outOf, timed } from "./measuring.js";

const isTunedOn = (index) => index % 4 !== 3;

/** Each label takes the die found nearest to the middle of its box. */
function outcomesOf(labels, found) {
  const left = new Set(found);
  const outcomes = labels.map(([face, x0, y0, x1, y1]) => {
    const distance = ({ x, y }) => Math.hypot(x - (x0 + x1) / 2, y - (y0 + y1) / 2);
    const [die] = [...left]
      .filter(({ x, y }) => x >= x0 && x <= x1 && y >= y0 && y <= y1)
      .sort((a, b) => distance(a) - distance(b));
    if (!left.delete(die)) return "missed";
    if (die.face === undefined) return "doubtful";
    return die.face === face ? "right" : "wrong";
  });
  return [...outcomes, ...[...left].map(({ isDoubtful }) => (isDoubtful ? "doubtful extra" : "sure extra"))];
}

export function benchThrows({ readPips, quantile }, folder) {
  const times = [];
  const throws = Object.entries(JSON.parse(readFileSync(join(folder, "labels.json"), "utf8"))).map(
    ([file, labels]) => {
      const photo = loadPhoto(join(folder, file));
      return outcomesOf(
        labels,
        timed(times, () => readPips(photo)),
      );
    },
  );
  for (const [title, isTuned] of [
    ["Throws tuned on", true],
    ["Other throws", false],
  ]) {
    const outcomes = throws.filter((_, index) => isTunedOn(index) === isTuned).flat();
    const count = (name) => outcomes.filter((outcome) => outcome === name).length;
    const dice = outcomes.filter((outcome) => !outcome.endsWith("extra")).length;
    const shares = ["right", "wrong", "doubtful", "missed"].map(
      (name) => `${name} ${outOf(count(name), dice)}`,
    );
    console.log(`${title}: ${shares.join(", ")}`);
    console.log(`  found without a label: ${count("sure extra")} sure, ${count("doubtful extra")} doubtful`);
  }
  console.log(
    `Targets: 85% right, 2% wrong. One throw: median ${quantile(times, 0.5).toFixed(0)} ms of processor time`,
  );
}
