import { MAX_XP } from "#core/gameLimits.ts";
import type { FormReader } from "#core/text/formReader.ts";
import {
  type AwardRequest,
  type CountedHaul,
  haulParts,
  type Ledger,
  monstersPart,
} from "#features/party/model.ts";
import type { MonsterGroup } from "./waitingMonsters.ts";

/** The sheet's fields. Choices are kept as departures, so that spoils which arrive meanwhile start as usual. */
export interface EndingDraft {
  /** The ids of the spoils whose tick was changed. */
  switched: readonly string[];
  present: readonly string[];
  died: readonly string[];
  xp: string;
  /** The XP typed for each monster of a group that has none. */
  [group: `xp ${string}`]: string | undefined;
}

export interface Spoils {
  monsters: readonly MonsterGroup[];
  hauls: readonly CountedHaul[];
}

/** All starts ticked but a stashed haul, which the party does not have with it. */
export function isTicked({ switched }: EndingDraft, { id, place }: { id: string; place?: string }): boolean {
  return switched.includes(id) === (place === "stashed");
}

/** The award that the sheet asks for, if any. Monsters whose XP is left blank go on waiting. */
export function readEndingAward(
  ledger: Ledger,
  { monsters, hauls }: Spoils,
  draft: EndingDraft,
  read: FormReader<EndingDraft>,
): AwardRequest | undefined {
  const fought = monsters.flatMap((group) => {
    const field = `xp ${group.id}` as const;
    const xp = group.xp ?? (draft[field]?.trim() ? read.number(field, { max: MAX_XP }) : undefined);
    return xp !== undefined && isTicked(draft, group) ? monstersPart(group.name, xp, group.keys) : [];
  });
  const parts = [
    ...fought,
    ...haulParts(
      ledger,
      hauls.filter((haul) => isTicked(draft, haul)),
    ),
  ];
  const xp = read.number("xp", { max: MAX_XP }, 0);
  return parts.length > 0 || xp > 0 ? { xp, parts, label: "The evening’s play" } : undefined;
}
