import { COINS, type Coin } from "#core/coins/coins.ts";
import { MAX_FACTOR, SMALLEST_FRACTION } from "#core/gameLimits.ts";
import type { Row } from "#core/records/kind.ts";
import type { LevelTable } from "#core/rulesets/ruleset.ts";
import { type FormReading, formReader, writeFraction } from "#core/text/formReader.ts";
import { type Account, underLevelRules } from "#features/party/ledger/model/account.ts";
import { type Ledger, replayLedger } from "#features/party/ledger/model/ledger.ts";
import { readLevelTables, writeLevelTables } from "#formats/level-table/levelTableText.ts";
import { type Campaign, type LevelRules, sameLevelRules } from "./campaign.ts";
import { baseRuleset, type Rules, rulesOf } from "./rules.ts";

/** A campaign's rules as the form holds them. */
export type RulesDraft = Pick<Rules, "shares" | "rounding" | "oneLevelCap"> &
  Record<Coin | "ruleset" | "table" | "xpPerGp" | "xpRate", string>;

export type RulesChange = Omit<Campaign, "name" | "explored" | "firstSession">;

const ANY_CLASS = "Any class";

function bookTables(rules: LevelRules): LevelTable[] {
  return baseRuleset(rules).classes.map(({ name, thresholds }) => ({
    className: name === ANY_CLASS ? "" : name,
    thresholds: thresholds.slice(1),
  }));
}

/** The classes that have a table of their own. */
export function classNames(rules: LevelRules): string[] {
  const names = [...bookTables(rules), ...(rules.levelTables ?? [])].map(({ className }) => className);
  return [...new Set(names.filter(Boolean))];
}

export function rulesDraftOf(campaign: RulesChange): RulesDraft {
  const { coins, xpPerGp, rate, shares, rounding, oneLevelCap } = rulesOf(campaign);
  const values = COINS.map((coin) => [coin, coins[coin] ? writeFraction(coins[coin]) : ""]);
  return {
    ...(Object.fromEntries(values) as Record<Coin, string>),
    ruleset: campaign.ruleset,
    table: writeLevelTables(campaign.levelTables ?? bookTables(campaign)),
    xpPerGp: writeFraction(xpPerGp),
    xpRate: writeFraction(rate),
    shares,
    rounding,
    oneLevelCap,
  };
}

/** Whatever agrees with the ruleset comes back undefined, and so goes on following it. */
export function readRules(draft: RulesDraft): FormReading<RulesDraft, RulesChange> {
  const read = formReader(draft);
  const { ruleset } = draft;
  const book = rulesOf({ ruleset });
  const unless = <T>(value: T, usual: T): T | undefined =>
    JSON.stringify(value) === JSON.stringify(usual) ? undefined : value;
  const tables = read.take("table", readLevelTables(draft.table, classNames({ ruleset })), []);
  const coins = COINS.map((coin) => [coin, read.fraction(coin, 0, MAX_FACTOR, 0)] as const);
  read.check("gp", Object.fromEntries(coins).gp, "Give the gold piece a value.");
  return read.result({
    ruleset,
    levelTables: unless(tables, bookTables({ ruleset })),
    coins: unless(Object.fromEntries(coins.filter(([, value]) => value > 0)), book.coins),
    xpPerGp: unless(read.fraction("xpPerGp", 0, MAX_FACTOR), book.xpPerGp),
    xpRate: unless(read.fraction("xpRate", SMALLEST_FRACTION, MAX_FACTOR, 1), 1),
    shares: unless(draft.shares, book.shares),
    rounding: unless(draft.rounding, book.rounding),
    oneLevelCap: unless(draft.oneLevelCap, book.oneLevelCap),
  });
}

/** Whether the ledger must record the change, so that what has happened so far keeps its old table. */
export function changesTable({ campaign, entries }: Ledger, change: RulesChange): boolean {
  return entries.length > 0 && !sameLevelRules(campaign, change);
}

/** The ledger as it would stand with other rules adopted now. Its past evenings are the same. */
export function underRules(
  ledger: Ledger,
  change: RulesChange,
): Pick<Ledger, "campaign" | "accounts" | "evenings"> {
  const campaign: Row<Campaign> = { ...ledger.campaign, ...change };
  if (ledger.entries.length === 0) return replayLedger({ ...ledger, campaign });
  const accounts: Account[] = ledger.accounts.map((account) => underLevelRules(account, campaign));
  return { campaign, accounts, evenings: ledger.evenings };
}
