// Draws what a phone propped over a tray sees. A shot is plain data, so a script of them can be sent to a page.
import { drawDie, drawSurface, paint, relight, smear } from "./drawDice.ts";

const surfaces = new Map();

function surfaceOf(width, height, surface) {
  const key = JSON.stringify([width, height, surface]);
  if (!surfaces.has(key)) surfaces.set(key, drawSurface(width, height, surface));
  return { width, height, data: surfaces.get(key).data.slice() };
}

/** A palm with its arm reaching in from below. */
function drawHand(picture, { x, y, radius = 55 }) {
  const isSkin = (across, down) =>
    Math.hypot(across, down) < radius || (down > 0 && Math.abs(across) < 0.6 * radius);
  const box = [x - radius, y - radius, x + radius, picture.height];
  paint(picture, (px, py) => isSkin(px - x, py - y) && [226, 172, 150], box);
}

/** Darkens all that is left of `edge`. */
function drawShadow(picture, { edge, softness = 30 }) {
  paint(picture, (x, _y, old) =>
    old.map((level) => level * (1 - 0.45 * Math.max(0, Math.min(1, (edge - x) / softness)))),
  );
}

export function drawTray({ width = 320, height = 240, surface, rim, dice = [], hand, shadow, light, blur }) {
  const picture = surfaceOf(width, height, surface);
  if (rim) paint(picture, () => [45, 30, 25], [0, 0, width, rim]);
  for (const die of dice) drawDie(picture, die);
  if (hand) drawHand(picture, hand);
  if (shadow) drawShadow(picture, shadow);
  if (blur) smear(picture, blur);
  return light ? relight(picture, light) : picture;
}
