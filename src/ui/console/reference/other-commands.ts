// What later versions and modules add to Redis 7.0. Consulted only after the engine has refused a command, so a
// name here does no harm once the engine has it. A bar joins a subcommand to its container.
import type { Note } from "../client/transcript";

const ADDED_LATER = {
  "7.2": "WAITAOF CLIENT|NO-TOUCH CLIENT|SETINFO CLUSTER|MYSHARDID",
  "7.4": "HEXPIRE HEXPIREAT HEXPIRETIME HPERSIST HPEXPIRE HPEXPIREAT HPEXPIRETIME HPTTL HTTL",
  "8.0": `HGETDEL HGETEX HSETEX VADD VCARD VDIM VEMB VGETATTR VINFO VISMEMBER VLINKS VRANDMEMBER VREM
    VSETATTR VSIM`,
  "8.2": "XACKDEL XDELEX CLUSTER|SLOT-STATS",
  "8.4": "DELEX DIGEST MSETEX VRANGE FT.HYBRID CLUSTER|MIGRATION",
  "8.6": "HOTKEYS XCFGSET",
  "8.8": `ARCOUNT ARDEL ARDELRANGE ARGET ARGETRANGE ARGREP ARINFO ARINSERT ARLASTITEMS ARLEN ARMGET
    ARMSET ARNEXT AROP ARRING ARSCAN ARSEEK ARSET INCREX XNACK`,
};

/** Options that a later Redis gave to a command that 7.0 has. */
const LATER_OPTIONS = {
  "7.2": "ZRANK|WITHSCORE ZREVRANK|WITHSCORE",
  "7.4": "HSCAN|NOVALUES CLIENT|MAXAGE",
  "8.4": "SET|IFEQ SET|IFNE SET|IFDEQ SET|IFDNE",
};

/** By the prefix of their commands. */
const MODULES = {
  RedisJSON: "JSON",
  RediSearch: "FT",
  RedisTimeSeries: "TS",
  RedisBloom: "CF CMS TOPK TDIGEST",
};

function lists(names: string, name: string): boolean {
  return names.split(/\s+/).includes(name.replace(" ", "|"));
}

function keyListing(table: Readonly<Record<string, string>>, name: string): string | undefined {
  return Object.keys(table).find((key) => lists(table[key], name));
}

/** Where a command that the engine does not know is to be found, if anywhere. Words are upper case. */
export function whereElse(words: readonly string[]): Note | undefined {
  for (const name of [words.slice(0, 2).join(" "), words[0]]) {
    const version = keyListing(ADDED_LATER, name);
    if (version) return { key: "later", values: { name, version } };
  }
  if (words[0] === "SENTINEL") return { key: "sentinel" };
  const module = keyListing(MODULES, /^(\w+)\.\w+$/.exec(words[0])?.[1] ?? "");
  return module ? { key: "module", values: { name: words[0], module } } : undefined;
}

export function laterOption([command, , ...options]: readonly string[]): Note | undefined {
  for (const option of options) {
    const version = keyListing(LATER_OPTIONS, `${command} ${option}`);
    if (version) return { key: "later", values: { name: `${command} … ${option}`, version } };
  }
  return undefined;
}
