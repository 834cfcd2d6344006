import type { JSX } from "preact";
import type { Die } from "#core/dice/die.ts";
import "./diceScreens.css";

/** Each solid as seen from above, on a square of 24 units: its outline, then its edges. */
const SOLIDS: Record<number, [outline: string, edges: string]> = {
  2: ["M12 2a10 10 0 100 20 10 10 0 000-20z", "M12 6a6 6 0 100 12 6 6 0 000-12z"],
  4: ["M12 2l11 19H1z", "M12 2v12.5L23 21M12 14.5L1 21"],
  6: ["M12 2l9 5v10l-9 5-9-5V7z", "M3 7l9 5 9-5M12 12v10"],
  8: ["M12 1.5l9.5 5.5v10L12 22.5 2.5 17V7z", "M12 1.5L21.5 17h-19z"],
  10: ["M12 1.5L22 10v5l-10 7.5L2 15v-5z", "M12 1.5L17 14l-5 3.5L7 14zM17 14l5 1M7 14l-5 1M12 17.5v5"],
  12: [
    "M12 1.5l6 2 4 5.5v6l-4 5.5-6 2-6-2L2 15V9l4-5.5z",
    "M12 6l5.5 4-2 6.5h-7l-2-6.5zM12 6V1.5M17.5 10L22 9M15.5 16.5l2.5 4M8.5 16.5l-2.5 4M6.5 10L2 9",
  ],
  20: [
    "M12 1.5l9.5 5.5v10L12 22.5 2.5 17V7z",
    "M12 7l5.5 9h-11zM12 1.5V7l9.5 0-4 9 4 1M12 7H2.5l4 9-4 1M6.5 16l5.5 6.5 5.5-6.5",
  ],
};

/** A die of any other size is nearly a ball. */
const BALL: [string, string] = [
  "M12 2a10 10 0 100 20 10 10 0 000-20z",
  "M2 12h20M12 2c-6 5-6 15 0 20 6-5 6-15 0-20",
];

/** The first word that names a colour, such as "blue" in "smoky blue" or in the name "Blue d20". */
function colourOf({ colour = "", name }: Die): string | undefined {
  const words = `${colour} ${name}`.slice(0, 200).match(/#[\da-f]{3,6}\b|[a-z]{3,}/gi) ?? [];
  return words.find(
    (word) => CSS.supports("background", `linear-gradient(${word}, red)`) && CSS.supports("color", word),
  );
}

/** A die's outline in its own colour. It is decoration: the words beside it say the same. */
export function DieShape({ die }: { die: Die }): JSX.Element {
  const [outline, edges] = SOLIDS[die.sides] ?? BALL;
  return (
    <svg class="die-shape" viewBox="0 0 24 24" aria-hidden="true" style={{ "--die": colourOf(die) }}>
      <path d={outline} />
      <path d={edges} />
    </svg>
  );
}
