interface Transform {
  writable: { getWriter(): { write(bytes: Uint8Array): Promise<void>; close(): Promise<void> } };
  readable: { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } };
}

/** Browsers and Node both have these, but the pure code is compiled without the types of either. */
declare const CompressionStream: new (format: "deflate-raw") => Transform;
declare const DecompressionStream: new (format: "deflate-raw") => Transform;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Null as soon as more than `most` bytes have come out. */
async function through(transform: Transform, bytes: Uint8Array, most: number): Promise<Uint8Array | null> {
  const [writer, reader] = [transform.writable.getWriter(), transform.readable.getReader()];
  // A fault shows on the reading side too.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => {});
  let out: number[] = [];
  for (let { value } = await reader.read(); value; { value } = await reader.read()) {
    if (out.length + value.length > most) return reader.cancel().then(() => null);
    out = [...out, ...value];
  }
  return Uint8Array.from(out);
}

/** Null where the text is over `most` bytes. */
export async function deflate(text: string, most = Infinity): Promise<Uint8Array | null> {
  const bytes = new TextEncoder().encode(text);
  return bytes.length > most ? null : through(new CompressionStream("deflate-raw"), bytes, Infinity);
}

/** Null where the text is over `most` bytes. Rejects where the bytes are damaged. */
export async function inflate(bytes: Uint8Array, most: number): Promise<string | null> {
  const out = await through(new DecompressionStream("deflate-raw"), bytes, most);
  return out && new TextDecoder().decode(out);
}
