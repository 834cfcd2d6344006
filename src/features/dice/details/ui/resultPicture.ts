import { faceLabel } from "#core/dice/shape.ts";
import { resultLines, type SharedResult, SIGNATURE } from "#features/dice/verdict/model/resultText.ts";
import { fileName } from "#ui/sharing.ts";

const WIDTH = 1200;
const HEIGHT = 800;
const MARGIN = 60;
const INNER = WIDTH - 2 * MARGIN;
const BARS = { bottom: 640, height: 370 };

/** The verdict and the faces as a PNG, in the colours of the theme in use. */
export async function resultPicture(result: SharedResult): Promise<File | null> {
  const { die, judgement } = result;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  const { color, backgroundColor, accentColor } = getComputedStyle(document.documentElement);
  const write = (text: string, y: number, font = "28px system-ui, sans-serif", x = MARGIN): void => {
    pen.font = font;
    pen.fillText(text, x, y, INNER);
  };
  const lines = resultLines(result);
  const step = INNER / die.sides;
  const perRoll = BARS.height / Math.max(...judgement.counts);
  const expectedY = BARS.bottom - (perRoll * judgement.rolls) / die.sides;

  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const isPass = !result.night && judgement.verdict === "no-bias-found";
  pen.fillStyle = isPass ? color : accentColor;
  write(lines.verdict, 160, "600 60px Georgia, serif");
  for (const [index, count] of judgement.counts.entries())
    pen.fillRect(MARGIN + (index + 0.14) * step, BARS.bottom, step * 0.72, -count * perRoll);

  pen.fillStyle = color;
  write(lines.name, 85, "600 38px Georgia, serif");
  write(lines.sentence, 215);
  write(lines.figures, 730);
  write(`The line marks the expected count. ${SIGNATURE}.`, 768, "22px system-ui, sans-serif");
  pen.fillRect(MARGIN, expectedY - 1, INNER, 2);
  pen.textAlign = "center";
  const labelEvery = Math.ceil(die.sides / 25);
  for (let face = labelEvery; face <= die.sides; face += labelEvery)
    write(faceLabel(die, face), BARS.bottom + 34, undefined, MARGIN + (face - 0.5) * step);

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob && new File([blob], fileName(die.name, "png"), { type: blob.type });
}
