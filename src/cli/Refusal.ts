/** A fault in what the user asked for. Its message goes to standard error, and the command exits with 2. */
export class Refusal extends Error {}
