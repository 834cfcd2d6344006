import type { Die } from "#core/dice/die.ts";
import type { Row } from "#core/records/kind.ts";
import { dropIfUnrolled } from "#features/dice/pad/store/emptyDice.ts";
import { padDie, setPad, setting } from "#features/dice/pad/store/pad.ts";
import { undoableStep } from "#features/dice/pad/store/switchDie.ts";
import { undoable } from "#features/dice/pad/store/undoStack.ts";
import { dice } from "#features/dice/rolls/store/records.ts";
import { membersOf } from "#features/dice/sets/model/membersOf.ts";
import { diceOfNewSet, type NewSet } from "#features/dice/sets/model/newSet.ts";

export function openInSet({ id, sides, marking }: Row<Die>): void {
  setPad({ id, sides, marking, throughSet: true });
}

/** Puts d4 to d20 in the bag, and the first of them on the pad. */
export function startSet(set: NewSet): void {
  undoable(() => {
    const ids = diceOfNewSet(set).map((die) => dice.add(die));
    const first = dice.get(ids[0] ?? "");
    if (first) openInSet(first);
    return { what: "the new set", undo: () => ids.forEach(dropIfUnrolled) };
  });
}

export interface SetStep {
  name: string;
  /** Absent on the last die. */
  next?: Row<Die>;
}

/** Where the pad stands in the set that it is stepping through. */
export function padSetStep(): SetStep | undefined {
  const { id, set: name } = padDie();
  if (!name || !setting.value.throughSet) return undefined;
  const members = membersOf(name, dice.rows());
  return { name, next: members[members.findIndex((die) => die.id === id) + 1] };
}

export function stepThroughSet(next: Row<Die>): void {
  undoableStep("the step to the next die", () => openInSet(next));
}
