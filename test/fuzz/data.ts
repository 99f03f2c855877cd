// What must hold of any data that a parser has let in.
import assert from "node:assert/strict";
import { MEGABYTE } from "../../src/common/numbers";
import { encodeReply } from "../../src/common/resp/encode";
import { digestAll } from "../../src/engine/commands/server/debug-digest";
import type { Config } from "../../src/engine/config/settings";
import { TAB_LIMITS } from "../../src/engine/limits";
import { encodeAsCommands } from "../../src/engine/persistence/aof/as-commands";
import type { Server } from "../../src/engine/server/server";
import { load, save, SMALL_THRESHOLDS } from "../support/rdb-files";
import { stillServer } from "../support/still-server";

/** Low limits keep a case quick when it asks for as much as it may have. */
export const SMALL = {
  config: { ...SMALL_THRESHOLDS, "enable-debug-command": "yes" } as Partial<Config>,
  limits: {
    ...TAB_LIMITS,
    valueBytes: MEGABYTE,
    replyBytes: 2 * MEGABYTE,
    generatedElements: 10_000,
  },
};

/** Walks each type forwards and backwards, and changes it. */
const USES: Record<string, string[]> = {
  string: ["PFCOUNT k", "PFADD k x", "PFMERGE merged k", "APPEND k x"],
  list: ["LPOS k x RANK -1", "LINSERT k BEFORE 0 x", "LREM k -1 0", "RPOP k 99"],
  set: ["SADD k 70000", "SRANDMEMBER k 3", "SPOP k 99"],
  hash: ["HSET k 0 x", "HRANDFIELD k -3", "HDEL k 0"],
  zset: ["ZADD k 1 x", "ZREVRANGEBYSCORE k +inf -inf", "ZPOPMAX k 99"],
  stream: [
    "XREVRANGE k + -",
    "XINFO STREAM k FULL",
    "XADD k * f v",
    "XAUTOCLAIM k early c 0 0",
    "XTRIM k MAXLEN 1",
  ],
  "MBbloom--": ["BF.INFO k", "BF.MADD k a b c d e", "BF.EXISTS k x", "BF.SCANDUMP k 0"],
};

export type Still = ReturnType<typeof stillServer>;

export function smallServer(config: Partial<Config> = {}) {
  return stillServer({ ...SMALL, config: { ...SMALL.config, ...config } });
}

export function digestOf(server: Server) {
  return encodeReply(digestAll(server.createClient({ send: () => undefined })), 2);
}

export function assertSurvivesSaving(server: Server) {
  assert.equal(
    digestOf(load(save(server), { ...SMALL, keepExpired: true }).server),
    digestOf(server),
  );
  encodeAsCommands(server);
}

export function assertUsable({ server, run }: Still) {
  assertSurvivesSaving(server);
  for (const key of run("KEYS *") as string[]) {
    run(["RENAME", key, "k"]);
    for (const use of USES[run("TYPE k") as string] ?? []) {
      assert.doesNotMatch(encodeReply(run(use), 2), /internal error/, use);
    }
    run(["RENAME", "k", key]);
  }
  assertSurvivesSaving(server);
}
