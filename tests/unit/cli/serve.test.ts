import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { fileURLToPath } from "node:url";
import { renderANSI } from "uqr";
import { expect, onTestFinished, test } from "vitest";
import { lanAddresses } from "#cli/address.ts";
import { withHostValue } from "#cli/serve.ts";
import { listen, siteServer } from "#cli/site.ts";
import { welcome } from "#cli/welcome.ts";
import { CLI_ENV, PROGRAM, tallybones } from "#tests/support/cli.ts";

const at = (address, internal = false) => ({
  address,
  internal,
  family: address.includes(":") ? "IPv6" : "IPv4",
});
const LAPTOP = {
  lo: [at("127.0.0.1", true)],
  docker0: [at("172.17.0.1")],
  eth0: [at("169.254.3.4")],
  wlan0: [at("fe80::1"), at("192.168.1.23")],
};

function occupyPort(ports = [0]) {
  const server = createServer();
  onTestFinished(() => server.close());
  return listen(server, "127.0.0.1", ports);
}

test("serve prints its address, and has browsers check the page and the worker before reuse", async () => {
  const server = spawn(process.execPath, [PROGRAM, "serve", "--port", "0"], { env: CLI_ENV });
  onTestFinished(() => server.kill());
  const [printed] = await once(server.stdout, "data");
  const site = `http://127.0.0.1:${/http:\/\/localhost:(\d+)\//.exec(printed)[1]}/`;
  expect(await (await fetch(site)).text()).toContain("<title>Tallybones");
  for (const file of ["", "sw.js"])
    expect((await fetch(site + file)).headers.get("cache-control")).toBe("no-cache");
  expect((await fetch(`${site}..%2Fpackage.json`)).status).toBe(404);
});

test("odd requests get an answer, and the server lives on", async () => {
  const server = siteServer(fileURLToPath(new URL("../../../dist", import.meta.url)));
  onTestFinished(() => server.close());
  const port = await listen(server, "127.0.0.1", [0]);
  const statusOf = async (opening, header = "Accept: */*") => {
    const socket = connect(port, "127.0.0.1");
    socket.write(`${opening} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n${header}\r\n\r\n`);
    const [answer] = await once(socket, "data");
    socket.destroy();
    return Number(String(answer).split(" ")[1]);
  };
  for (const range of ["10-5", "-", "a-b", "999999-"])
    expect(await statusOf("GET /", `Range: bytes=${range}`)).toBe(200);
  for (const opening of ["POST /", "PUT /", "DELETE /", "OPTIONS *", `CONNECT 127.0.0.1:${port}`])
    expect(await statusOf(opening)).toBe(405);
  for (const path of ["/%", "/%00", `/${"a".repeat(5000)}`]) expect(await statusOf(`GET ${path}`)).toBe(404);
  expect(await statusOf("HEAD /")).toBe(200);
});

test("a chosen port that is busy is a clear error", async () => {
  const port = await occupyPort();
  expect(tallybones(["serve", "--port", String(port)])).toMatchObject({
    status: 2,
    stderr: `tallybones: Port ${port} is already in use. Choose another with --port.\n`,
  });
});

test("of several ports, a busy one is passed over", async () => {
  const busy = await occupyPort();
  expect(await occupyPort([busy, 0])).not.toBe(busy);
});

test("a folder with no built app says how to build it", () => {
  expect(() => siteServer(import.meta.dirname)).toThrow("npm run build");
});

test("--host may come with or without a value", () => {
  expect(withHostValue(["--host"])).toEqual(["--host=0.0.0.0"]);
  expect(withHostValue(["--host", "--port", "80"])).toEqual(["--host=0.0.0.0", "--port", "80"]);
  expect(withHostValue(["--host", "::1"])).toEqual(["--host", "::1"]);
});

test("the Wi-Fi's address comes before a container's, and unreachable ones are dropped", () => {
  expect(lanAddresses(LAPTOP)).toEqual(["192.168.1.23", "172.17.0.1"]);
});

test.each(["0.0.0.0", "192.168.1.23"])("--host %s prints a QR code and what plain HTTP cannot do", (host) => {
  const text = welcome(host, 4620, LAPTOP);
  expect(text).toContain(renderANSI("http://192.168.1.23:4620/", { border: 2 }));
  expect(text).toMatch(/cannot install\sit, open it offline/);
});

test("with no network, or on a loopback address, it says that a phone cannot get there", () => {
  expect(welcome("0.0.0.0", 4620, { lo: LAPTOP.lo })).toContain("on no network");
  expect(welcome("::1", 4620, LAPTOP)).toMatch(/http:\/\/\[::1\]:4620\/.*\nOnly this computer/);
});
