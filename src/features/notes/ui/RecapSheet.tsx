import type { JSX } from "preact";
import { formatCount } from "#core/text/format.ts";
import type { Note } from "#features/notes/model/note.ts";
import { hasDoubtfulSecrets, type RecapStyle, recapOf } from "#features/notes/model/recap.ts";
import { passagesOf } from "#features/notes/model/secrets.ts";
import { sessionReportFor } from "#features/notes/store/notes.ts";
import { Choice } from "#ui/Field.tsx";
import { Sheet } from "#ui/Sheet.tsx";
import { copyText, share } from "#ui/sharing.ts";
import { useDraft } from "#ui/useDraft.ts";

const STYLES = [
  ["chat", "A chat (plain text)"],
  ["blog", "A blog (Markdown)"],
] as const;

/** Laying out more than this at once would hold up a phone. */
const MOST_PREVIEWED = 50_000;

export function RecapSheet({ note, onClose }: { note: Note; onClose: () => void }): JSX.Element {
  const [{ style }, setDraft] = useDraft<{ style: RecapStyle }>("notes.recap", { style: "chat" });
  const evening = sessionReportFor(note);
  const recap = recapOf(note, evening ?? undefined, style);
  const secrets = passagesOf(note.text).filter(({ secret }) => secret).length;
  return (
    <Sheet title="Recap" onClose={onClose}>
      <Choice
        label="Written for"
        value={style}
        options={STYLES}
        onChange={(chosen) => setDraft({ style: chosen })}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="card prewrap note-recap" aria-label="Preview" tabIndex={0}>
        {recap.slice(0, MOST_PREVIEWED)}
      </section>
      <p class="muted">
        {hasDoubtfulSecrets(note)
          ? "The note’s text is left out until its two versions are made one."
          : `${secrets > 0 ? formatCount(secrets, "passage") : "Nothing"} left out as for the referee only.`}
        {recap.length > MOST_PREVIEWED && " The preview shows only the start of this long recap."}
      </p>
      <div class="fields">
        <button type="button" disabled={evening === undefined} onClick={() => share(recap)}>
          Share
        </button>
        <button
          type="button"
          class="primary"
          disabled={evening === undefined}
          onClick={() => copyText(recap)}
        >
          Copy
        </button>
      </div>
    </Sheet>
  );
}
