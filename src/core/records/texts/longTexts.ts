import { chooseSide, editText } from "./editText.ts";
import { readText } from "./readText.ts";
import { revertText } from "./revertText.ts";

/** A kind's long texts, with the code that merges them, so that screens without any never load it. */
export interface LongTexts<Name extends string> {
  names: readonly Name[];
  read: typeof readText;
  edit: typeof editText;
  choose: typeof chooseSide;
  revert: typeof revertText;
}

export function longTexts<Name extends string>(...names: Name[]): LongTexts<Name> {
  return { names, read: readText, edit: editText, choose: chooseSide, revert: revertText };
}
