/** Stops the reading of a file. Its message is for the user, and names the cause. */
export class Unreadable extends Error {}
