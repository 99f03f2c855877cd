import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { Failure, systemFailure } from "./failure";

/** Two nodes with one nodes.conf would share an id. Node has no flock, so a file names the holder. */
export function lockClusterConfig(configPath: string): void {
  const path = resolve(`${configPath}.lock`);
  try {
    if (!createLock(path)) {
      const holder = Number(readFileSync(path, "utf8"));
      if (holder !== process.pid && isRunning(holder)) {
        throw new Failure(
          `The cluster configuration file ${configPath} is already used by process ${holder}. ` +
            `Give each node its own --dir or --cluster-config-file. If that process is no node, delete ${path}`,
        );
      }
      writeFileSync(path, `${process.pid}`);
    }
  } catch (thrown) {
    throw thrown instanceof Failure ? thrown : systemFailure(`lock ${configPath}`, thrown);
  }
  process.once("exit", () => rmSync(path, { force: true }));
}

function createLock(path: string): boolean {
  try {
    writeFileSync(path, `${process.pid}`, { flag: "wx" });
    return true;
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw thrown;
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return pid > 0 && process.kill(pid, 0);
  } catch (thrown) {
    return (thrown as NodeJS.ErrnoException).code === "EPERM";
  }
}
