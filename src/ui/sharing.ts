import { toast } from "./Toast.tsx";

/** A file name that every system takes, from a name that the user typed. */
export function fileName(name: string, extension: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["tallybones"];
  const stem = [...words.join("-")].slice(0, 60).join("");
  return `${/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `${stem}-file` : stem}.${extension}`;
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  // In the page, its click tells the second-tap guard that a file was saved.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied");
  } catch {
    toast("This browser would not copy. Select the text and copy it yourself.");
  }
}

/** Opens the share sheet. Where there is none, text is copied and a file downloaded. False if the user cancelled. */
export async function share(content: string | File): Promise<boolean> {
  try {
    await navigator.share(typeof content === "string" ? { text: content } : { files: [content] });
  } catch (error) {
    if ((error as Error).name === "AbortError") return false;
    if (typeof content === "string") await copyText(content);
    else download(content);
  }
  return true;
}
