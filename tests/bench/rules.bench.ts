import { houseWeaponKind, rulingKind } from "#features/rules/house-rules/model/records.ts";
import { expect, test } from "#tests/support/app.ts";
import { median, percentile, report, throttle } from "#tests/support/measure.ts";
import { campaignRecords } from "#tests/support/party.ts";
import { recordOf, seed } from "#tests/support/records.ts";

const FRAME = 16.7;
const QUERIES = [
  "mace plate",
  "halbred",
  "axe vs chain",
  "ruling on morale",
  "xyzzy",
  "silver",
  "save",
  "turn ghoul",
  "how long does a torch last",
];
const PARTY = Object.fromEntries(
  ["Fighter", "Cleric", "Thief", "Magic-User", "Dwarf", "Elf"].map((name, at) => [
    `Hero ${at + 1}`,
    { classes: [name], startXp: 9000 },
  ]),
);
const SUBJECTS = "morale grappling falling torches swimming poison doors horses plate silver".split(" ");
const SYLLABLES = "ka ro mi dun el sha tor ven ul bri os nag fe ly wor".split(" ");

/** One of 3,375 made-up words, so that the rules have a vocabulary of a realistic size. */
const word = (seed) => [1, 15, 225].map((place) => SYLLABLES[Math.floor(seed / place) % 15]).join("");

function houseRules(count) {
  return Array.from({ length: count }, (_, index) => {
    const subject = SUBJECTS[index % SUBJECTS.length];
    const text = Array.from({ length: 50 }, (_, at) => word(index * 37 + at * 101)).join(" ");
    return index % 4 === 0
      ? recordOf(houseWeaponKind, { name: `Mace of ${word(index)}`, damage: "d8", weaponClass: "clubs" })
      : recordOf(rulingKind, { title: `Ruling on ${subject} ${index}`, text });
  });
}

/** Runs in the page. A keystroke's cost is its script plus its frame, without the idle wait between the two. */
function timeKeystrokes() {
  window.keystrokes = [];
  let start = 0;
  addEventListener("keydown", () => (start = performance.now()), true);
  // Preact draws in a microtask after the box's own listener, so before this one.
  addEventListener("input", () => {
    const script = performance.now() - start;
    requestAnimationFrame(() => {
      const frameStart = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.keystrokes.push(script + performance.now() - frameStart);
      port2.postMessage(0);
    });
  });
}

async function typeQueries(page, clear) {
  await page.evaluate(timeKeystrokes);
  for (const query of [...QUERIES, ...QUERIES, ...QUERIES]) {
    await clear();
    await page.waitForTimeout(300);
    await page.keyboard.type(query, { delay: 120 });
  }
  return page.evaluate(() => window.keystrokes);
}

test("a keystroke in a bare page's search box, at 4× CPU throttle", async ({ page }) => {
  await page.setContent("<input type=search autofocus>");
  await throttle(page);
  const times = await typeQueries(page, () => page.getByRole("searchbox").press("Escape"));
  report("Bare keystroke to paint, median", median(times), "ms");
  report("Bare keystroke to paint, 95th percentile", percentile(times, 0.95), "ms");
});

for (const rate of [1, 4]) {
  test(`a keystroke in the search, with 1,000 house rules at ${rate}× CPU throttle`, async ({ page }) => {
    await page.goto("#/rules");
    await seed(page, [...houseRules(1000), ...campaignRecords(PARTY)]);
    await page.reload();
    const box = page.getByRole("searchbox");
    await box.fill("ruling on");
    await expect(page.getByRole("status").filter({ hasText: "750 matches" })).toBeAttached();
    await throttle(page, rate);
    const times = await typeQueries(page, () => page.getByRole("button", { name: "Clear" }).click());
    report("Keystroke to paint, median", median(times), "ms", FRAME);
    report("Keystroke to paint, 95th percentile", percentile(times, 0.95), "ms", FRAME);
  });
}
