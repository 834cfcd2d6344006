import type { JSX } from "preact";
import type { Jpeg } from "#features/dice/camera/model/photo.ts";
import { useJpegUrl } from "./useJpegUrl.ts";

export function DiePicture({ jpeg, alt }: { jpeg: Jpeg; alt: string }): JSX.Element {
  return <img class="camera-die" src={useJpegUrl(jpeg)} alt={alt} width={96} height={96} />;
}
