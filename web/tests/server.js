// The real server, for the tests of remote play.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { FOLDER } from "./host.js";

/** Runs `ironwake serve`, and gives its address. @param {import("node:test").TestContext} t */
export async function serve(t) {
  assert(process.env.IRONWAKE, "set IRONWAKE to the path of the desktop game");
  const home = mkdtempSync(join(tmpdir(), "ironwake-"));
  const server = spawn(process.env.IRONWAKE, ["serve", "--listen", "0", "--web", FOLDER], {
    env: { ...process.env, IRONWAKE_HOME: home },
    stdio: ["ignore", "pipe", "ignore"],
  });
  process.once("exit", () => {
    server.kill("SIGKILL");
    rmSync(home, { recursive: true });
  });
  t.after(() => server.unref());
  const [address] = await once(createInterface(server.stdout), "line");
  server.stdout.destroy();
  return String(address);
}
