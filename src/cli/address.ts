import type { NetworkInterfaceInfo } from "node:os";

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, "address" | "family" | "internal">[]>;

/** Containers, virtual machines and tunnels, which a phone on the same Wi-Fi cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lxc|utun|tun|tap|wg|tailscale|zt)|virtual|vmware/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const SELF_ASSIGNED = /^169\.254\./;

/** This computer's IPv4 addresses, the one that a phone most likely reaches first. */
export function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ address, family, internal }) => family === "IPv4" && !internal && !SELF_ASSIGNED.test(address),
        )
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

export function isEveryAddress(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

export function isLoopback(host: string): boolean {
  return /^(localhost$|127\.|::1$)/.test(host);
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}
