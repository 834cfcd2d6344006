import * as v from "valibot";
import { deviceValue } from "#data/index.ts";
import type { Arms, PartyMember } from "#features/rules/to-hit/model/attackForm.ts";
import { type LastArms, usualKey } from "#features/rules/to-hit/model/usualArms.ts";

const keptSchema = v.record(v.string(), v.object({ arms: v.object({}), usual: v.string() }));

// On this device only: trying a bow, or a bonus for high ground, must not rewrite the character's sheet.
const kept = deviceValue<Record<string, LastArms>>("rules.arms", {}, (value) => v.is(keptSchema, value));

/** Reactive. */
export function lastArmsOf({ id }: PartyMember): LastArms | undefined {
  return kept.value[id];
}

export function rememberArms(member: PartyMember, arms: Arms): void {
  kept.value = { ...kept.value, [member.id]: { arms, usual: usualKey(member) } };
}
