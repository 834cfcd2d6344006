import { inFreshTap } from "./inFreshTap.tsx";
import { isInstalled, isIos } from "./platform.ts";
import { toast } from "./Toast.tsx";

/** A file name that every system takes, from a name that the user typed. */
export function fileName(name: string, extension: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["tallybones"];
  const stem = [...words.join("-")].slice(0, 60).join("");
  return `${/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem) ? `${stem}-file` : stem}.${extension}`;
}

/** An installed iOS app may save nothing from a download link, and cannot tell. */
export function canDownload(): boolean {
  return !(isIos() && isInstalled());
}

function startDownload(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  // In the page, its click tells the second-tap guard that a file was saved.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Hands a file to the browser's downloads, or where that may fail unseen, to the share sheet. False if it went nowhere. */
export async function download(file: File): Promise<boolean> {
  if (!canDownload()) return share(file);
  startDownload(file);
  return true;
}

/** Call it before any `await`: Safari grants the clipboard only during a tap, but will wait for a promised text. */
export async function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string") return navigator.clipboard.writeText(text);
  if (!globalThis.ClipboardItem) return navigator.clipboard.writeText(await text);
  const content = text.then((whole) => new Blob([whole], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": content })]);
}

export async function copyText(text: string | Promise<string>): Promise<boolean> {
  try {
    await writeClipboard(text);
    toast("Copied");
    return true;
  } catch {
    toast("This browser would not copy. Select the text and copy it yourself.");
    return false;
  }
}

/** Safari opens the share sheet only during a tap, and that has ended if the content took a while to make. */
async function openShareSheet(data: ShareData): Promise<boolean> {
  const open = (): Promise<boolean> => navigator.share(data).then(() => true);
  const isInTap = navigator.userActivation?.isActive && !isIos();
  try {
    return await open();
  } catch (error) {
    if ((error as Error).name !== "NotAllowedError" || isInTap) throw error;
    return (await inFreshTap("It is ready", "Save or share it", open)) ?? false;
  }
}

/** Opens the share sheet. Where there is none, text is copied and a file downloaded. False if it went nowhere. */
export async function share(content: string | File): Promise<boolean> {
  try {
    return await openShareSheet(typeof content === "string" ? { text: content } : { files: [content] });
  } catch (error) {
    if ((error as Error).name === "AbortError") return false;
  }
  if (typeof content === "string") return copyText(content);
  if (canDownload()) startDownload(content);
  else toast("The share sheet would not open, so no file was saved.");
  return canDownload();
}
