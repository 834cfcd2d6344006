import { characterWords, describeOccasion, joinParts } from "#features/party/standings/model/wording.ts";
import type { SharedStandings } from "#formats/standings-link/standings.ts";
import { fileName } from "#ui/sharing.ts";

const WIDTH = 1080;
const MARGIN = 56;
const HEAD = 180;
const ROW = 118;
const EXTRA_LINE = 42;
const GAIN_WIDTH = 250;

/** The standings as a PNG, in the colours of the theme in use. */
export async function standingsPicture(standings: SharedStandings): Promise<File | null> {
  const rows = standings.characters.map(characterWords).map((words) => {
    const extra = joinParts(words.levelUp, words.coins);
    return { ...words, extra, height: ROW + (extra ? EXTRA_LINE : 0) };
  });
  const height = rows.reduce((total, row) => total + row.height, HEAD + MARGIN / 2);
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  const { color, backgroundColor, accentColor } = getComputedStyle(document.documentElement);
  const write = (text: string, y: number, font: string, ink = color, room = WIDTH - 2 * MARGIN): void => {
    Object.assign(pen, { font, fillStyle: ink });
    pen.fillText(text, pen.textAlign === "right" ? WIDTH - MARGIN : MARGIN, y, room);
  };
  const [plain, bold] = ["30px system-ui, sans-serif", "600 38px Georgia, serif"];

  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, WIDTH, height);
  write(standings.name, 92, "600 56px Georgia, serif", accentColor);
  write(describeOccasion(standings), 142, plain);
  let top = HEAD;
  for (const row of rows) {
    Object.assign(pen, { fillStyle: color, globalAlpha: 0.2 });
    pen.fillRect(MARGIN, top, WIDTH - 2 * MARGIN, 2);
    pen.globalAlpha = 1;
    write(row.who, top + 50, bold, color, WIDTH - 2 * MARGIN - GAIN_WIDTH);
    write(joinParts(row.level, row.total, row.toGo), top + 94, plain);
    write(row.extra, top + 94 + EXTRA_LINE, plain, accentColor);
    pen.textAlign = "right";
    write(row.gain, top + 50, "600 36px system-ui, sans-serif", accentColor, GAIN_WIDTH);
    pen.textAlign = "left";
    top += row.height;
  }
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob && new File([blob], fileName(`${standings.name} standings`, "png"), { type: blob.type });
}
