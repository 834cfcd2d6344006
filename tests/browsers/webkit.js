// WebKitGTK through its own WebDriver server. It has no headless mode, so it gets a virtual display.
import { createServer } from "node:net";
import { eventually, startProgram } from "./programs.js";

function freePort() {
  return new Promise((resolve) => {
    const server = createServer().listen(0, "127.0.0.1", () => {
      const { port } = server.address();
      server.close(() => resolve(port));
    });
  });
}

export async function startWebKit(scratch) {
  const port = await freePort();
  const stop = startProgram("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    HOME: scratch,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send("/status"));
  const { sessionId, capabilities } = await send("/session", { capabilities: {} });
  const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
  const idOf = (element) => Object.values(element)[0];
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    open: (url) => command("url", { url }),
    reload: () => command("refresh", {}),
    run: (script, args) => command("execute/sync", { script, args }),
    click: (element) => command(`element/${idOf(element)}/click`, {}),
    type: (element, text) => command(`element/${idOf(element)}/value`, { text }),
    stop,
  };
}
