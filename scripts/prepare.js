// Builds the app and the command line when npm installs or packs the project.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// `npm install -g` from a git URL hands its -g on to the clone, which then gets no build tools.
if (!existsSync("node_modules/vite")) {
  console.error(
    "Tallybones cannot be built without its development packages. To install it globally from git, " +
      "run `npm pack URL`, then `npm install -g` on the tarball.",
  );
  process.exit(1);
}
// Standard output stays clear for `npm pack --json`.
execSync("npm run build --silent", { stdio: ["ignore", process.stderr, process.stderr] });
