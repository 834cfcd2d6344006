import { renderANSI } from "uqr";
import { type Interfaces, isEveryAddress, isLoopback, lanAddresses, urlOf } from "./address.ts";

const PLAIN_HTTP = `Over plain HTTP a phone can use the app and keep its data, but it cannot install
it, open it offline, keep the screen awake or use the share sheet. Those need
HTTPS: put the dist folder on any static host. Data stays with the address it
was entered at, so move it with a backup.`;

/** What `serve` prints once it listens. `host` is absent unless the user asked for one. */
export function welcome(host: string | undefined, port: number, interfaces: Interfaces): string {
  const local = host === undefined || isEveryAddress(host) ? "localhost" : host;
  const running = `Tallybones is at ${urlOf(local, port)} (Ctrl+C stops it)`;
  if (host === undefined) return `${running}\nTo open it on a phone, add --host.`;

  const [best, ...others] = isEveryAddress(host) ? lanAddresses(interfaces) : [host];
  if (best === undefined) return `${running}\nThis computer is on no network, so a phone cannot reach it.`;
  return [
    running,
    isLoopback(best)
      ? "Only this computer can reach that address. For a phone, give --host no value."
      : `On a phone on the same network, scan this or open ${urlOf(best, port)}`,
    // Black on white whatever the terminal's colours, since some cameras cannot read an inverted code.
    renderANSI(urlOf(best, port), { border: 2 }),
    ...others.map((other) => `If that fails, try ${urlOf(other, port)}`),
    PLAIN_HTTP,
  ].join("\n");
}
