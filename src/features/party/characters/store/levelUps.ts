import type { LevelUp } from "#features/party/characters/model/levelUp.ts";
import { type Ledger, linesOf } from "#features/party/ledger/model/ledger.ts";
import { levelUpNotes } from "#features/party/ledger/store/records.ts";

/** Level-ups that nobody has acknowledged, whichever screen or device made the award. Reactive. */
export function unseenLevelUps(ledger: Ledger): LevelUp[] {
  return linesOf(ledger)
    .flatMap(({ levelUps }) => levelUps)
    .filter(({ id, character, className, level }) => {
      const account = ledger.state.accounts.get(character);
      const stillHeld = account?.progress.some(
        (now) => now.level >= level && (!className || now.track.classes.includes(className)),
      );
      return stillHeld && !levelUpNotes.get(id);
    });
}

/** The note that a level-up carries, or "". Reactive. */
export function noteOn({ id }: LevelUp): string {
  return levelUpNotes.get(id)?.note ?? "";
}

export function acknowledge(ledger: Ledger, { id }: LevelUp, note = ""): void {
  levelUpNotes.add({ note: note || undefined }, { parent: ledger.campaign.id, id });
}
