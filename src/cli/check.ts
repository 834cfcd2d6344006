import { basename } from "node:path";
import { MAX_SIDES, MIN_SIDES } from "#core/dice/shape.ts";
import { openRollFile } from "#formats/roll-file/openRollFile.ts";
import { readRollFile } from "#formats/roll-file/readRollFile.ts";
import { type Corrections, LAYOUTS, type Layout, type RollFile } from "#formats/roll-file/rollFile.ts";
import { Unreadable } from "#formats/roll-file/Unreadable.ts";
import { checkDie, toJson } from "./checkedDie.ts";
import { describe, printable } from "./describe.ts";
import { readInput } from "./input.ts";
import { readOptions, wholeOption } from "./options.ts";
import { Refusal } from "./Refusal.ts";

const HELP = `Usage: tallybones check FILE [--sides N] [--layout NAME] [--skip-impossible] [--json]

Judges each die in a text, CSV, TSV or xlsx file. FILE may be - for standard input.

  --sides N          the dice have N sides, ${MIN_SIDES} to ${MAX_SIDES} (default: as the file
                     says, or inferred from the rolls)
  --layout NAME      how to read the file (default: worked out from it)
${Object.entries(LAYOUTS)
  .map(([name, meaning]) => `                       ${name.padEnd(8)} ${meaning.toLowerCase()}`)
  .join("\n")}
  --skip-impossible  leave out values that are no face of their die
  --json             print { "dice": [...], "warnings": [...] }
  -h, --help         show this help

Exits with 0 when the file was read, whatever the verdict, and with 2 when it was not.`;

export async function check(args: string[]): Promise<void> {
  const { values, positionals } = readOptions("check", {
    args,
    allowPositionals: true,
    options: {
      sides: { type: "string" },
      layout: { type: "string" },
      "skip-impossible": { type: "boolean" },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  const [path] = positionals;
  if (!path || positionals.length > 1)
    throw new Refusal("Name one file, or - for standard input. See tallybones check --help.");

  const { dice, notes } = await read(path, {
    sides:
      values.sides === undefined
        ? undefined
        : wholeOption("--sides", values.sides.replace(/^d/i, ""), MIN_SIDES, MAX_SIDES),
    layout: layoutNamed(values.layout),
    skipImpossible: values["skip-impossible"],
  });
  const problems = dice.flatMap(({ die, problem }) =>
    problem ? [`${die.name} gets no verdict. ${problem}`] : [],
  );
  const judged = dice.filter(({ problem }) => !problem);
  if (judged.length === 0) {
    throw new Refusal(
      [...problems, ...notes, "If the file was misread, see --sides and --layout in tallybones check --help."]
        .map(printable)
        .join("\n"),
    );
  }

  const warnings = [
    ...problems,
    ...notes,
    ...judged.flatMap((entry) => entry.notes.map((note) => `${entry.die.name}: ${note}`)),
  ];
  const results = judged.map(checkDie);
  if (values.json) return console.log(JSON.stringify({ dice: results.map(toJson), warnings }));
  console.log(
    [...results.map(describe), warnings.map((warning) => `Note: ${printable(warning)}`).join("\n")]
      .join("\n\n")
      .trimEnd(),
  );
}

function layoutNamed(name: string | undefined): Layout | undefined {
  if (name === undefined || Object.hasOwn(LAYOUTS, name)) return name as Layout | undefined;
  throw new Refusal(`--layout takes one of ${Object.keys(LAYOUTS).join(", ")}, not “${name}”.`);
}

async function read(path: string, corrections: Corrections): Promise<RollFile> {
  const bytes = await readInput(path);
  try {
    return readRollFile(await openRollFile(bytes), path === "-" ? "" : basename(path), corrections);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Refusal(printable(`${path === "-" ? "Standard input" : path}: ${error.message}`));
  }
}
