import { readFileSync } from "node:fs";
import { toBytes } from "../common/bytes";
import { quote } from "../common/quoting";
import { configFromPairs, parseConfigFile } from "../engine/config/load";
import { type Config, findSetting } from "../engine/config/settings";
import { BLOOM_MODULE } from "../engine/modules";
import type { Module } from "../engine/modules/module";
import { systemFailure, UsageFailure } from "./failure";

const STANDARD_INPUT = 0;

/** An optional file, then flags that override it. Redis: main, server.c. */
export function configFromArguments(args: readonly string[]): Config {
  const hasFile = args[0] === "-" || namesFile(args);
  const flags = groupFlags(args.slice(hasFile ? 1 : 0));
  const isSentinel = flags.some(([name]) => name === "sentinel");
  if (isSentinel && !namesFile(args)) {
    throw new UsageFailure(
      "Sentinel needs a config file on disk to save state: redis-lab server sentinel.conf --sentinel",
    );
  }
  const onFile = hasFile ? parseConfigFile(readConfigFile(args[0]), isSentinel) : undefined;
  return configFromPairs(flags, onFile);
}

/** `--bloom [yes|no]` is the lab's own flag. It stands where Redis would need `--loadmodule`. */
export function takeModuleFlags(given: readonly string[]): { args: string[]; modules: Module[] } {
  const args: string[] = [];
  let bloom = false;
  for (let at = 0; at < given.length; at++) {
    const flag = /^--bloom(?:=(yes|no))?$/i.exec(given[at]);
    const value = flag && (flag.at(1) ?? (/^(yes|no)$/i.test(given[at + 1]) ? given[++at] : "yes"));
    if (value) bloom = value.toLowerCase() === "yes";
    else args.push(given[at]);
  }
  return { args, modules: bloom ? [BLOOM_MODULE] : [] };
}

export function namesFile(args: readonly string[]): boolean {
  return args.length > 0 && !args[0].startsWith("-");
}

function readConfigFile(path: string): string {
  try {
    return readFileSync(path === "-" ? STANDARD_INPUT : path, "utf8");
  } catch (thrown) {
    throw systemFailure(`read ${JSON.stringify(path)}`, thrown);
  }
}

/** A flag takes every word up to the next flag, as in `--bind 127.0.0.1 ::1`. */
function groupFlags(args: readonly string[]): [name: string, value: string][] {
  const flags: { name: string; words: string[] }[] = [];
  for (const argument of args) {
    const flag = /^--([^= ]+)(?:[= ](.*))?$/s.exec(argument);
    const current = flags.at(-1);
    if (flag) {
      const value = flag.at(2);
      flags.push({ name: flag[1], words: value === undefined ? [] : [value] });
    } else if (current) {
      current.words.push(argument);
    } else {
      throw new UsageFailure(`Expected a flag such as --port, not ${JSON.stringify(argument)}`);
    }
  }
  return flags.map(({ name, words }) => {
    const setting = findSetting(name);
    // A bare `--save` turns saving off.
    if (setting && setting.name !== "save" && words.length === 0) {
      throw new UsageFailure(`--${name} needs a value`);
    }
    if (setting && !setting.manyWords && words.length > 1) {
      throw new UsageFailure(`--${name} takes one value, but got ${JSON.stringify(words)}`);
    }
    // In `--user` and `--rename-command`, a word may be empty or hold spaces.
    const keepsWords = !setting && words.length > 1;
    return [name, (keepsWords ? words.map((word) => quote(toBytes(word))) : words).join(" ")];
  });
}
