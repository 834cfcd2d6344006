import { MAX_SHARE, MAX_XP } from "#core/gameLimits.ts";
import { withoutFloatNoise } from "#core/numbers/fraction.ts";
import { MAX_TEXT_LENGTH } from "#core/records/fieldSchemas.ts";
import { formatNumber } from "#core/text/format.ts";
import { type FormReading, formReader, writeFraction } from "#core/text/formReader.ts";
import { rulesOf } from "#features/party/campaigns/model/rules.ts";
import type { AwardPart } from "#features/party/ledger/model/entry.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { type AwardLine, type AwardRequest, planAward, sumOfParts } from "./award.ts";

/** An award as the form holds it. What is absent follows the game session or the ruleset. */
export interface AwardDraft {
  xp: string;
  label: string;
  helpers: string;
  parts: readonly AwardPart[];
  session?: string;
  recipients?: readonly string[];
  each?: boolean;
  setsAttendance?: boolean;
  /** In a correction: drop the shares, bonuses and rules of the award's day for those of today. */
  refreshes?: boolean;
}

export function awardDraftOf(award?: AwardLine["entry"]): AwardDraft {
  if (!award) return { xp: "", label: "", helpers: "", parts: [] };
  const { label = "", parts = [], session, each = false } = award;
  const rest = Math.max(0, Number((award.xp - sumOfParts(parts)).toFixed(6)));
  // The field takes whole numbers only, so a fraction is kept as a part.
  const fits = Number.isInteger(rest);
  return {
    xp: fits && (rest > 0 || parts.length === 0) ? String(rest) : "",
    label,
    helpers: award.helpers ? writeFraction(award.helpers) : "",
    parts: fits ? parts : [...parts, { what: "Other", xp: withoutFloatNoise(rest) }],
    session,
    recipients: award.to.map(([id]) => id),
    each,
  };
}

/** The request that the form makes, and what would come of it. */
export function readAward(
  ledger: Ledger,
  draft: AwardDraft & { session: string },
  today: string,
  correcting?: AwardLine["entry"],
): FormReading<AwardDraft, { request: AwardRequest; line: AwardLine }> {
  const read = formReader<AwardDraft>(draft);
  const { parts, session, recipients, each } = draft;
  const xp = read.number("xp", { max: MAX_XP }, parts.length > 0 ? 0 : undefined);
  read.check("xp", xp + sumOfParts(parts) <= MAX_XP, `An award can be at most ${formatNumber(MAX_XP)} XP.`);
  const helpers = read.fraction("helpers", 0, MAX_SHARE, 0);
  const request = {
    xp,
    parts,
    session,
    recipients,
    each,
    helpers,
    label: read.text("label", MAX_TEXT_LENGTH),
  };
  const { value, errors } = read.result(request);
  if (!value) return { errors };
  const kept =
    correcting && draft.refreshes ? { ...correcting, ...rulesOf(ledger.campaign), to: [] } : correcting;
  const planned = planAward(ledger, request, today, kept);
  return planned.ok
    ? read.result({ request, line: planned.value })
    : { errors: { recipients: planned.message } };
}
