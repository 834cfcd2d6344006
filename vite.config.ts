import preact from "@preact/preset-vite";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY =
  "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

/** A static host sends no headers of ours, so the policy goes in the page. The dev server needs inline styles. */
function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: (html) =>
      html.replace("<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n<title>`),
  };
}

/**
 * A few large files gzip far better than many small ones. Each takes what it names and what that imports,
 * unless an earlier one has it.
 */
const CHUNKS = [
  { name: "pad", tags: ["$initial" as const] },
  { name: "verdict", test: /PadVerdict|app\/(care|serviceWorker)/ },
  { name: "dice", test: /src\/ui\/|core\/text|features\/dice/ },
  { name: "rules", test: /screens\/rules/ },
  { name: "party", test: /screens\/(party|notes|more)/ },
  { name: "adventures", test: /src\// },
];

export default defineConfig({
  base: "./",
  logLevel: "warn",
  build: {
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  worker: { format: "es" },
  plugins: [
    preact(),
    contentSecurityPolicy(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      strategies: "injectManifest",
      srcDir: "src/worker",
      filename: "sw.ts",
      injectManifest: { globPatterns: ["**/*.{html,js,css,svg}"], rollupFormat: "iife" },
      manifest: {
        name: "Tallybones",
        short_name: "Tallybones",
        description: "Test dice for bias, look up weapons, and keep the party's XP and notes.",
        start_url: "./",
        scope: "./",
        display: "standalone",
        background_color: "#f7f2e7",
        theme_color: "#f7f2e7",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
        shortcuts: [
          { name: "Tally a die", url: "./#/dice" },
          { name: "Look up a weapon", url: "./#/rules" },
          { name: "Award XP", url: "./#/party" },
          { name: "Write a note", url: "./#/notes" },
        ],
      },
    }),
  ],
});
