import { checksum, inNameOrder } from "#core/records/canonical.ts";
import { eachPaced, type Pace } from "#core/tasks/yielding.ts";
import { APP, type Backup, FORMAT } from "./format.ts";

/** The file's text in pieces, one record a line. Equal records give equal lines, in the same order. */
export async function writeBackup({ made, records }: Backup, pace: Pace): Promise<string[]> {
  const lines: string[] = [];
  let total = checksum(made);
  await eachPaced([...records.keys()].sort(), pace, (name, index) => {
    const { kind, parent, id, created, fields = {}, texts, log } = records.get(name) ?? {};
    const record = {
      kind,
      parent,
      id,
      created,
      fields: inNameOrder(fields),
      texts: texts && inNameOrder(texts),
      log,
    };
    const check = checksum(record);
    total = (total + check) >>> 0;
    lines.push(`${index > 0 ? "," : ""}\n${JSON.stringify({ ...record, check })}`);
  });
  const heading = JSON.stringify({ app: APP, format: FORMAT, made, count: records.size, check: total });
  return [`${heading.slice(0, -1)},"records":[`, ...lines, "\n]}\n"];
}
