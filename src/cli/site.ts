import { existsSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { Refusal } from "./Refusal.ts";

const METHODS = "GET, HEAD";

/** A server, not yet listening, for the built app in a folder. */
export function siteServer(folder: string): Server {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Refusal(`There is no built app in ${folder}. Run npm run build first.`);
  }
  // With `dev`, sirv looks at the disk on each request, so a rebuild is served at once. With `etag` as well,
  // it has browsers check every file before reuse, so index.html and sw.js are never stale.
  const sendFile = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: METHODS }).end();
      return;
    }
    // A server may ignore ranges. The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // A file may vanish in a rebuild between being found and being read.
    response.on("pipe", (file) => file.on("error", () => fail(response)));
    try {
      sendFile(request, response);
    } catch {
      fail(response);
    }
  });
  // Node hands this one method over as a bare socket.
  return server.on("connect", (_request, socket) => {
    socket.on("error", () => socket.destroy());
    socket.end(`HTTP/1.1 405 Method Not Allowed\r\nAllow: ${METHODS}\r\nConnection: close\r\n\r\n`);
  });
}

function fail(response: ServerResponse): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(500).end();
}

/** Listens on the first free port of those given, and gives it. */
export async function listen(server: Server, host: string, ports: readonly number[]): Promise<number> {
  for (const port of ports) {
    const failure = await tryPort(server, host, port);
    if (!failure) return (server.address() as AddressInfo).port;
    if (failure.code === "EADDRINUSE") continue;
    throw new Refusal(
      failure.code === "EACCES"
        ? `You are not allowed to use port ${port}. Choose one above 1023 with --port.`
        : `Cannot listen on “${host}” (${failure.code}). --host takes an address of this computer.`,
    );
  }
  const busy = ports.length > 1 ? `Ports ${ports[0]} to ${ports.at(-1)} are` : `Port ${ports[0]} is`;
  throw new Refusal(`${busy} already in use. Choose another with --port.`);
}

function tryPort(server: Server, host: string, port: number): Promise<NodeJS.ErrnoException | undefined> {
  return new Promise((resolve) => {
    const settle = (failure?: NodeJS.ErrnoException): void => {
      server.off("error", settle).off("listening", settle);
      resolve(failure);
    };
    server.on("error", settle).on("listening", settle).listen(port, host);
  });
}
