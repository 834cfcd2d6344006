// Holds src/ to the table of layers.
import { readdirSync, readFileSync } from "node:fs";
import { violationsIn } from "./violations.js";

const root = new URL("../../src/", import.meta.url);
const files = readdirSync(root, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .map((file) => file.replaceAll("\\", "/"));
const violations = violationsIn(
  Object.fromEntries(files.map((file) => [file, readFileSync(new URL(file, root), "utf8")])),
);

for (const violation of violations) console.error(violation);
console.log(`Layers: ${files.length} files, ${violations.length} against scripts/layers/table.js.`);
if (violations.length > 0) process.exitCode = 1;
