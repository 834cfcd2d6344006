import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ExportButtons, ExportWarnings } from "#features/backup/file/ui/ExportButtons.tsx";
import { eraseEverything } from "#features/backup/storage/store/space.ts";
import { runJob } from "#features/backup/store/job.ts";
import { Job } from "#features/backup/ui/Job.tsx";
import { Check } from "#ui/Field.tsx";
import { Sheet } from "#ui/Sheet.tsx";

export function EraseSheet({ onClose }: { onClose: () => void }): JSX.Element {
  const [sure, setSure] = useState(false);
  return (
    <Sheet title="Erase everything?" onClose={onClose}>
      <p>
        Every die, roll, house rule, campaign, adventure and note in this browser will be gone, and so will
        the bin. Only a backup can bring them back.
      </p>
      <div class="fields">
        <ExportButtons label="Back up first" />
      </div>
      <Job />
      <ExportWarnings />
      <Check label="I understand that this cannot be undone" checked={sure} onChange={setSure} />
      <button type="button" disabled={!sure} onClick={() => runJob(eraseEverything)}>
        Erase it all now
      </button>
    </Sheet>
  );
}
