import { type GenericSchema, getDotPath, safeParse } from "valibot";

/** A kind's `problem` from a valibot schema. The schema only checks: its defaults and transforms are not applied. */
export function problemBy(schema: GenericSchema): (value: unknown) => string | null {
  return (value) => {
    const issue = safeParse(schema, value, { abortEarly: true }).issues?.[0];
    return issue ? `${getDotPath(issue) ?? "the record"}: ${issue.message}` : null;
  };
}
