/** Up to this many camera rolls, misreadings leave false accusations under 5%. See docs/developing/camera-method.md. */
export const TRUSTED_CAMERA_ROLLS = 2000;
