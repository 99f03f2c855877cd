// The settings that a server starts with. Redis: loadServerConfigFromString, config.c.
import { type Bytes, lowerCase, toBytes, toText } from "../../common/bytes";
import { escapeByte, splitArguments } from "../../common/quoting";
import { ConfigError } from "./setting-types";
import { type Config, defaultConfig, findSetting, writeSetting } from "./settings";

export { ConfigError };

/** Redis still accepts these, and ignores them. */
const RETIRED = ["list-max-ziplist-entries", "list-max-ziplist-value", "lua-replicate-commands"];

/** Ignoring one of these could leave a server more open than its file says. */
const UNSUPPORTED = ["include", "rename-command", "user", "sentinel"];

/** Names and values as text, as in `["maxmemory", "10mb"]`, on top of `base`. Throws ConfigError. */
export function configFromPairs(
  pairs: Iterable<readonly [name: string, value: string]>,
  base: Config = defaultConfig(),
): Config {
  const loader = new Loader(base);
  for (const [name, value] of pairs) {
    explainFailure(`Bad setting '${printable(name)}': `, () => {
      loader.apply(toBytes(name), [toBytes(value)]);
    });
  }
  return loader.config;
}

/** Reads the text of a redis.conf. Throws ConfigError, with the line. */
export function parseConfigFile(text: string): Config {
  const loader = new Loader(defaultConfig());
  // `trim` also removes a byte order mark.
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const place = `Reading the configuration file, at line ${index + 1}\n>>> '${printable(line)}'\n`;
    explainFailure(place, () => {
      const [name, ...words] = split(toBytes(line));
      loader.apply(name, words);
    });
  }
  return loader.config;
}

class Loader {
  readonly config: Config;
  /** The first `save` replaces the default rules, and later ones add to it. */
  private saveWords: readonly Bytes[] = [];

  constructor(base: Config) {
    this.config = { ...base };
  }

  apply(name: Bytes, given: readonly Bytes[]): void {
    const setting = findSetting(name);
    if (!setting) {
      if (RETIRED.includes(lowerCase(name)) && given.length === 1) return;
      throw new ConfigError(describeUnknown(lowerCase(name)));
    }
    if (!setting.manyWords && given.length !== 1)
      throw new ConfigError("wrong number of arguments");
    let words = setting.manyWords && given.length === 1 ? split(given[0]) : given;
    if (setting.name === "save") {
      if (given[0] === "") this.saveWords = [];
      words = this.saveWords = [...this.saveWords, ...words];
    }
    writeSetting(this.config, setting, words);
  }
}

function describeUnknown(name: Bytes): string {
  if (name === "loadmodule") {
    return "Redis Lab cannot load a native module; its Bloom module is built in (--bloom)";
  }
  if (UNSUPPORTED.includes(name)) return `Redis Lab does not support the '${name}' directive`;
  if (name.includes("\0")) return "The file seems to be saved as UTF-16; save it as UTF-8";
  const hint = /\s/.test(toText(name)) ? " (the line has a no-break or full-width space)" : "";
  return `Bad directive or wrong number of arguments${hint}`;
}

function split(line: Bytes): Bytes[] {
  const result = splitArguments(line);
  if (!result.ok) throw new ConfigError("Unbalanced quotes in configuration line");
  return result.argv;
}

function explainFailure(context: string, attempt: () => void): void {
  try {
    attempt();
  } catch (thrown) {
    throw thrown instanceof ConfigError ? new ConfigError(context + thrown.message) : thrown;
  }
}

/** The message goes to a terminal, which must not take any of it for an escape sequence. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\t]/gu, escapeByte);
}
