import { toArray, toBytes } from "../common/bytes";
import { rewriteConfigFile } from "../engine/config/rewrite";
import { type Config, defaultConfig } from "../engine/config/settings";
import type { Files } from "../engine/persistence/file-system";
import { SETTINGS_PATH } from "./settings-file";

/** A new disk with a redis.conf and nothing else. */
export function diskWithSettings(config: Partial<Config>): Files {
  const text = rewriteConfigFile("", { ...defaultConfig(), ...config }, []);
  return new Map([[SETTINGS_PATH, toArray(toBytes(text))]]);
}
