// How the app is cut into files. docs/developing/architecture.md gives the reasons.
import { dirname, resolve } from "node:path";

const WORKER_ADDRESS = /new URL\("([^"]+\.worker\.ts)", import\.meta\.url\)/g;

/** Vite bundles each worker alone, with its own copy of every library. This builds them with the page instead. */
export function workersAsChunks() {
  return {
    name: "workers-as-chunks",
    apply: "build",
    enforce: "pre",
    transform: {
      filter: { code: ".worker.ts" },
      handler(code, id) {
        return code.replace(WORKER_ADDRESS, (_, path) => {
          const chunk = this.emitFile({
            type: "chunk",
            id: resolve(dirname(id), path),
            preserveSignature: false,
          });
          // Of two workers that start from one address at once, WebKit lets the second's imports miss the service worker.
          return `import.meta.ROLLUP_FILE_URL_${chunk} + "?" + Math.random()`;
        });
      },
    },
  };
}

/**
 * Valibot is one module, and a module lies whole in one chunk. So the dice and their checks get a copy of their own,
 * or every schema function that another feature uses would load before the first tap.
 */
export function valibotForThePad() {
  return {
    name: "valibot-for-the-pad",
    apply: "build",
    enforce: "pre",
    resolveId: {
      filter: { id: /^valibot$/ },
      async handler(source, importer = "") {
        if (!/src\/(core\/(dice|records)|features\/dice)\//.test(importer)) return null;
        const resolved = await this.resolve(source, importer);
        return resolved && { ...resolved, id: `${resolved.id}?pad` };
      },
    },
  };
}

/** Whether a module is imported, however indirectly, by one whose id fits a pattern. */
function isUsedBy(pattern, start, graph) {
  const found = new Set(graph.getModuleInfo(start)?.importers);
  for (const id of found) {
    if (pattern.test(id)) return true;
    for (const importer of graph.getModuleInfo(id)?.importers ?? []) found.add(importer);
  }
  return false;
}

const PAGE = /index\.html$/;
const WORKERS = /\.worker\.ts$/;

/** The group of the modules that all of these users import. */
function usedBy(name, ...users) {
  return {
    debugName: name,
    name: (id, graph) => (users.every((user) => isUsedBy(user, id, graph)) ? name : null),
  };
}

const TABLES = /src\/core\/rulesets\/(.+\/)?tables\//;
const MARKDOWN = /src\/(ui\/Markdown|formats\/markdown\/)/;
const KEYS = /src\/(features\/(adventures|play)|formats\/(room-key|stat-block))\//;
const isBulky = (id) => [TABLES, MARKDOWN, KEYS].some((pattern) => pattern.test(id));

/** Each group takes what it names and what that imports, unless an earlier one has it. */
export const CHUNKS = [
  // A worker has no DOM, so what it shares with the page lies in chunks that hold nothing else.
  { ...usedBy("pad-core", PAGE, WORKERS), tags: ["$initial"] },
  { ...usedBy("pad", PAGE), tags: ["$initial"] },
  { ...usedBy("core", WORKERS), minShareCount: 2 },
  // Follows the pad at once, so it must not wait for the controls that only other screens need.
  { name: "verdict", test: /PadExtras|ui\/secondTap|app\/(background|screenLoaders)/ },
  { name: "shared", test: (id) => /src\//.test(id) && !isBulky(id), minShareCount: 2 },
  // The screens' stylesheets are small, and alike enough to compress much better as one.
  { name: "screens", test: /\.css$/ },
  { name: "tables", test: TABLES },
  { name: "markdown", test: MARKDOWN },
  // One chunk a destination. What needs the tables stays apart from Party, which must open quickly.
  { name: "dice", test: /src\/features\/dice\/.*\.tsx/ },
  { name: "party", test: /screens\/(party|standings)|ShareScreen|PasteCharacters/ },
  { name: "rules", test: /screens\/rules|Credits/ },
  { name: "play", test: /src\/features\/(adventures|play)\/.*\.tsx|screens\/(adventures|play)/ },
  { name: "notes", test: /screens\/notes/ },
  { name: "more", test: /src\/features\/backup\/|src\/app\/screens\// },
];
