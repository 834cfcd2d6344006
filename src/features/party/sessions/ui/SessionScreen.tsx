import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dayOf, isDay } from "#core/text/day.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { EntryButtons } from "#features/party/ledger/ui/LedgerTab.tsx";
import { LineList } from "#features/party/ledger/ui/LineList.tsx";
import { presentAt } from "#features/party/sessions/model/attendance.ts";
import { summariseSession } from "#features/party/sessions/model/sessionSummary.ts";
import { deleteSession, moveSession, setPresent } from "#features/party/sessions/store/sessions.ts";
import { CharacterChecks } from "#features/party/ui/Checks.tsx";
import { DeleteButton } from "#features/party/ui/FormActions.tsx";
import { TextField } from "#ui/Field.tsx";
import { Missing, Screen } from "#ui/Screen.tsx";

const BACK = "#/party/ledger";

/** One game session. Its date and attendance are saved as they are changed. */
export function SessionScreen({ ledger, id }: { ledger: Ledger; id: string }): JSX.Element {
  const [badDay, setBadDay] = useState<string | null>(null);
  const summary = summariseSession(ledger, id);
  if (!summary) return <Missing what="game session" back={BACK} />;
  const { session, number, lines } = summary;
  const changeDay = (day: string): void => {
    setBadDay(isDay(day) ? null : day);
    if (isDay(day)) moveSession(ledger, session, day);
  };
  return (
    <Screen
      title={`Session ${number}`}
      back={BACK}
      actions={<EntryButtons query={{ session: id, day: session.day }} />}
    >
      <div class="columns">
        <div class="stack">
          <TextField
            label="Date"
            type="date"
            value={badDay ?? session.day}
            error={badDay === null ? null : "Choose a date."}
            onInput={changeDay}
          />
          <CharacterChecks
            legend="Present"
            standings={ledger.standings}
            chosen={presentAt(ledger, id, dayOf())}
            onChange={(present) => setPresent(ledger, session, present)}
          />
          <p class="muted">New awards go to those present. Open an award to change who had it.</p>
        </div>
        <div class="stack">
          <LineList lines={lines} />
          <DeleteButton what="game session" back={BACK} remove={() => deleteSession(ledger, id)} />
        </div>
      </div>
    </Screen>
  );
}
