import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LOOPBACK, startServer } from "../test/support/real-redis";

const SUITE_FLAGS = ["--durable", "--timeout", "90", "--tags", "-slow -large-memory -needs:repl"];
/** The suite takes ports near its base and 10,000 above: all stay below those the system hands out. */
const BASE_PORTS = [11_000, 21_000] as const;

export interface UnitResult {
  readonly passed: string[];
  /** Failed tests, exceptions and timeouts, each with the lines that explain it. */
  readonly faults: string[];
  readonly output: string;
}

/** Copies the checkout's tests to a temporary folder, where they listen on loopback alone. */
export function copySuite(checkout: string): string {
  const copy = mkdtempSync(join(tmpdir(), "redis-suite-"));
  process.once("exit", () => rmSync(copy, { recursive: true, force: true }));
  cpSync(join(checkout, "tests"), join(copy, "tests"), { recursive: true, dereference: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".tcl")) continue;
    const path = join(copy, name);
    const script = readFileSync(path, "latin1");
    const onLoopback = script.replace(
      /socket -server \S+(?= )(?!.*-myaddr)/g,
      `$& -myaddr ${LOOPBACK}`,
    );
    writeFileSync(path, onLoopback, "latin1");
  }
  return copy;
}

/** Runs one unit against a fresh server, which `program` starts. */
export async function runUnit(
  suite: string,
  program: readonly string[],
  unit: string,
  extraFlags: readonly string[],
): Promise<UnitResult> {
  const server = await startServer(program, { "enable-debug-command": "yes" });
  try {
    const target = ["--host", LOOPBACK, "--port", `${server.port}`];
    const basePort = ["--baseport", `${randomInt(...BASE_PORTS)}`];
    const flags = [...target, ...basePort, ...SUITE_FLAGS, "--single", unit, ...extraFlags];
    const output = await runTcl(suite, ["tests/test_helper.tcl", ...flags]);
    const [report] = output.split(/^ +The End$/m);
    const entries = report.split(/^(?=\[[\w/ ]+\]: )/m).map((entry) => entry.trimEnd());
    const faults = entries.filter((entry) => /^\[(err|exception|TIMEOUT)\]/.test(entry));
    if (server.process.exitCode !== null) faults.push(`The server ended:\n${server.log()}`);
    const passed = [...report.matchAll(/^\[ok\]: (.*) \(\d+ ms\)$/gm)].map(([, name]) => name);
    return { passed, faults, output };
  } finally {
    await server.stop();
  }
}

async function runTcl(cwd: string, args: readonly string[]): Promise<string> {
  // In a process group of its own, so that the clients which it starts end with it.
  const tcl = spawn("tclsh", args, { cwd, detached: true, env: { ...process.env, TERM: "dumb" } });
  await once(tcl, "spawn");
  const endGroup = (): void => {
    try {
      process.kill(-Number(tcl.pid), "SIGKILL");
    } catch {
      // Nothing of it was left.
    }
  };
  process.once("exit", endGroup);
  tcl.once("exit", endGroup);
  let output = "";
  for (const stream of [tcl.stdout, tcl.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  await once(tcl, "close");
  process.off("exit", endGroup);
  return output;
}
