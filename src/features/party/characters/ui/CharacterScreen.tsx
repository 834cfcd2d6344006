import type { JSX } from "preact";
import type { Patch } from "#core/records/row.ts";
import { formatSigned } from "#core/text/format.ts";
import { writeFraction } from "#core/text/formReader.ts";
import type { Character } from "#features/party/characters/model/character.ts";
import { describeHistoryLine, historyOf } from "#features/party/characters/model/history.ts";
import { formatLevel, standingOf } from "#features/party/characters/model/standing.ts";
import { changeCharacter, deleteCharacter } from "#features/party/characters/store/characters.ts";
import type { Account } from "#features/party/ledger/model/account.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { LineList } from "#features/party/ledger/ui/LineList.tsx";
import { formAddress } from "#features/party/ui/addresses.ts";
import { DeleteButton } from "#features/party/ui/FormActions.tsx";
import { Facts } from "#ui/Facts.tsx";
import { href } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";
import { toast } from "#ui/Toast.tsx";
import { LevelUpLine } from "./LevelUps.tsx";
import { StandingBars } from "./StandingBars.tsx";

/** One character: how they stand, and where each point came from. */
export function CharacterScreen({ ledger, account }: { ledger: Ledger; account: Account }): JSX.Element {
  const { character, dead, multiplier } = account;
  const { id, name, player, bonusPercent, share, employer = "", retired, startLevel, startXp } = character;
  const standing = standingOf(account);
  const history = historyOf(ledger, id);
  const retainers = ledger.characters.filter((other) => other.employer === id).map((other) => other.name);
  const changeButton = (label: string, done: string, patch: Patch<Character>): JSX.Element => (
    <button type="button" onClick={() => toast(`${name} ${done}`, changeCharacter(character, patch))}>
      {label}
    </button>
  );
  const actions = (
    <>
      <a class="button" href={formAddress(["entry"], { character: id })}>
        Other entry
      </a>
      <a class="button primary" href={href("party", "character", id, "edit")}>
        Edit
      </a>
    </>
  );
  return (
    <Screen title={name} back="#/party" actions={actions}>
      <div class="columns">
        <div class="stack">
          <div class="card stack">
            <p class="figure">Level {formatLevel(standing)}</p>
            <StandingBars standing={standing} />
          </div>
          <Facts
            facts={[
              ["Status", standing.status],
              ["Player", player],
              ["Starting level", startLevel],
              ["Starting XP", startXp?.toLocaleString()],
              ["Share", share === 1 ? "full" : writeFraction(share)],
              ["XP bonus", bonusPercent ? `${formatSigned(bonusPercent, 2)}%` : null],
              ["Multiplier", multiplier === 1 ? null : `×${writeFraction(multiplier)}`],
              ["Employer", ledger.state.accounts.get(employer)?.character.name],
              ["Retainers", retainers.join(", ") || null],
            ]}
          />
          <div class="row">
            {(share < 1 || employer) &&
              changeButton("Promote", "takes a full share from now on", { share: 1, employer: undefined })}
            {retired
              ? changeButton("Return to play", "is back in play", { retired: undefined })
              : changeButton("Retire", "has retired", { retired: true })}
            <a
              class="button"
              href={formAddress(["entry"], { type: dead ? "raise" : "death", character: id })}
            >
              {dead ? "Raise" : "Record death"}
            </a>
            <DeleteButton what="character" back="#/party" remove={() => deleteCharacter(id)} />
          </div>
        </div>
        <div class="stack">
          <h2>History</h2>
          {history.length === 0 && <p class="muted">No entries yet.</p>}
          <div>
            {history
              .flatMap(({ levelUps }) => levelUps)
              .reverse()
              .map((levelUp) => (
                <LevelUpLine key={levelUp.id} ledger={ledger} levelUp={levelUp} />
              ))}
          </div>
          <LineList lines={history} detail={describeHistoryLine} />
        </div>
      </div>
    </Screen>
  );
}
