import { bloomCommands } from "../commands/bloom";
import type { Module } from "./module";

/** The Bloom filter of RedisBloom 8.6.2, without its other sketches. */
export const BLOOM_MODULE: Module = { name: "bf", version: 80602, commands: bloomCommands };

export const BUILT_IN_MODULES: readonly Module[] = [BLOOM_MODULE];
