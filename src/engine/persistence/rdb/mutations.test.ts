import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Dice } from "../../../../test/support/dice";
import { anyValue, load, save, SMALL_THRESHOLDS } from "../../../../test/support/rdb-files";
import { listSamples, samplePath } from "../../../../test/support/samples";
import { stillServer } from "../../../../test/support/still-server";
import { encodeAsCommands } from "../aof/as-commands";
import { FileError } from "../file-error";
import { annotateRdb } from "./annotate";

const ROUNDS = Number(process.env.SEEDS ?? 40);
const MUTANTS = 25;
const TELLING_BYTES = [0, 1, 2, 0x3f, 0x40, 0x7f, 0x80, 0x81, 0xc0, 0xc3, 0xf0, 0xf4, 0xfe, 0xff];
const config = { ...SMALL_THRESHOLDS, "enable-debug-command": "yes" } as const;

/** Walks each type forwards and backwards, and changes it. */
const USES: Record<string, string[]> = {
  string: ["APPEND k x"],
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
};

function mutate(dice: Dice, original: Uint8Array, keepsChecksum: boolean) {
  const bytes = [...original];
  if (!keepsChecksum && bytes.at(-9) === 0xff) bytes.fill(0, -8);
  for (let left = dice.between(1, 3); left > 0; left--) {
    const at = dice.between(9, bytes.length - 1);
    dice.pick([
      () => (bytes[at] ^= 1 << dice.below(8)),
      () => (bytes[at] += dice.pick([-1, 1])),
      () => (bytes[at] = dice.pick(TELLING_BYTES)),
      () => (bytes[at] = dice.pick(bytes)),
      () => bytes.splice(at, dice.below(3), ...dice.many(0, 2, () => dice.below(256))),
    ])();
  }
  return Uint8Array.from(bytes);
}

/** Says whether the file loaded. */
function tryMutant(bytes: Uint8Array) {
  const spans = annotateRdb(bytes, 0, bytes.length);
  expect(spans.reduce((sum, { start, end }) => sum + end - start, 0)).toBe(bytes.length);
  let loaded;
  try {
    loaded = load(bytes, { config });
  } catch (thrown) {
    if (thrown instanceof FileError) return false;
    throw thrown;
  }
  const { server, run } = loaded;
  expect(load(save(server), { config }).run("DEBUG DIGEST")).toBe(run("DEBUG DIGEST"));
  encodeAsCommands(server);
  for (const key of run("KEYS *") as string[]) {
    run(["RENAME", key, "k"]);
    for (const use of USES[run("TYPE k") as string] ?? []) run(use);
    load(save(server), { config });
  }
  return true;
}

function tryMutants(dice: Dice, originals: Uint8Array[]) {
  const outcomes = originals.flatMap((original) =>
    dice.many(MUTANTS, MUTANTS, () => tryMutant(mutate(dice, original, dice.chance(0.1)))),
  );
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
}

test("a mutated file is refused, or loads as data that can be used and saved again", () => {
  const dice = new Dice(1);
  const originals = dice.many(ROUNDS, ROUNDS, () => {
    const { server, run } = stillServer({
      config: { ...config, rdbcompression: dice.chance(0.3) },
    });
    for (const key of ["a", "b"]) anyValue(dice, key, 24).forEach(run);
    return save(server);
  });
  tryMutants(dice, originals);
});

test("so is a mutated file from an older or a later Redis", ({ skip }) => {
  const originals = listSamples()
    .filter(({ format, keys }) => format.startsWith("RDB") && keys > 0)
    .map(({ file }) => readFileSync(samplePath(file)))
    .filter(({ length }) => length < 2000);
  skip(originals.length === 0, "the sample files are absent");
  for (let seed = 0; seed < ROUNDS; seed += 40) tryMutants(new Dice(seed), originals);
});
