// What a server loads: snapshots, DUMP payloads, logs and their manifests, and imported files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { type Bytes, fromArray, toArray, toBytes } from "../../src/common/bytes";
import { CRC64_BYTES, crc64 } from "../../src/common/crc64";
import { quote } from "../../src/common/quoting";
import { encodeCommand } from "../../src/common/resp/encode";
import { aofRecords } from "../../src/engine/inspect/aof-records";
import { formatManifest, parseManifest } from "../../src/engine/persistence/aof/manifest";
import { replayAof } from "../../src/engine/persistence/aof/replay";
import { FileError } from "../../src/engine/persistence/file-error";
import { reload } from "../../src/engine/persistence/load";
import { annotateRdb } from "../../src/engine/persistence/rdb/annotate";
import { loadRdb } from "../../src/engine/persistence/rdb/read";
import type { Server } from "../../src/engine/server/server";
import type { Dice } from "../support/dice";
import { digestOf as digestOfFile, importing } from "../support/imports";
import { anyData, anyValue, save } from "../support/rdb-files";
import { listSamples, samplePath } from "../support/samples";
import { toArgv } from "../support/steps";
import { anyCommand, ONE_OF_EACH } from "./commands";
import { assertUsable, digestOf, smallServer } from "./data";
import { attempt, mutateBytes, mutateText, type Target } from "./mutate";

const LIBRARY = "#!lua name=lib\nredis.register_function('f', function() return 1 end)";
const MANIFEST = `file appendonly.aof.2.base.rdb seq 2 type b
file "old one.aof" seq 1 type h
file appendonly.aof.2.incr.aof seq 2 type i
file appendonly.aof.3.incr.aof seq 3 type i
`;
/** From older and later versions of Redis, if they are at hand. */
const SAMPLES = listSamples()
  .filter(({ format, keys }) => format.startsWith("RDB") && keys > 0)
  .map(({ file }) => fromArray(readFileSync(samplePath(file))))
  .filter(({ length }) => length < 2000);

function serverWithData(dice: Dice, keys: string[]) {
  const still = smallServer({ rdbcompression: dice.chance(0.3) });
  for (const key of keys) {
    const filter = [["BF.INSERT", key, "CAPACITY", 2, "ITEMS", ..."abcd"]];
    const counter = [["PFADD", key, ..."abcd"]];
    (dice.chance(0.2) ? dice.pick([filter, counter]) : anyValue(dice, key, 24)).forEach(still.run);
  }
  return still;
}

/** With the checksum mended, or the damage would never get past it. */
function mutateSealed(dice: Dice, sealed: Bytes, head: number, tail: number) {
  const end = -CRC64_BYTES - tail;
  const body = mutateBytes(dice, sealed.slice(head, end));
  const bytes = sealed.slice(0, head) + body + sealed.slice(end, -CRC64_BYTES);
  return bytes + fromArray(crc64([toArray(bytes)]));
}

/** Over data that is there already, which a refusal must leave alone. */
function tryLoading(loader: (server: Server) => Generator<number, unknown>) {
  const still = smallServer();
  const { server, run } = still;
  run("RPUSH kept a b");
  const before = digestOf(server);
  const loading = (function* () {
    server.loading = true;
    yield* loader(server);
  })();
  const refusal = attempt(FileError, () => reload(server, loading));
  server.loading = false;
  if (refusal) assert.equal(digestOf(server), before);
  else assertUsable(still);
  return !refusal;
}

export const rdb: Target = (dice) => {
  const { server, run } = serverWithData(dice, ["a", "b"]);
  if (dice.chance(0.05)) run(["FUNCTION", "LOAD", LIBRARY]);
  if (dice.chance(0.3)) run("EXPIRE a 100");
  const original = dice.chance(0.3) ? dice.pick(SAMPLES) : undefined;
  const valid = original ?? fromArray(save(server));
  const bytes = toArray(
    dice.chance(0.1) ? mutateBytes(dice, valid) : mutateSealed(dice, valid, "REDIS0010".length, 1),
  );
  const spans = annotateRdb(bytes, 0, bytes.length);
  assert.equal(
    spans.reduce((sum, { start, end }) => sum + end - start, 0),
    bytes.length,
  );
  return tryLoading((empty) => loadRdb(empty, bytes));
};

export const payloads: Target = (dice) => {
  const still = serverWithData(dice, ["a"]);
  const { server, run } = still;
  const ofLibrary = dice.chance(0.05);
  if (ofLibrary) run(["FUNCTION", "LOAD", LIBRARY]);
  const state = () => [digestOf(server), run("FUNCTION DUMP")];
  const before = state();
  const payload = mutateSealed(dice, run(ofLibrary ? "FUNCTION DUMP" : "DUMP a") as Bytes, 0, 2);
  const restore = ofLibrary ? ["FUNCTION", "RESTORE"] : ["RESTORE", "a", 0];
  const answer = run([...restore, payload, "REPLACE"]) as Bytes;
  assert.match(answer, /^(?:OK$|ERR (?!Redis Lab internal))/);
  if (answer === "OK") assertUsable(still);
  else assert.deepEqual(state(), before);
  return answer === "OK";
};

function anyLog(dice: Dice) {
  const data = anyData(dice, 2, 24).map(toArgv);
  const transaction = [["MULTI"], anyCommand(dice, true), ["EXEC"]];
  return [...ONE_OF_EACH.map(toArgv), ...data, ...dice.maybe(0.5, ...transaction)];
}

export const aof: Target = (dice) => {
  const preamble = dice.chance(0.2) ? fromArray(save(serverWithData(dice, ["a"]).server)) : "";
  const valid = `#TS:1\r\n${anyLog(dice).map(encodeCommand).join("")}`;
  const bytes = toArray(preamble + (dice.chance(0.3) ? valid : mutateBytes(dice, valid)));
  const records = [...aofRecords(bytes, preamble.length)];
  assert.equal(records.at(-1)?.end ?? bytes.length, bytes.length);
  return tryLoading((server) => replayAof(server, bytes));
};

export const manifests: Target = (dice) => {
  const manifest = attempt(FileError, () => parseManifest(mutateText(dice, MANIFEST)));
  if (manifest instanceof FileError) return false;
  assert.deepEqual(parseManifest(formatManifest(manifest)), manifest);
  return true;
};

/** A file with a checksum gives all its data or none. Any other gives a snapshot that loads. */
export const imports: Target = async (dice) => {
  const snapshot = save(serverWithData(dice, ["a", "b"]).server);
  const log = anyLog(dice);
  const resp = log.map(encodeCommand).join("");
  const text = log.map(([name, ...words]) => `redis> ${name} ${words.map(quote).join(" ")}\nOK\n`);
  const damaged = (bytes: Uint8Array) => toArray(mutateBytes(dice, fromArray(bytes)));
  const zip = (content: Uint8Array) =>
    zipSync({ content }, { level: dice.pick([0, 6]), mtime: "2020-01-01" });
  const folder = () => ({
    "appendonly.aof.manifest": mutateText(dice, MANIFEST),
    "appendonly.aof.2.base.rdb": snapshot,
    "appendonly.aof.2.incr.aof": toArray(resp),
    "appendonly.aof.3.incr.aof": "",
  });
  const checked = dice.chance(0.4);
  const files = checked
    ? { file: damaged(dice.pick([snapshot, zip(snapshot)])) }
    : dice.pick([
        folder,
        () => ({ file: damaged(toArray(resp)) }),
        () => ({ file: toArray(toBytes(mutateText(dice, text.join("")))) }),
      ])();
  const outcome = await importing(files);
  if ("refusal" in outcome) {
    assert.doesNotMatch(JSON.stringify(outcome.refusal), /internal error/);
    return false;
  }
  const digest = digestOfFile(outcome.imported.rdb) as Bytes;
  assert.match(digest, /^[\da-f]{40}$/);
  if (checked) assert.equal(digest, digestOfFile(snapshot));
  return true;
};
