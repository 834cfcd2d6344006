import type { JSX } from "preact";

/** Opens the file picker. It takes any file, since files are recognised by their content. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  const picked = (input: HTMLInputElement): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    input.value = ""; // So that the same file can be picked again.
  };
  return (
    <label class="button file">
      {label}
      <input type="file" onChange={(event) => picked(event.currentTarget)} />
    </label>
  );
}
