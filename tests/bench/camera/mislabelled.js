/**
 * Tiles (face.column) that plainly show another face than their row's, by each sheet's name and bytes. These are
 * model-labelled, from looking at the tiles where reader and label disagreed. They are still taught as labelled.
 */
export const MISLABELLED = {
  "d20-white.jpg 2072191": "7.1 15.1",
  "d20-black.jpg 2022942": "6.2 16.1 16.2 16.3 16.4 16.5 16.6 16.7 16.8 16.12 16.14 16.15 18.2 19.3",
  "d6-numerals.jpg 507628": "1.1",
};
