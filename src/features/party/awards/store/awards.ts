import { batch } from "@preact/signals";
import type { Row } from "#core/records/kind.ts";
import { dayOf } from "#core/text/day.ts";
import { accept, type Reading, refuse } from "#core/text/reading.ts";
import { type AwardLine, type AwardRequest, planAward } from "#features/party/awards/model/award.ts";
import type { Entry } from "#features/party/ledger/model/entry.ts";
import type { Ledger } from "#features/party/ledger/model/ledger.ts";
import { ledgerOf } from "#features/party/ledger/store/ledger.ts";
import { entries, gameSessions } from "#features/party/ledger/store/records.ts";
import { attendanceOf, presentAt } from "#features/party/sessions/model/attendance.ts";
import { sessionIdOn, startSession } from "#features/party/sessions/store/sessions.ts";

/** Whether the award with this id counts: made, and neither it nor its game session deleted. Reactive. */
export function awardStands(ledger: Ledger, id: string): boolean {
  const entry = entries.get(id);
  return entry?.parent === ledger.campaign.id && entry.type === "award" && !!gameSessions.get(entry.session);
}

/** Each gain and level-up that an award would bring, or why it cannot be made. It stores nothing. */
export function previewAward(ledger: Ledger, request: AwardRequest): Reading<AwardLine> {
  if (request.id && awardStands(ledger, request.id)) return refuse("This has already been awarded.");
  const session = gameSessions.get(request.session ?? "")?.id ?? sessionIdOn(ledger);
  return planAward(ledger, { ...request, session }, dayOf());
}

export interface MadeAward extends AwardLine {
  /** Takes back the award, and any change that it made to the attendance. */
  undo: () => void;
}

/** Makes the award that `previewAward` shows. With `setsAttendance`, its recipients become those present. */
export function makeAward(ledger: Ledger, request: AwardRequest, setsAttendance = false): Reading<MadeAward> {
  const planned = previewAward(ledger, request);
  if (!planned.ok) return planned;
  const { entry } = planned.value;
  const { parent, session } = entry;
  const present = (setsAttendance && request.recipients) || presentAt(ledger, session, dayOf());
  const { id, before } = batch(() => {
    const before = gameSessions.get(session) ?? gameSessions.get(startSession(ledger));
    if (before) {
      const withNewcomers = { present: [...new Set([...before.present, ...present])] };
      gameSessions.update(
        session,
        setsAttendance ? attendanceOf(ledger, before, present, dayOf()) : withNewcomers,
      );
    }
    return { before, id: entries.add(fieldsOf(entry), { parent, id: request.id }) };
  });
  ledgerOf(parent); // Brings the kept standings up to date, whichever screen is in view.
  const undo = (): void => {
    entries.remove(id);
    if (before) gameSessions.update(session, { present: before.present, absent: before.absent });
  };
  return accept({ ...planned.value, entry: { ...entry, id }, undo });
}

/** An entry without its identity, as it is stored. */
export function fieldsOf(row: Row<Entry>): Entry {
  const { id: _id, parent: _parent, created: _created, ...fields } = row;
  return fields;
}
