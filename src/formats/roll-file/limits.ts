export const MAX_FILE_BYTES = 20 * 1024 * 1024;
export const MAX_FILE_ROLLS = 2_000_000;
export const MAX_FILE_DICE = 1000;

export const TOO_MANY_BYTES = "The file is over the limit of 20 MB. Split it into smaller files.";
export const TOO_MANY_ROLLS = "The file is over the limit of 2 million rolls. Split it into smaller files.";
export const TOO_MANY_DICE = "The file names more than 1,000 dice. Check which of its columns name the die.";
