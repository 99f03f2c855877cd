// Turns what a file says into values, in the encodings that this server's settings call for.
import { type Bytes, detach } from "../../../common/bytes";
import { parseDoubleLeniently, parseInt64 } from "../../../common/numbers";
import type { Value } from "../../keyspace/value";
import { loadableBytes } from "../../limits";
import { BLOOM_TYPE } from "../../modules/bloom/filter";
import type { Server } from "../../server/server";
import { type Listpack, NOWHERE } from "../../structures/listpack";
import { compareScored, type Scored } from "../../structures/score-order";
import { HashValue } from "../../values/hash";
import { emptyQuicklist, ListValue } from "../../values/list";
import { SetValue } from "../../values/set";
import { SortedSetValue } from "../../values/sorted-set";
import { PackedRanking } from "../../values/sorted-set-listpack";
import { StringValue } from "../../values/string";
import { check, checkIntset, listpackOf, Malformed, toListpack } from "./blocks";
import { buildStream } from "./build-stream";
import { LEAST_ELEMENT_BYTES } from "./input";
import { buildFilter } from "./module-value";
import type { Block, ParsedValue } from "./parse-value";
import { corrupt, overLimit } from "./refusals";

/** Undefined for an empty collection, which old bugs in Redis could save. Throws FileError. */
export function buildValue(server: Server, parsed: ParsedValue, offset: number): Value | undefined {
  if (typeof parsed === "string") return StringValue.encode(parsed, server.config);
  try {
    if (parsed.type === "stream") return buildStream(parsed, server.environment.meter);
    if (parsed.type === BLOOM_TYPE) return buildFilter(server, parsed);
    const value = buildCollection(server, parsed);
    return value.length > 0 ? value : undefined;
  } catch (thrown) {
    throw thrown instanceof Malformed ? corrupt(offset, thrown.message) : thrown;
  }
}

function buildCollection(
  server: Server,
  parsed: Exclude<ParsedValue, Bytes | { type: "stream" | typeof BLOOM_TYPE }>,
): Value {
  switch (parsed.type) {
    case "list":
      return buildList(server, parsed.parts);
    case "set":
      return buildSet(server, parsed.content);
    case "hash":
      return buildHash(server, parsed.content);
    case "zset":
      return buildSortedSet(server, parsed.content);
  }
}

function buildList(server: Server, parts: readonly (Bytes | Block)[]): Value {
  const items = emptyQuicklist(server);
  for (const part of parts) {
    if (typeof part === "string") items.push("tail", part);
    else items.appendNode(toListpack(part, server.environment.meter));
  }
  return new ListValue(items);
}

function buildSet(server: Server, content: Bytes[] | Block): Value {
  const { environment, config } = server;
  const maxIntegers = config["set-max-intset-entries"];
  if (!Array.isArray(content) && content.format === "intset") {
    const set = new SetValue(environment, checkIntset(content.bytes, environment.meter));
    if (set.length <= maxIntegers) return set;
    checkRoomForTable(server, set.length);
    return SetValue.asTable(set.members(), environment);
  }
  const members = Array.isArray(content)
    ? content
    : unpack(server, toListpack(content, environment.meter));
  const compact =
    members.length <= maxIntegers && members.every((member) => parseInt64(member) !== undefined);
  const set = compact ? new SetValue(environment) : SetValue.asTable(members, environment);
  if (compact) for (const member of members) set.add(member, config);
  check(set.length === members.length, "a set has the same member twice");
  return set;
}

/** A listpack is kept as it is unless it has too many fields: Redis does not measure its strings. */
function buildHash(server: Server, content: Bytes[] | Block): Value {
  const { environment, config } = server;
  const fault = "a hash has the same field twice";
  const pack = Array.isArray(content) ? undefined : pairsIn(content, server);
  const flat = pack ? entriesOf(server, pack) : (content as Bytes[]);
  const measured = Array.isArray(content) || content.format === "zipmap";
  const tooLong = measured && flat.some(({ length }) => length > config["hash-max-listpack-value"]);
  if (tooLong || flat.length / 2 > config["hash-max-listpack-entries"]) {
    const hash = HashValue.asTable(pack ? flat.map(detach) : flat, environment);
    check(hash.length === flat.length / 2, fault);
    return hash;
  }
  check(new Set(flat.filter((_, i) => i % 2 === 0)).size === flat.length / 2, fault);
  return new HashValue(environment, pack ?? listpackOf(flat, environment.meter));
}

function buildSortedSet(server: Server, content: Scored[] | Block): Value {
  const { environment, config } = server;
  const pack = Array.isArray(content) ? undefined : pairsIn(content, server);
  const entries = pack ? scoredIn(server, pack) : (content as Scored[]);
  check(!entries.some(({ score }) => Number.isNaN(score)), "a score is not a number");
  const distinct = new Set(entries.map(({ member }) => member)).size === entries.length;
  check(distinct, "a sorted set has the same member twice");
  const ordered = entries.every((entry, i) => i === 0 || compareScored(entries[i - 1], entry) < 0);
  if (pack && ordered && entries.length <= config["zset-max-listpack-entries"]) {
    const scores = entries.map(({ score }) => score);
    return new SortedSetValue(environment, new PackedRanking(environment.meter, pack, scores));
  }
  return SortedSetValue.fromSorted(entries.sort(compareScored), environment, config);
}

function pairsIn(block: Block, { environment }: Server): Listpack {
  const pack = toListpack(block, environment.meter);
  check(pack.length % 2 === 0, "a list of pairs has an odd length");
  return pack;
}

function scoredIn(server: Server, pack: Listpack): Scored[] {
  checkRoomForTable(server, pack.length / 2);
  const entries: Scored[] = [];
  for (let at = pack.first(); at !== NOWHERE; at = pack.next(at)) {
    const member = pack.get(at);
    const score = pack.content((at = pack.next(at)));
    entries.push({
      member,
      score: typeof score === "string" ? (parseDoubleLeniently(score) ?? NaN) : Number(score),
    });
  }
  return entries;
}

function entriesOf(server: Server, pack: Listpack): Bytes[] {
  checkRoomForTable(server, pack.length);
  return pack.read();
}

function unpack(server: Server, pack: Listpack): Bytes[] {
  return entriesOf(server, pack).map(detach);
}

/** A compact block grows many times over when it becomes a table. */
function checkRoomForTable({ limits, memory }: Server, elements: number): void {
  if (memory.dataBytes + elements * LEAST_ELEMENT_BYTES > loadableBytes(limits)) {
    throw overLimit(limits, "dataBytes");
  }
}
