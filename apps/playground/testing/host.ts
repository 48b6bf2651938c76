// What the browser tests need: a plain static host, and the system's browsers.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, firefox } from "playwright-core";

export const repository: string = fileURLToPath(new URL("../../..", import.meta.url));

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface Host {
  server: Server;
  origin: string;
  /** The files that were asked for. */
  served: Map<string, Buffer>;
  /** Sends a file whose status and type are set. A test may replace it. */
  send(response: ServerResponse, file: { path: string; content: Buffer }): void;
}

export const sendWhole: Host["send"] = (response, { content }) => void response.end(content);

/** Serves the repository with no special headers, so the playground lies under a base path. */
export async function startHost(): Promise<Host> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const content = await readFile(join(repository, path)).catch(() => undefined);
    if (!content) return void response.writeHead(404).end();
    host.served.set(path, content);
    host.send(response.setHeader("content-type", TYPES[extname(path)] ?? "text/plain"), { path, content });
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const host: Host = { server, origin, served: new Map(), send: sendWhole };
  return host;
}

function onPath(program: string): string {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}

export const browsers = {
  Chromium: (): Promise<Browser> =>
    chromium.launch({ executablePath: onPath("chromium"), args: ["--disable-gpu", "--disable-quic"] }),
  // This channel speaks WebDriver BiDi, and so needs no patched build. Playwright is pinned, because from 1.65 on it
  // sends a command that Firefox 153 does not know.
  Firefox: (): Promise<Browser> => firefox.launch({ channel: "moz-firefox", executablePath: onPath("firefox-esr") }),
};
