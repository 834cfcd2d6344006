import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Jpeg } from "#features/dice/camera/model/photo.ts";

/** An address for a picture, which is freed when the picture changes or its component goes. */
export function useJpegUrl(jpeg: Jpeg): string {
  const url = useMemo(() => URL.createObjectURL(new Blob([jpeg], { type: "image/jpeg" })), [jpeg]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}
