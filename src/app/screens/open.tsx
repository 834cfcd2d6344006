import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { OPEN_ADDRESS, takeSharedFile } from "#app/receiving.ts";
import { type FileKind, fileKindOf, HEAD_BYTES } from "#formats/fileKind.ts";
import { receivedFile } from "#ui/receivedFile.ts";
import { HOME, navigate } from "#ui/route.ts";
import { Screen } from "#ui/Screen.tsx";

const READERS: Record<FileKind, { address: string; label: string }> = {
  rolls: { address: "#/dice/import", label: "Rolls of dice" },
  key: { address: "#/adventures/new", label: "An adventure’s room key" },
  backup: { address: "#/data/restore", label: "A Tallybones backup" },
};

function passOn(file: File, kind: FileKind): void {
  const { address } = READERS[kind];
  receivedFile.value = { file, address };
  navigate(address, { replace: true });
}

/** Sends a file that came from outside the app to its preview, and asks where its kind is not plain. */
export default function OpenFile(): JSX.Element {
  const [unclear, setUnclear] = useState<File | null | undefined>(undefined);
  const received = receivedFile.value?.address === OPEN_ADDRESS ? receivedFile.value.file : undefined;
  useEffect(() => {
    async function open(): Promise<void> {
      const file = received ?? (await takeSharedFile());
      const kind = file && fileKindOf(file.name, await file.slice(0, HEAD_BYTES).text());
      if (file && kind) passOn(file, kind);
      else setUnclear(file ?? null);
    }
    open().catch(() => setUnclear(null));
  }, [received]);
  return (
    <Screen title="Open a file" back={HOME}>
      {unclear === null && <p class="empty">No file arrived that could be read. Share or drop it again.</p>}
      {unclear && (
        <>
          <p>What is in {unclear.name ? <strong>{unclear.name}</strong> : "this text"}?</p>
          {Object.entries(READERS).map(([kind, { label }]) => (
            <button key={kind} type="button" onClick={() => passOn(unclear, kind as FileKind)}>
              {label}
            </button>
          ))}
        </>
      )}
    </Screen>
  );
}
