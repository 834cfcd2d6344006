import type { Row } from "#core/records/kind.ts";
import { formatDay } from "#core/text/format.ts";
import { payEachHaulOnce } from "#features/party/awards/model/payOnce.ts";
import { type LevelRules, sameLevelRules } from "#features/party/campaigns/model/campaign.ts";
import { type Standing, standingOf } from "#features/party/characters/model/standing.ts";
import type { GameSession } from "#features/party/sessions/model/gameSession.ts";
import { mergeSessions } from "#features/party/sessions/model/mergeSessions.ts";
import type { Merged } from "#features/party/shared/model/copies.ts";
import { type Account, openAccount, relevel } from "./account.ts";
import { type Book, intoChapters } from "./chapters.ts";
import type { Entry } from "./entry.ts";
import { advance, type Line, lineFor, type ReplayState } from "./replay.ts";

/** A game session, or a day that has entries but no game session. */
export interface Chapter {
  day: string;
  session?: Merged<GameSession>;
  /** Game sessions count from 1. A day without one repeats the number before it. */
  number: number;
  lines: Line[];
  /** Every character, as the chapter left them. */
  accounts: Account[];
}

/** A campaign's records, and all that follows from them. `entries` are as stored, and those in lines as they pay. */
export interface Ledger extends Book {
  /** Oldest first. */
  chapters: Chapter[];
  /** Every character now, in the order they were added. */
  accounts: Account[];
  standings: Standing[];
  /** Where the replay ended. */
  state: ReplayState;
  tableChanges: Row<Entry>[];
}

/**
 * Replays the entries in order. Nothing else decides anybody's XP. An `earlier` replay changes no result: it only
 * spares the work for those of the first chapters that are still the same.
 */
export function replayLedger(stored: Book, earlier?: Ledger): Ledger {
  const book = { ...stored, sessions: mergeSessions(stored.sessions) };
  const ordered = payEachHaulOnce(intoChapters(book));
  const tableChanges = ordered.flatMap(({ entries }) => entries.filter((entry) => entry.type === "table"));
  const rulesBefore = (change: number): LevelRules => tableChanges[change]?.was ?? book.campaign;
  const state: ReplayState = { accounts: new Map(), capBase: new Map(), dead: new Set(), reached: new Set() };
  for (const character of book.characters) {
    // A starting level is worth what the table said on joining.
    const change = tableChanges.findIndex(({ created }) => created > character.created);
    state.accounts.set(character.id, relevel(openAccount(character, rulesBefore(change)), rulesBefore(0)));
  }
  let reusing = earlier !== undefined && startsAlike(book, tableChanges, earlier);
  let changesPassed = 0;
  let number = 0;
  const chapters = ordered.map(({ day, session, entries }, at): Chapter => {
    const known = earlier?.chapters[at];
    reusing &&= sameRows(entries, known?.lines.map(({ entry }) => entry) ?? []);
    state.capBase = new Map(state.accounts);
    if (session) number++;
    const lines = entries.map((entry, index) => {
      if (entry.type === "table") changesPassed++;
      const line = (reusing && known?.lines[index]) || lineFor(state, entry, rulesBefore(changesPassed));
      advance(state, line);
      return line;
    });
    return { day, session, number, lines, accounts: [...state.accounts.values()] };
  });
  const accounts = [...state.accounts.values()];
  return { ...book, chapters, accounts, standings: accounts.map(standingOf), state, tableChanges };
}

/** A row keeps its identity until it changes. */
function sameRows(a: readonly object[], b: readonly object[]): boolean {
  return a.length === b.length && a.every((row, index) => row === b[index]);
}

function startsAlike(book: Book, tableChanges: readonly object[], earlier: Ledger): boolean {
  return (
    sameLevelRules(book.campaign, earlier.campaign) &&
    sameRows(book.characters, earlier.characters) &&
    sameRows(tableChanges, earlier.tableChanges)
  );
}

/** Every line, oldest first. */
export function linesOf({ chapters }: Ledger): Line[] {
  return chapters.flatMap(({ lines }) => lines);
}

/** An entry as it counts. Undefined where it counts for nothing. */
export function findEntry(ledger: Ledger, id: string): Row<Entry> | undefined {
  return linesOf(ledger).find(({ entry }) => entry.id === id)?.entry;
}

/** "Session 3 · 5 Jan 2026", or the day alone where it had no game session. */
export function describeChapter({ session, number, day }: Chapter): string {
  return `${session ? `Session ${number} · ` : ""}${formatDay(day)}`;
}
