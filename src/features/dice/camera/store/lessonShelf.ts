import { pictureShelf } from "#data/index.ts";
import type { Lesson } from "#features/dice/camera/model/lessons.ts";

/** Apart from the lessons' store, so that the pad can look here without loading the reader. */
export const lessonShelf = pictureShelf<Lesson>("lesson");
