import { type Bytes, lowerCase } from "../../common/bytes";
import { ACTIVE_SETTINGS } from "./active-settings";
import type { Directive } from "./directives";
import { INERT_SETTINGS } from "./inert-settings";
import type { Setting } from "./setting-types";

type ActiveName = keyof typeof ACTIVE_SETTINGS;

export type Config = { [Name in ActiveName]: (typeof ACTIVE_SETTINGS)[Name]["initial"] } & {
  /** Inert settings that have been set. They are kept apart so that no code can come to read one. */
  stored: Readonly<Record<string, unknown>>;
  /** The `user` and `rename-command` lines that the server started with. */
  users: readonly Directive[];
  renamedCommands: readonly Directive[];
  /** The `sentinel` lines. Any server but a Sentinel refuses them. */
  sentinel?: readonly Directive[];
};

export interface NamedSetting extends Setting {
  readonly name: string;
}

/** Every setting, under its name and under its alias. */
export const SETTINGS: ReadonlyMap<string, NamedSetting> = new Map(
  [
    ...Object.entries<Setting>(ACTIVE_SETTINGS).map(([name, setting]) => ({ ...setting, name })),
    ...Object.entries(INERT_SETTINGS).map(([name, row]) => ({
      ...row,
      name,
      inert: true as const,
    })),
  ].flatMap((setting) =>
    [setting.name, setting.alias ?? setting.name].map((name) => [name, setting] as const),
  ),
);

export function defaultConfig(): Config {
  const initial = Object.entries(ACTIVE_SETTINGS).map(([name, row]) => [name, row.initial]);
  const others = { stored: {}, users: [], renamedCommands: [] };
  return { ...Object.fromEntries(initial), ...others } as Config;
}

export function defaultSentinelConfig(): Config {
  return { ...defaultConfig(), port: 26_379, "protected-mode": false, sentinel: [] };
}

/** Aliases included. */
export function listSettings(): { name: string; inert: boolean }[] {
  return [...SETTINGS].map(([name, { inert = false }]) => ({ name, inert }));
}

export function findSetting(name: Bytes): NamedSetting | undefined {
  return SETTINGS.get(lowerCase(name));
}

/** As CONFIG GET shows it. */
export function readSetting(config: Config, setting: NamedSetting): Bytes {
  return setting.format(valueOf(config, setting));
}

/** For a host or a report that needs an inert setting. */
export function settingText(config: Config, name: string): Bytes {
  const setting = findSetting(name);
  return setting ? readSetting(config, setting) : "";
}

/** Throws ConfigError and changes nothing if the words are not a valid value. */
export function writeSetting(config: Config, setting: NamedSetting, words: readonly Bytes[]): void {
  const change = { [setting.name]: setting.parse(words, valueOf(config, setting)) };
  if (isActive(setting.name)) Object.assign(config, change);
  else config.stored = { ...config.stored, ...change };
}

function valueOf(config: Config, { name, initial }: NamedSetting): unknown {
  return isActive(name) ? config[name] : (config.stored[name] ?? initial);
}

function isActive(name: string): name is ActiveName {
  return name in ACTIVE_SETTINGS;
}
