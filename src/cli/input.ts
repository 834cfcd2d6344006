import { createReadStream } from "node:fs";
import { MAX_FILE_BYTES } from "#formats/roll-file/limits.ts";
import { Refusal } from "./Refusal.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "You are not allowed to read this file.",
};

/** The bytes of a file, or for "-" of standard input. It stops just past the limit, for the reader to refuse. */
export async function readInput(path: string): Promise<Uint8Array> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of path === "-" ? process.stdin : createReadStream(path)) {
      pieces.push(piece);
      size += piece.length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Refusal(`${path}: ${CAUSES[code] ?? message}`);
  }
  return Buffer.concat(pieces);
}
