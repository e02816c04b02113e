// A static host on loopback, with the game under a sub-path and no header but the type.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const FOLDER =
  process.env.IRONWAKE_WEB ?? fileURLToPath(new URL("../../dist/web", import.meta.url));
const PATH = "/games/ironwake/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export class Host {
  #built = readdirSync(FOLDER).find((name) => name.startsWith("app-")) ?? "";
  /** Changing it publishes the same game as another version. */
  app = this.#built;
  address = "";

  #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", this.address);
    const name = pathname.slice(PATH.length) || "index.html";
    const isGone = !pathname.startsWith(PATH) || (/^app-/.test(name) && !name.startsWith(this.app));
    const file = await readFile(join(FOLDER, name.replace(this.app, this.#built))).catch(() => {});
    if (isGone || !file) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(name.includes("/") ? file : String(file).replaceAll(this.#built, this.app));
  });

  async start() {
    await new Promise((resolve) => this.#server.listen(0, "127.0.0.1", () => resolve(undefined)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.address = `http://127.0.0.1:${port}${PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
