import { decodeText } from "#core/text/decodeText.ts";
import { Unreadable } from "./Unreadable.ts";

/** Browsers and Node both have this, but the pure code is compiled without the types of either. */
declare const DecompressionStream: new (
  format: "deflate-raw",
) => {
  writable: { getWriter(): { write(bytes: Uint8Array): Promise<void>; close(): Promise<void> } };
  readable: { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } };
};

interface Entry {
  packed: Uint8Array;
  isDeflated: boolean;
  size: number;
}

const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
export const TOO_LARGE_UNPACKED =
  "The workbook unpacks past the limit of 100 MB or 20 million cells. Save it as CSV, and try that.";

const END_OF_DIRECTORY = 0x06054b50;
const DIRECTORY_ENTRY = 0x02014b50;
/** Stands for a size or an offset that a ZIP64 field holds. */
const SEE_ZIP64 = 0xffffffff;

/** Gives the function that unpacks one part of a zip archive as text, or "" if there is none. Both throw on damage. */
export function unzip(bytes: Uint8Array): (path: string) => Promise<string> {
  const entries = entriesOf(bytes);
  let unpacked = 0;
  return async (path) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return "";
    unpacked += entry.isDeflated ? entry.size : entry.packed.length;
    if (unpacked > MAX_UNPACKED_BYTES) throw new Unreadable(TOO_LARGE_UNPACKED);
    const text = decodeText(entry.isDeflated ? await inflate(entry) : entry.packed);
    if (!text.ok) throw new Error(text.message);
    return text.value;
  };
}

/** The offsets are those of PKWARE's APPNOTE.TXT, sections 4.3.7 to 4.3.16. */
function entriesOf(bytes: Uint8Array): Map<string, Entry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);

  let end = bytes.length - 22;
  while (long(end) !== END_OF_DIRECTORY) end--;
  let at = long(end + 16) === SEE_ZIP64 ? long(long(end - 12) + 48) : long(end + 16);

  const entries = new Map<string, Entry>();
  while (long(at) === DIRECTORY_ENTRY) {
    const nameEnd = at + 46 + short(at + 28);
    const extrasEnd = nameEnd + short(at + 30);
    let wide = nameEnd;
    while (wide < extrasEnd && short(wide) !== 1) wide += 4 + short(wide + 2);
    let widened = 0;
    const [size = 0, packedSize = 0, header = 0] = [24, 20, 42].map((field) =>
      long(at + field) === SEE_ZIP64 ? long(wide + 4 + 8 * widened++) : long(at + field),
    );
    const start = header + 30 + short(header + 26) + short(header + 28);
    const name = String.fromCharCode(...bytes.subarray(at + 46, nameEnd));
    const packed = bytes.subarray(start, start + packedSize);
    entries.set(name.toLowerCase().replaceAll("\\", "/"), { packed, isDeflated: short(at + 10) !== 0, size });
    at = extrasEnd + short(at + 32);
  }
  return entries;
}

/** Stops, and throws, as soon as an entry outgrows the size that the directory gave for it. */
async function inflate({ packed, size }: Entry): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream("deflate-raw");
  const writer = writable.getWriter();
  const reader = readable.getReader();
  // A stream unpacks all that it is given at once, so it is fed in small pieces. The reader reports any failure.
  const feed = async (): Promise<void> => {
    for (let at = 0; at < packed.length; at += 16_384) await writer.write(packed.subarray(at, at + 16_384));
    await writer.close();
  };
  feed().catch(() => {});

  const bytes = new Uint8Array(size);
  try {
    for (let filled = 0; ; ) {
      const { value } = await reader.read();
      if (!value) return bytes;
      bytes.set(value, filled);
      filled += value.length;
    }
  } finally {
    reader.cancel().catch(() => {});
  }
}
