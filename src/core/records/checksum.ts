import { canonical } from "./canonical.ts";

/** 32-bit FNV-1a over the canonical JSON's UTF-16 code units. It finds slips and edits; it is no signature. */
export function checksum(value: unknown): number {
  const text = canonical(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
