import { Dice } from "../support/dice";
import { commands } from "./commands";
import type { Target } from "./mutate";
import { addresses, consoleLines, lessons, links, playlists, progress } from "./page";
import { aof, imports, manifests, payloads, rdb } from "./persistence";
import { aclFiles, config, nodesConf, sentinelConfig } from "./settings";
import { busLinks, busMessages, replies, requests } from "./wire";

/** Each with the number of cases that the unit tests run. */
export const TARGETS: Record<string, [Target, number]> = {
  requests: [requests, 500],
  replies: [replies, 500],
  commands: [commands, 30],
  console: [consoleLines, 150],
  rdb: [rdb, 100],
  payload: [payloads, 100],
  aof: [aof, 60],
  manifest: [manifests, 300],
  import: [imports, 60],
  config: [config, 60],
  sentinel: [sentinelConfig, 40],
  acl: [aclFiles, 30],
  nodes: [nodesConf, 40],
  bus: [busMessages, 500],
  cluster: [busLinks, 6],
  lesson: [lessons, 30],
  address: [addresses, 300],
  link: [links, 12],
  playlist: [playlists, 60],
  progress: [progress, 100],
};

/** A case depends on nothing but its seed, so it can be repeated alone. */
export async function runCase(target: string, seed: number) {
  return TARGETS[target][0](new Dice(`${target}/${seed}`));
}

export function howToRepeat(target: string, seed: number) {
  return `npm run test:fuzz -- ${target} --seed ${seed} --seconds 0`;
}
