import { chmodSync } from "node:fs";
import { defineConfig } from "vite";

const PROGRAM = "dist-cli/tallybones.js";

/** Bundles the project's own code for Node. Libraries stay imports, which npm installs with the package. */
export default defineConfig({
  publicDir: false,
  build: {
    ssr: "src/cli/main.ts",
    target: "node20",
    outDir: "dist-cli",
    rolldownOptions: { output: { entryFileNames: "tallybones.js", chunkFileNames: "[name].js" } },
  },
  plugins: [{ name: "make-executable", writeBundle: () => chmodSync(PROGRAM, 0o755) }],
});
