export const backIcon = "M15 5l-7 7 7 7";
export const closeIcon = "M6 6l12 12M18 6L6 18";
export const diceIcon = "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1";
export const mapIcon = "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14";
export const moreIcon = "M4 7h16M4 12h16M4 17h16";
export const notesIcon = "M6 3h13v18H6zM4 8h4M4 16h4M11 8h5M11 12h5";
export const partyIcon =
  "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5";
export const rulesIcon = "M20 4l-1 5-9 8-3-3 8-9zM5 12l7 7M8 16l-4 4";
export const undoIcon = "M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-3";
export const pencilIcon = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4";
