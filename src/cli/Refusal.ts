import { printable } from "./printable.ts";

/** A fault in what the user asked for. Its message goes to standard error, and the command exits with 2. */
export class Refusal extends Error {
  /** Lines are given apart, since a line break inside one came from a name or an argument, and is escaped. */
  constructor(...lines: string[]) {
    super(lines.map(printable).join("\n"));
  }
}
