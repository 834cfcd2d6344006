import type { Row } from "#core/records/kind.ts";
import type { LevelRules } from "#features/party/campaigns/model/campaign.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { levelAt, startOf, type Track, tracksOf, zeroOf } from "#features/party/characters/model/track.ts";
import type { Event } from "./entry.ts";

/** A character's place in one track. */
export interface Progress {
  track: Track;
  total: number;
  level: number;
}

/** A character at one point of the ledger. It is never changed, so any point can be kept for nothing. */
export interface Account {
  character: Row<Character>;
  progress: readonly Progress[];
  multiplier: number;
  dead: boolean;
}

export function progressAt(track: Track, total: number): Progress {
  return { track, total, level: levelAt(track, total) };
}

export function totalOf({ progress }: Account): number {
  return progress.reduce((sum, { total }) => sum + total, 0);
}

export function openAccount(character: Row<Character>, rules: LevelRules): Account {
  const tracks = tracksOf(rules, character.classes);
  const xp = Math.floor((character.startXp ?? 0) / tracks.length);
  const progress = tracks.map((track) => {
    const start = startOf(track, Math.min(character.startLevel ?? 1, track.starts.length));
    return progressAt(track, track.restarts ? start + xp : Math.max(start, xp));
  });
  return { character, progress, multiplier: 1, dead: false };
}

/** The same XP against other tables. */
export function relevel(account: Account, rules: LevelRules): Account {
  const tracks = tracksOf(rules, account.character.classes);
  const kept = tracks.length === account.progress.length ? account.progress : [];
  const evenPart = Math.floor(totalOf(account) / tracks.length);
  return {
    ...account,
    progress: tracks.map((track, index) => progressAt(track, kept[index]?.total ?? evenPart)),
  };
}

export function applyEvent(account: Account, event: Event): Account {
  const withTotals = (total: (progress: Progress) => number): Account => ({
    ...account,
    progress: account.progress.map((progress) => progressAt(progress.track, total(progress))),
  });
  const perClass = (xp: number): number => Math.floor(xp / account.progress.length);
  switch (event.type) {
    case "penalty":
      return withTotals(({ track, total }) => Math.max(zeroOf(track, total), total - perClass(event.xp)));
    case "set":
      return withTotals(({ track, total }) => zeroOf(track, total) + perClass(event.xp));
    case "reset":
      return withTotals(({ track, level }) => startOf(track, level));
    case "multiplier":
      return { ...account, multiplier: event.factor };
    case "death":
    case "raise":
      return { ...account, dead: event.type === "death" };
    case "drain": {
      let { progress } = account;
      for (let drained = 0; drained < event.levels; drained++) progress = drainOne(progress, event.landing);
      return { ...account, progress };
    }
  }
}

/** The highest class loses a level. At level 1 there is none to lose, and its XP goes instead. */
function drainOne(progress: readonly Progress[], landing: "start" | "middle"): Progress[] {
  const highest = progress.reduce((best, other) => (other.level > best.level ? other : best));
  const { track, level } = highest;
  const start = startOf(track, Math.max(level - 1, 1));
  const total = landing === "start" ? start : Math.floor((start + startOf(track, level)) / 2);
  return progress.map((other) => (other === highest ? progressAt(track, total) : other));
}
