/** Four bytes a pixel (RGBA), row by row, as in `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

export interface Point {
  x: number;
  y: number;
}

export function checkPicture({ width, height, data }: Picture): void {
  const hasSize = [width, height].every((length) => Number.isInteger(length) && length >= 0);
  if (!hasSize || data.length !== 4 * width * height) {
    throw new RangeError(`A picture of ${width}×${height} pixels cannot have ${data.length} bytes.`);
  }
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}
