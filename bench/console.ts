import { median, range } from "d3-array";
import { SANDBOX } from "../src/common/sandboxes";
import { type OpenLab, type Surface, withSurfaces } from "./surfaces";
import { startTable } from "./table";
import { judgedMs, LONGEST_REPLY_MS } from "./targets";

const ROUNDS = 5;
const SMALL = 50;
const LARGE = 10 * SMALL;
const SURFACES: readonly Surface[] = ["page", "embed"];

interface Sample {
  readonly name: string;
  /** A Lua call that is made for each `i` up to the size. */
  readonly fill?: string;
  readonly command: (size: number) => string;
  /** How the reply ends. */
  readonly reply: RegExp;
  /** The target of three frames is for one command. */
  readonly isBlock?: boolean;
}

const ELEMENT = /\d\) "/;
const words = (size: number): string[] => range(size).map((index) => `word-${index}`);

const SAMPLES: readonly Sample[] = [
  { name: "SET of words", command: (size) => `SET k "${words(size).join(" ")}"`, reply: /OK/ },
  {
    name: "GET of words",
    fill: "'APPEND', 'k', '茶 tea '",
    command: () => "GET k",
    reply: /tea "/,
  },
  {
    name: "SADD of members",
    command: (size) => `SADD k ${words(size).join(" ")}`,
    reply: /\(integer\)/,
  },
  { name: "LRANGE", fill: "'RPUSH', 'k', i", command: () => "LRANGE k 0 -1", reply: ELEMENT },
  { name: "HGETALL", fill: "'HSET', 'k', 'f' .. i, i", command: () => "HGETALL k", reply: ELEMENT },
  {
    name: "ZRANGE WITHSCORES",
    fill: "'ZADD', 'k', i / 7, i",
    command: () => "ZRANGE k 0 -1 WITHSCORES",
    reply: ELEMENT,
  },
  { name: "XRANGE", fill: "'XADD', 'k', i, 'f', i", command: () => "XRANGE k - +", reply: ELEMENT },
  { name: "KEYS", fill: "'SET', 'user:' .. i, i", command: () => "KEYS user:*", reply: ELEMENT },
  {
    name: "EVAL of INCRs",
    command: (size) => `EVAL "for i = 1, ${size} do redis.call('INCR', 'k') end" 0`,
    reply: /\(nil\)/,
  },
  {
    name: "A pasted block of SETs",
    command: (size) => [...words(size).map((word) => `SET ${word} 1`), "PING"].join("\n"),
    reply: /PONG/,
    isBlock: true,
  },
];

/** The median wait from Enter until the reply and the next prompt are drawn. */
async function timeSample(lab: OpenLab, sample: Sample, size: number): Promise<number> {
  const fill = `for i = 1, ${size} do redis.call(${sample.fill ?? "'PING'"}) end`;
  await lab.enter(`EVAL "redis.call('FLUSHALL') ${fill} return 'ready'" 0`, /"ready".*> /s);
  const answered = new RegExp(`${sample.reply.source}.*> `, "s");
  const waitsMs: number[] = [];
  for (let round = 0; round < (sample.isBlock ? 1 : ROUNDS); round++) {
    await lab.enter("CLEAR", /^(?!.*(?:\d\) |OK|tea|\(integer|\(nil|ready|CLEAR))/s);
    waitsMs.push(await lab.enter(sample.command(size), answered));
  }
  return median(waitsMs) ?? NaN;
}

/** Commands typed into the sandbox's console and into an element's, with the Keys panel on show. */
export function benchmarkConsole(pattern: RegExp): Promise<void> {
  const samples = SAMPLES.filter(({ name }) => pattern.test(name));
  return withSurfaces(async (visit) => {
    const rows = samples.map(({ name }) => [name]);
    for (const surface of SURFACES) {
      await visit(surface, { scenario: SANDBOX }, async (lab) => {
        await lab.wakeConsole();
        for (const [index, sample] of samples.entries()) {
          for (const size of [SMALL, LARGE]) {
            const ms = await timeSample(lab, sample, size);
            rows[index].push(judgedMs(ms, sample.isBlock ? Infinity : LONGEST_REPLY_MS));
          }
        }
      });
    }
    console.log("\nMilliseconds from Enter to the reply, by place and size\n");
    const columns = SURFACES.flatMap((surface) => [`${surface}, ${SMALL}`, `${surface}, ${LARGE}`]);
    rows.forEach(startTable(["Command", ...columns]));
  });
}
