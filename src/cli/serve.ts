import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import { readOptions, wholeOption } from "./options.ts";
import { listen, siteServer } from "./site.ts";
import { welcome } from "./welcome.ts";

const DEFAULT_PORT = 4620;
const DEFAULT_PORTS = Array.from({ length: 20 }, (_, step) => DEFAULT_PORT + step);

const HELP = `Usage: tallybones serve [--port N] [--host [ADDRESS]]

Serves the built app, to this computer alone unless --host is given.

  --port N          the port, or 0 for any free one (default: $PORT, or the
                    first free one from ${DEFAULT_PORT})
  --host [ADDRESS]  listen on that address, or with none on all of them, and
                    print a QR code for a phone on the same network
  -h, --help        show this help`;

/** Node's parser has no options whose value may be left out, so a bare --host is given one here. */
export function withHostValue(args: readonly string[]): string[] {
  return args.map((arg, at) =>
    arg === "--host" && (args[at + 1] ?? "-").startsWith("-") ? "--host=0.0.0.0" : arg,
  );
}

export async function serve(args: string[]): Promise<void> {
  const { values } = readOptions("serve", {
    args: withHostValue(args),
    options: { port: { type: "string" }, host: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) return console.log(HELP);

  const chosen = values.port ?? (process.env.PORT || undefined);
  const ports = chosen === undefined ? DEFAULT_PORTS : [wholeOption("--port", chosen, 0, 65_535)];
  // Node takes an empty host to mean every address, which must never happen by accident.
  const host = values.host || undefined;
  const server = siteServer(fileURLToPath(new URL("../dist", import.meta.url)));
  const port = await listen(server, host ?? "127.0.0.1", ports);

  console.log(welcome(host, port, networkInterfaces()));
  if (chosen === undefined && port !== DEFAULT_PORT) {
    console.log(`Port ${DEFAULT_PORT} was in use. What a browser saved there does not show on this port.`);
  }
}
