// The settings that a server starts with. Redis: loadServerConfigFromString, config.c.
import { type Bytes, lowerCase, toBytes, toText } from "../../common/bytes";
import { splitArguments } from "../../common/quoting";
import { type Directive, explainFailure, printable } from "./directives";
import { ConfigError } from "./setting-types";
import {
  type Config,
  defaultConfig,
  defaultSentinelConfig,
  findSetting,
  writeSetting,
} from "./settings";

export { ConfigError };

/** Redis still accepts these, and ignores them. */
const RETIRED = ["list-max-ziplist-entries", "list-max-ziplist-value", "lua-replicate-commands"];

const DIRECTIVES = ["user", "rename-command", "sentinel"];

/** Names and values as text, as in `["maxmemory", "10mb"]`, on top of `base`. Throws ConfigError. */
export function configFromPairs(
  pairs: Iterable<readonly [name: string, value: string]>,
  base: Config = defaultConfig(),
): Config {
  const loader = new Loader(base);
  for (const [name, value] of pairs) {
    const place = `Bad setting '${printable(name)}': `;
    explainFailure(place, () => {
      const words = DIRECTIVES.includes(lowerCase(name)) ? split(toBytes(value)) : [toBytes(value)];
      loader.apply(toBytes(name), words, place);
    });
  }
  return loader.config;
}

/** Reads the text of a redis.conf. Throws ConfigError, with the line. */
export function parseConfigFile(text: string, forSentinel = false): Config {
  const loader = new Loader(forSentinel ? defaultSentinelConfig() : defaultConfig());
  // `trim` also removes a byte order mark.
  const lines = text.split(/\r\n?|\n/).map((line) => line.trim());
  for (const [index, line] of lines.entries()) {
    if (line === "" || line.startsWith("#")) continue;
    const place = `Reading the configuration file, at line ${index + 1}\n>>> '${printable(line)}'\n`;
    explainFailure(place, () => {
      const [name, ...words] = split(toBytes(line));
      loader.apply(name, words, place);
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

  apply(name: Bytes, given: readonly Bytes[], place: string): void {
    if (DIRECTIVES.includes(lowerCase(name))) {
      this.addDirective(lowerCase(name), { words: given, place });
      return;
    }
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

  private addDirective(name: string, directive: Directive): void {
    const { config } = this;
    const count = directive.words.length;
    if (name === "sentinel") {
      if (!config.sentinel) throw new ConfigError("sentinel directive while not in sentinel mode");
      if (count > 0) config.sentinel = [...config.sentinel, directive];
    } else if (name === "user" && count > 0) config.users = [...config.users, directive];
    else if (count === 2) config.renamedCommands = [...config.renamedCommands, directive];
    else throw new ConfigError("wrong number of arguments");
  }
}

function describeUnknown(name: Bytes): string {
  if (name === "loadmodule") {
    return "Redis Lab cannot load a native module; its Bloom module is built in (--bloom)";
  }
  // Ignoring it could leave a server more open than its file says.
  if (name === "include") return "Redis Lab does not support the 'include' directive";
  if (name.includes("\0")) return "The file seems to be saved as UTF-16; save it as UTF-8";
  const hint = /\s/.test(toText(name)) ? " (the line has a no-break or full-width space)" : "";
  return `Bad directive or wrong number of arguments${hint}`;
}

function split(line: Bytes): Bytes[] {
  const result = splitArguments(line);
  if (!result.ok) throw new ConfigError("Unbalanced quotes in configuration line");
  return result.argv;
}
