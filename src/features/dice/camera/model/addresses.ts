export const CAMERA_ADDRESS = "#/dice/camera";
export const HANDFUL_ADDRESS = "#/dice/camera/handful";

/** Without a `seriesId`, all of the die's series together. */
export function reviewAddress(dieId: string, seriesId?: string): string {
  const query = seriesId ? `?series=${encodeURIComponent(seriesId)}` : "";
  return `${CAMERA_ADDRESS}/review/${encodeURIComponent(dieId)}${query}`;
}
