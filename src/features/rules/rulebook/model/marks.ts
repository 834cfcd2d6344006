/** The mark on whatever the user has added or changed. */
export const YOUR_RULE = "Your house rule";
