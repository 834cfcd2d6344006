import type { Die } from "#core/dice/die.ts";
import { fold } from "#core/text/fold.ts";

/** A set is the dice that give its name, smallest first. */
export function membersOf<Member extends Die>(name: string, bag: readonly Member[]): Member[] {
  return bag
    .filter((die) => die.set && !die.archived && fold(die.set) === fold(name))
    .sort((a, b) => a.sides - b.sides);
}
