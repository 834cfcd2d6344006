import { type GenericSchema, getDotPath, safeParse } from "valibot";

/** The message stands in wherever a check has none of its own, as valibot's are written for programmers. */
const CONFIG = { abortEarly: true, message: "is missing or not an allowed value" };

/** A kind's `problem` from a valibot schema. The schema only checks: its defaults and transforms are not applied. */
export function problemBy(schema: GenericSchema): (value: unknown) => string | null {
  return (value) => {
    const issue = safeParse(schema, value, CONFIG).issues?.[0];
    return issue ? `${getDotPath(issue) ?? "the record"}: ${issue.message}` : null;
  };
}
