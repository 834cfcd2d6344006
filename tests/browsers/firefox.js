// Debian ships no geckodriver, so this speaks Marionette, the WebDriver dialect built into Firefox.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { eventually, startProgram } from "./programs.js";

const PREFERENCES = {
  "marionette.port": 0,
  // Every name resolves to this machine, so the browser cannot call home.
  "network.dns.forceResolve": "127.0.0.1",
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.download.folderList": 2,
};

/** Each message is its length in bytes, a colon, and JSON. */
function marionette(port) {
  const socket = connect(port, "127.0.0.1").on("error", () => {});
  const waiting = new Map();
  let unread = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let colon = unread.indexOf(":"); colon > 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) return;
      const message = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      waiting.get(message[1])?.(message[2], message[3]);
    }
  });
  return (command, parameters = {}) =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1;
      waiting.set(id, (error, result) => (error ? reject(new Error(error.message)) : resolve(result)));
      const json = JSON.stringify([0, id, `WebDriver:${command}`, parameters]);
      socket.write(`${Buffer.byteLength(json)}:${json}`);
    });
}

export async function startFirefox(scratch) {
  const profile = mkdtempSync(join(scratch, "firefox-"));
  const preferences = Object.entries({ ...PREFERENCES, "browser.download.dir": profile });
  writeFileSync(
    join(profile, "user.js"),
    preferences.map((pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`).join("\n"),
  );
  const stop = startProgram("firefox-esr", [
    "--headless",
    "--marionette",
    "--no-remote",
    "--profile",
    profile,
  ]);
  const send = marionette(
    await eventually(() => Number(readFileSync(join(profile, "MarionetteActivePort"), "utf8"))),
  );
  const { capabilities } = await send("NewSession");
  await send("SetWindowRect", { width: 500, height: 800 });
  const idOf = (element) => Object.values(element)[0];
  return {
    version: `Firefox ${capabilities.browserVersion}`,
    open: (url) => send("Navigate", { url }),
    // Marionette's own Refresh is a forced one, which goes past the service worker.
    async reload() {
      const { value: url } = await send("GetCurrentURL");
      await send("Navigate", { url: "about:blank" });
      await send("Navigate", { url });
    },
    run: async (script, args) => (await send("ExecuteScript", { script, args })).value,
    click: (element) => send("ElementClick", { id: idOf(element) }),
    type: (element, text) => send("ElementSendKeys", { id: idOf(element), text }),
    stop,
  };
}
