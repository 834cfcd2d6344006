/** A line drawing of each weapon class, on a square of 24 units. */
export const CLASS_DRAWINGS: Record<string, string | undefined> = {
  swords: "M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8 16l-4 4",
  spears: "M3 21L15 9M21 3c-4 0-7 2-7 5l2 2c3 0 5-3 5-7zM12 10l2 2",
  axes: "M4 20L18 4M12 11l4-5c1 2 3 3 6 3 0 4-3 7-7 7 0-2-1-4-3-5z",
  clubs: "M4 20l9-9M16 4a4 4 0 100 8 4 4 0 000-8zM16 4V2M20 8h2M19 5l2-2M12 8h-2M16 12v2",
};
