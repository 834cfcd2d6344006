import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { dayOf } from "#core/text/day.ts";
import { exportData, noteBackup, type Part } from "#features/backup/file/store/exporting.ts";
import { runJob } from "#features/backup/store/job.ts";
import { download, fileName, share } from "#ui/sharing.ts";
import { toast } from "#ui/Toast.tsx";

type Way = "download" | "share" | "copy";

const warnings = signal<string[]>([]);

/** Says whether the user went through with it. */
async function deliverFile(way: Way, content: Blob, title: string): Promise<boolean> {
  const name = `${title} ${dayOf()}`;
  switch (way) {
    case "download":
      download(new File([content], fileName(name, "json"), { type: "application/json" }));
      toast("The file is in your downloads");
      return true;
    case "share":
      // Chromium will not share a .json file.
      return share(new File([content], fileName(name, "txt"), { type: "text/plain" }));
    case "copy":
      try {
        await navigator.clipboard.writeText(await content.text());
      } catch {
        throw new Error("This browser would not copy. Download the file instead.");
      }
      toast("Copied");
      return false; // The clipboard is no place to keep a backup.
  }
}

export function exportBy(way: Way, part?: Part & { title: string }): Promise<void> {
  return runJob(async () => {
    const exported = await exportData(part);
    warnings.value = exported.warnings;
    const isKept = await deliverFile(way, exported.content, part?.title ?? "Tallybones backup");
    if (isKept && exported.complete) noteBackup();
  });
}

export function ExportButtons({
  label,
  part,
}: {
  label: string;
  part?: Part & { title: string };
}): JSX.Element {
  return (
    <>
      {"share" in navigator && (
        <button type="button" onClick={() => exportBy("share", part)}>
          Share
        </button>
      )}
      <button type="button" class="primary" onClick={() => exportBy("download", part)}>
        {label}
      </button>
    </>
  );
}

/** What the last file lacks. */
export function ExportWarnings(): JSX.Element | null {
  useEffect(
    () => () => {
      warnings.value = [];
    },
    [],
  );
  if (warnings.value.length === 0) return null;
  return (
    <p class="callout" role="alert">
      {warnings.value.join(" ")}
    </p>
  );
}
