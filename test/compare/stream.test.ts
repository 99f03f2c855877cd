import { expect } from "vitest";
import { fromArray } from "../../src/common/bytes";
import { encodeId } from "../../src/engine/structures/stream-id";
import { StreamValue } from "../../src/engine/values/stream";
import { compareCommands, compareTest, Dice, type Link, type Pair } from "../support/compare";
import { rdbLength, UNCOMPRESSED, watchEffects } from "./collection-effects";
import { fullInfo, KEYS, streamSteps } from "./stream-steps";

const TOP = "18446744073709551615";
const RDB_STREAM = "\x13";
const withEvents = { events: true };

/** A stream's DUMP opens with its nodes. */
async function expectSameNodes(pair: Pair, link: Link, key: string) {
  const stream = pair.server.databases[0].values.peek(key)?.value;
  if (!(stream instanceof StreamValue)) return;
  const nodes = stream.log.nodes
    .items()
    .flatMap(({ masterId, pack }) => [encodeId(masterId), fromArray(pack.block)])
    .map((bytes) => rdbLength(bytes.length) + bytes);
  const ours = RDB_STREAM + rdbLength(stream.log.nodes.size) + nodes.join("");
  const { real } = await link.ask(["EXISTS", key], ["DUMP", key]);
  expect((real as string).slice(0, ours.length)).toBe(ours);
}

const NODE_SHAPES = [
  { entries: "100", bytes: "4096", scale: 1n },
  { entries: "3", bytes: "0", scale: 37n },
  { entries: "0", bytes: "200", scale: 1n << 54n },
  { entries: "7", bytes: "4096", scale: 1_000_003n },
];

for (let seed = 1; seed <= Number(process.env.SEEDS ?? NODE_SHAPES.length); seed++) {
  const { entries, bytes, scale } = NODE_SHAPES[seed % NODE_SHAPES.length];
  const config = { "stream-node-max-entries": entries, "stream-node-max-bytes": bytes };
  compareTest(
    `generated commands, with their nodes, log and counters (seed ${seed})`,
    async (pair) => {
      const expectSameEffects = await watchEffects(pair);
      const client = await pair.connect({ protocol: seed % 2 === 0 ? 3 : 2 });
      const next = streamSteps(new Dice(seed), scale);
      for (let round = 0; round < 25; round++) {
        await client.run(Array.from({ length: 100 }, next));
        for (const key of KEYS) await expectSameNodes(pair, client, key);
      }
      await expectSameEffects();
    },
    { config: { ...config, ...UNCOMPRESSED }, events: true, seed },
  );
}

compareCommands(
  "ids at the ends of their range",
  [
    ...["XADD s 0-0 f v", "XADD s 0-* f v", `XADD s 1-${TOP} f v`, "XADD s 2 f v"],
    ...["XADD s 9007199254740991-9007199254740991 f v", "XADD s 9007199254740991-* f v"],
    ...[`XADD s 9999999999999999-${TOP} f v`, "XADD s * f v", "XADD s * f v"],
    ...[`XADD s ${TOP}-18446744073709551614 f v`, "XADD s * f v", "XADD s * f v"],
    ...["XRANGE s - +", "XREVRANGE s + -", `XRANGE s (1-${TOP} (${TOP}`, "XREVRANGE s (2-0 -"],
    ...[`XRANGE s (${TOP}-${TOP} +`, "XRANGE s - (0-0", `XREAD STREAMS s ${TOP}-${TOP}`],
    ...[`XRANGE s ${"0".repeat(127)} 1`, `XRANGE s ${"0".repeat(128)} 1`, 'XRANGE s "1\\x00x" 2'],
    ...["XGROUP CREATE s g 0", "XREADGROUP GROUP g c STREAMS s >", "XPENDING s g", fullInfo("s")],
    ...[`XDEL s ${TOP}-${TOP} 0-1`, "XAUTOCLAIM s g d 0 - JUSTID", fullInfo("s")],
  ],
  withEvents,
);

compareCommands("options that are missing or misplaced", [
  ...["XADD s MAXLEN 1 *", "XADD s MAXLEN ~ 1", "XADD s NOMKSTREAM NOMKSTREAM NOMKSTREAM"],
  ...["XADD s LIMIT 1 1 f v", "XADD s LIMIT 0 1 f v", "XTRIM s LIMIT 0", "XTRIM s MAXLEN ~"],
  ...["XREAD COUNT 1 STREAMS", "XREAD GROUP g c STREAMS s 0", "XREAD BLOCK -1 STREAMS s 0"],
  ...["XREAD BLOCK 0.5 STREAMS s 0", "XREADGROUP COUNT 1 NOACK STREAMS s >", "XGROUP", "XINFO x"],
  ...["XGROUP CREATE s g $ MKSTREAM MKSTREAM MKSTREAM MKSTREAM", "XGROUP CREATE s g $ MKSTREAM"],
  ...[
    "XGROUP SETID s g 0 ENTRIESREAD 1 ENTRIESREAD 2",
    "XPENDING s g IDLE 1 - +",
    "XPENDING s g -",
  ],
  ...["XINFO STREAM s FULL COUNT", "XINFO STREAM s FULL x 1", "XCLAIM s g c 0 1 IDLE x"],
  ...["MULTI", "XREAD BLOCK 0 STREAMS s $", "XREADGROUP GROUP g c BLOCK 0 STREAMS s >", "EXEC"],
  ...["XREAD STREAMS a b 0 0", "XREADGROUP GROUP streams c COUNT 1 STREAMS a >"].map(
    (command) => `COMMAND GETKEYSANDFLAGS ${command}`,
  ),
]);

compareCommands(
  "a stream among the generic commands, and after its last entry",
  [
    ...["XADD s 1 f v", "XGROUP CREATE s g 0", "XREADGROUP GROUP g c STREAMS s >", "SET k v"],
    ...["TYPE s", "OBJECT ENCODING s", "SCAN 0 TYPE stream", "SORT s", "GET s", "LPUSH s x"],
    ...["COPY s t", "XACK s g 1", "XPENDING t g", "RENAME t u", "MOVE u 1", "XDEL s 1"],
    ...["EXISTS s", "XADD s 1 f v", "XINFO STREAM s", "MEMORY USAGE s", "UNLINK s"],
  ],
  withEvents,
);

compareTest("idle time decides what is claimed", async (pair) => {
  const replies = await (
    await pair.connect()
  ).run([
    ...["XADD s 1 f v", "XADD s 2 f v", "XGROUP CREATE s g 0", "XREADGROUP GROUP g a STREAMS s >"],
    ...["XCLAIM s g a 0 2 IDLE 90000", "XCLAIM s g b 60000 1 2 JUSTID", "XCLAIM s g c 60000 2"],
    ...["XCLAIM s g a 0 1 TIME 5", "XAUTOCLAIM s g d 60000 - JUSTID"],
  ]);
  expect(replies.slice(5, 7)).toEqual([["2-0"], []]);
  expect(replies.at(-1)).toEqual(["0-0", ["1-0"], []]);
});

compareTest(
  "a long stream grows and sheds Redis's tree, and ~ stops at its default limit",
  async (pair) => {
    const client = await pair.connect();
    const look = ["XINFO STREAM s", "MEMORY USAGE s SAMPLES 0"];
    await client.run(Array.from({ length: 3000 }, (_, i) => ["XADD", "s", 1 + i * 13, "n", i]));
    await client.run(["XGROUP CREATE s g 0", "XREADGROUP GROUP g c STREAMS s >", ...look]);
    expect((await client.run(["XTRIM s MAXLEN ~ 0", ...look]))[0]).toBe(400);
    await client.run(["XTRIM s MINID ~ 30000 LIMIT 0", "XAUTOCLAIM s g c 0 9000", ...look]);
    await expectSameNodes(pair, client, "s");
  },
  { config: { "stream-node-max-entries": "4", ...UNCOMPRESSED } },
);

compareTest("only changes to entries break a WATCH", async (pair) => {
  const [watcher, writer] = [await pair.connect(), await pair.connect()];
  for (const write of [
    ...["XGROUP CREATE s g 0 MKSTREAM", "XADD s 1 f v", "XADD s 2 f v", "XGROUP CREATE s h 0"],
    ...["XREADGROUP GROUP g c STREAMS s >", "XACK s g 1", "XSETID s 5", "XDEL s 1"],
    ...["XTRIM s MAXLEN 5", "XTRIM s MAXLEN 0"],
  ]) {
    await watcher.run(["WATCH s"]);
    await writer.run([write]);
    await watcher.run(["MULTI", "EXEC"]);
  }
});
