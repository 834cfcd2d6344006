import type { Row } from "../../../core/records/kind.ts";
import { formatDay } from "../../../core/text/day.ts";
import { type Account, openAccount, relevel } from "./account.ts";
import type { LevelRules } from "./campaign.ts";
import { type Book, intoChapters } from "./chapters.ts";
import type { Entry } from "./entry.ts";
import type { GameSession } from "./gameSession.ts";
import { copyState, type Line, type ReplayState, replayEntry } from "./replay.ts";
import { type Standing, standingOf } from "./standing.ts";

/** A game session, or a day that has entries but no game session. */
export interface Chapter {
  day: string;
  session?: Row<GameSession>;
  /** Game sessions count from 1. A day without one repeats the number before it. */
  number: number;
  lines: Line[];
  /** Every character, as the chapter left them. */
  accounts: Account[];
}

/** A campaign's records, and all that follows from them. */
export interface Ledger extends Book {
  /** Oldest first. */
  chapters: Chapter[];
  /** Every character now, in the order they were added. */
  accounts: Account[];
  standings: Standing[];
  /** Where the replay ended. */
  state: ReplayState;
}

/** Replays every entry from the start. Nothing else decides anybody's XP. */
export function replayLedger(book: Book): Ledger {
  const ordered = intoChapters(book);
  const tableChanges = ordered.flatMap(({ entries }) => entries.filter((entry) => entry.type === "table"));
  const rulesBefore = (change: number): LevelRules => tableChanges[change]?.was ?? book.campaign;
  const state: ReplayState = { accounts: new Map(), capBase: new Map(), dead: new Set(), reached: new Map() };
  // A starting level is worth what the table said on joining.
  const joining = book.characters.map((character) => {
    const change = tableChanges.findIndex(({ created }) => created > character.created);
    return openAccount(character, rulesBefore(change));
  });
  for (const account of joining) state.accounts.set(account.character.id, relevel(account, rulesBefore(0)));
  let changesPassed = 0;
  let number = 0;
  const chapters = ordered.map(({ day, session, entries }): Chapter => {
    state.capBase = new Map(state.accounts);
    if (session) number++;
    const lines = entries.map((entry) => {
      if (entry.type === "table") changesPassed++;
      return replayEntry(state, entry, rulesBefore(changesPassed));
    });
    return { day, session, number, lines, accounts: [...state.accounts.values()] };
  });
  const accounts = [...state.accounts.values()];
  return { ...book, chapters, accounts, standings: accounts.map(standingOf), state };
}

/** Sorts after every stamp, as an entry that has yet to be made would. */
export const NOT_YET = "z";

/**
 * What an entry would do, in place of the stored one with its id or else as a new one. An award whose game session
 * has yet to start is taken to be on `today`.
 */
export function tryEntry(ledger: Ledger, entry: Row<Entry>, today: string): Line {
  const last = ledger.chapters.at(-1);
  const startsSession = entry.type === "award" && !ledger.sessions.some(({ id }) => id === entry.session);
  const continuesLast = entry.type === "award" && entry.session === last?.session?.id;
  // The usual award comes after everything else, and needs no replay.
  if (entry.created === NOT_YET && (continuesLast || (startsSession && today >= (last?.day ?? "")))) {
    const state = copyState(ledger.state);
    if (startsSession) state.capBase = new Map(state.accounts);
    return replayEntry(state, entry, ledger.campaign);
  }
  const entries = [...ledger.entries.filter(({ id }) => id !== entry.id), entry];
  const started = startsSession
    ? [{ id: entry.session, parent: entry.parent, created: NOT_YET, day: today, present: [], absent: [] }]
    : [];
  const tried = replayLedger({ ...ledger, entries, sessions: [...ledger.sessions, ...started] });
  return (
    linesOf(tried).find((line) => line.entry === entry) ?? { entry, sharers: [], changes: [], levelUps: [] }
  );
}

/** Every line, oldest first. */
export function linesOf({ chapters }: Ledger): Line[] {
  return chapters.flatMap(({ lines }) => lines);
}

/** "Session 3 · 5 Jan 2026", or the day alone where it had no game session. */
export function describeChapter({ session, number, day }: Chapter): string {
  return `${session ? `Session ${number} · ` : ""}${formatDay(day)}`;
}
