import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { receivedFile } from "./receivedFile.ts";
import { address } from "./route.ts";

interface FileButtonProps {
  label: string;
  /** Whether picking a file is the main action of the screen. */
  primary?: boolean;
  onFile: (file: File) => void;
  /** For a file from outside the app, where picking one would store it without a preview. */
  onReceived?: (file: File) => void;
}

/**
 * Opens the file picker. It takes any file, since files are recognised by their content. A file that came from
 * outside the app for this screen counts as picked.
 */
export function FileButton({ label, primary, onFile, onReceived = onFile }: FileButtonProps): JSX.Element {
  const received = receivedFile.value;
  useEffect(() => {
    if (received?.address !== address.peek()) return;
    receivedFile.value = null;
    onReceived(received.file);
  }, [received]);
  const picked = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = ""; // So that the same file can be picked again.
  };
  return (
    <label class={primary ? "button file primary" : "button file"}>
      {label}
      <input type="file" onChange={(event) => picked(event.currentTarget)} />
    </label>
  );
}
