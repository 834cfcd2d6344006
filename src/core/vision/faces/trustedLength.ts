/** Past this many camera rolls, misreadings alone might accuse a fair die. See docs/camera-method.md. */
export const TRUSTED_CAMERA_ROLLS = 2000;
