import type { Surroundings } from "./surroundings.ts";
import { PRICE, pattern, WORTH } from "./words.ts";

/** After these, a word such as "toll" no longer governs the amount: "the toll box contains 30 gp". */
const POSSESSES = String.raw`\b(?:${WORTH}|contain|hold|f(?:i|ou)nd|carr[iy]|ha(?:s|ve)\b|keep|hid|reward|chest|pouch|purse|sack|box)`;
const ASKED = pattern`\b${PRICE}\b(?!.*${POSSESSES})(?!.*\sand\s+$)(?<!\b(?:will|would)\s\w+)[^,;]{0,60}$`;
const DEDUCTED = /(?:^\S?\s[-−]|\S\s-|−|\bless\s)$/;
const ALTERNATIVE = /\b(?:or|otherwise|else|but)\s+(?:(?:only|just|worth|is|are|really|actually)\s+)*$/;
const OTHER_STATE = /^\s(?:if|when|once)\s/;
const PER_TIME = pattern`^\s?(?:(?:per|an?|each|every)\s|/\s?)(?:year|month|week|day|hour|turn|night|meal|visit|trip)\b`;
const NAMED_AFTER =
  /^\s(?:fee|toll|fine\b(?!\s\w)|tax|bribe|debt|(?:in\s)?weight|to\s(?:enter|pass|cross|hire))\b/;

/** Whether money is asked for, spent, a weight, or another value for something already counted. */
export function isPrice({ flat, mention, lead, after, previous }: Surroundings): boolean {
  if (ASKED.test(lead) || PER_TIME.test(after) || NAMED_AFTER.test(after)) return true;
  // A hyphen that opens a line is a bullet, unless there is no other line.
  if (!previous) return lead.endsWith("−") || (mention.start === 1 && lead === "-" && !flat.includes("\n"));
  const continues = previous.kind === "price" && /^\s*(?:and\s+)?$/.test(lead);
  const otherValue =
    previous.kind === "item" && OTHER_STATE.test(after) && /^[\s,;()]*(?:only\s)?$/.test(lead);
  return (
    continues || otherValue || after.startsWith(" otherwise") || ALTERNATIVE.test(lead) || DEDUCTED.test(lead)
  );
}
