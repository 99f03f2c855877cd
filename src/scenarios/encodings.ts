import { type Actor, spawn } from "../actors/actor";
import { Demonstrator } from "../actors/structures/demonstrator";
import type { Bytes } from "../common/bytes";
import type { Random } from "../common/random";
import { SECOND } from "../common/time";
import { intsetWidth, listNodes } from "../engine/inspect/value-layout";
import type { Encoding, Value } from "../engine/keyspace/value";
import { RedisProcess } from "../sim/process";
import { dial } from "./knobs";
import type { Knobs, Scenario } from "./scenario";

const WRITING_TIME = 24 * SECOND;
const LAST_LOOK = SECOND / 4;
const LONGEST_EMBEDDED = 44;
/** Members are padded only to a length that no name reaches by itself. */
const LONGEST_NAME = 8;
const SENTENCE = "the quick brown fox jumps over the lazy dog, ";
const GOODS = ["espresso", "macaroni", "broccoli", "lemonade", "doughnut", "mushroom", "pancakes"];
const NAMES = ["ann", "bob", "cy", "dee", "eve", "finn", "gus", "hal", "ivy", "jo", "kim", "lee"];

const knobs = {
  limit: dial(512, [4, 8, 16, 32, 128, 512], { live: false }),
  valueBytes: dial(8, [1, 4, 8, 16, 64, 65, 200], { unit: "bytes", live: false }),
  compressDepth: dial(0, [0, 1, 2], { live: false, onlyIn: ["list"] }),
};

type KnobName = keyof typeof knobs;
type Script = (knobs: Knobs<KnobName>, random: Random) => Bytes[][];

function text(length: number, from = 0): Bytes {
  return SENTENCE.repeat(2 + length / SENTENCE.length)
    .slice(from % SENTENCE.length)
    .slice(0, length);
}

function good(length: number, random: Random): Bytes {
  return GOODS[random.below(GOODS.length)].padEnd(length, ".").slice(0, length);
}

function times(count: number, command: (index: number) => Bytes[]): Bytes[][] {
  return Array.from({ length: count }, (_, index) => command(index));
}

/** What the one client writes, a command at a time. The second word of each is the key. */
const SCRIPTS: Readonly<Record<string, Script>> = {
  string: ({ valueBytes }) => [
    ["SET", "note", "7"],
    ["SET", "note", "123456"],
    ...[8, 12, 20, 28, 36, LONGEST_EMBEDDED, LONGEST_EMBEDDED + 1].map((length) => [
      "SET",
      "note",
      text(length),
    ]),
    ...times(15, (index) => ["APPEND", "note", text(valueBytes, index * valueBytes)]),
  ],
  hash: ({ limit, valueBytes }, random) =>
    times(2 * limit, (index) => ["HSET", "cart", `item:${index + 1}`, good(valueBytes, random)]),
  list: ({ limit, valueBytes }, random) =>
    times(4 * limit, () => ["RPUSH", "queue", good(valueBytes, random)]),
  // IDs that grow on the whole, but come out of order. They pass 16 bits well before the limit.
  set: ({ limit }, random) => {
    const ids = new Set<number>();
    while (ids.size < 2 * limit)
      ids.add(1 + random.below(Math.ceil((100_000 * (ids.size + 1)) / limit)));
    return [...ids].map((id) => ["SADD", "visitors", String(id)]);
  },
  zset: ({ limit, valueBytes }, random) =>
    times(2 * limit, (index) => {
      const name = NAMES[index % NAMES.length] + String(Math.floor(index / NAMES.length) || "");
      return [
        "ZADD",
        "board",
        String(random.below(1000)),
        valueBytes > LONGEST_NAME ? name.padEnd(valueBytes, ".") : name,
      ];
    }),
};

interface Sample {
  readonly encoding: Encoding;
  readonly length: number;
  readonly bytes: number;
}

/** One key grows past the limit of its compact encoding. */
export const scenario: Scenario<KnobName> = {
  variants: ["string", "hash", "list", "set", "zset"],
  defaultVariant: "hash",
  knobs,
  readableKnobs: { limit: 16 },
  panels: ["inspector", "growth", "keys"],
  results: ["convertedAt", "bytesBefore", "bytesAfter", "finalBytes", "nodes"],
  speed: SECOND,
  duration: () => WRITING_TIME + LAST_LOOK,

  start({ sim, variant, knobs, recorder }) {
    const { limit, compressDepth } = knobs;
    const redis = new RedisProcess(sim, {
      config: {
        save: [],
        "enable-debug-command": "yes",
        "hash-max-listpack-entries": limit,
        "set-max-intset-entries": limit,
        "zset-max-listpack-entries": limit,
        "list-max-listpack-size": limit,
        "list-compress-depth": compressDepth,
      },
    });
    const commands = SCRIPTS[variant](knobs, sim.random.stream("writer"));
    const stored = (): Value | undefined =>
      redis.server.databases[0].values.peek(commands[0][1])?.value;
    const samples: Sample[] = [];

    function* write(): Actor {
      const client = new Demonstrator(redis, recorder, WRITING_TIME / commands.length);
      for (const argv of commands) {
        yield* client.show(...argv);
        const value = stored();
        if (value)
          samples.push({ encoding: value.encoding, length: value.length, bytes: value.bytes });
      }
    }
    spawn(write());

    return {
      redis,
      moments: {
        "first-write": () => stored() !== undefined,
        embedded: () => stored()?.encoding === "embstr",
        widened: () => intsetWidth(stored()) > 2,
        converted: () => isGeneral(stored()),
        "second-node": () => listNodes(stored()) > 1,
      },
      metrics: () => ({
        ...measureJump(samples),
        ...(variant === "list" && { nodes: listNodes(stored()) }),
        finalBytes: stored()?.bytes ?? 0,
      }),
    };
  },
};

function isGeneral(value: Pick<Value, "encoding"> | undefined): boolean {
  return ["raw", "hashtable", "skiplist"].includes(value?.encoding ?? "");
}

/** Across the write that converted the value, if one did. */
function measureJump(samples: readonly Sample[]): Record<string, number> {
  const at = samples.findIndex(isGeneral);
  if (at < 0) return {};
  const bytesBefore = at > 0 ? samples[at - 1].bytes : 0;
  return { convertedAt: samples[at].length, bytesBefore, bytesAfter: samples[at].bytes };
}
