// One entry of COMMAND INFO. Redis: addReplyCommandInfo, server.c.
import { type Reply, reply } from "../../../common/resp/reply";
import type { Command } from "../../server/command-table";
import type { CommandFlag, Group, GroupedDefinition } from "../definition";
import type { KeySpec } from "../key-specs";
import { record } from "../record";

// Each list is in the order of Redis's replies.
const SHOWN_FLAGS = (
  "write readonly denyoom module admin pubsub noscript blocking loading stale skip_monitor skip_slowlog " +
  "asking fast no_auth no_mandatory_keys no_async_loading no_multi movablekeys allow_busy"
).split(" ");
export const CATEGORIES = (
  "keyspace read write set sortedset list hash string bitmap hyperloglog geo stream pubsub admin " +
  "fast slow blocking dangerous connection transaction scripting"
).split(" ");

const FLAG_CATEGORIES: Partial<Record<CommandFlag, readonly string[]>> = {
  write: ["write"],
  readonly: ["read"],
  admin: ["admin", "dangerous"],
  pubsub: ["pubsub"],
  fast: ["fast"],
  blocking: ["blocking"],
};
const GROUP_CATEGORY: Partial<Record<Group, string>> = {
  string: "string",
  list: "list",
  hash: "hash",
  set: "set",
  "sorted-set": "sortedset",
  stream: "stream",
  bitmap: "bitmap",
  hyperloglog: "hyperloglog",
  geo: "geo",
  generic: "keyspace",
  transactions: "transaction",
  connection: "connection",
  scripting: "scripting",
};

export function describeCommand({ name, arity, definition, subcommands }: Command): Reply {
  const { keys = [], tips = [] } = definition;
  const flags: string[] = [...definition.flags];
  if (definition.group === "module") flags.push("module");
  if (keys.some(({ search }) => search.kind !== "range")) flags.push("movablekeys");
  return [
    name,
    arity,
    statusSet(SHOWN_FLAGS.filter((flag) => flags.includes(flag))),
    ...firstLastAndStep(keys),
    statusSet(aclCategories(definition).map((category) => `@${category}`)),
    reply.set(tips),
    reply.set(keys.map(describeKeySpec)),
    subcommands.size > 0 ? [...subcommands.values()].map(describeCommand) : reply.set([]),
  ];
}

export function aclCategories({ group, flags, acl = [], run }: GroupedDefinition): string[] {
  // Only from Redis 7.2 can a module file its commands under a category.
  if (group === "module") return [];
  // A read-only script may read anything, so allowing @read must not allow it.
  const telling = flags.filter((flag) => !(group === "scripting" && flag === "readonly"));
  const categories = [...acl, ...telling.flatMap((flag) => FLAG_CATEGORIES[flag] ?? [])];
  if (!flags.includes("fast")) categories.push("slow");
  // SORT is filed under the types that it sorts, WAIT under connection, and a bare container under nothing.
  const isFiledElsewhere =
    group === "generic" && (acl.includes("sortedset") || acl.includes("connection"));
  const ofGroup = run && !isFiledElsewhere ? GROUP_CATEGORY[group] : undefined;
  return CATEGORIES.filter((category) => category === ofGroup || categories.includes(category));
}

export function describeKeyFlags(flags: string): Reply {
  return statusSet(flags.split(" ").filter(Boolean));
}

/** How clients found keys before Redis 7: one range, which covers the keys at fixed places. */
function firstLastAndStep(keys: readonly KeySpec[]): number[] {
  const ranges = keys.flatMap(({ search }) => (search.kind === "range" ? search : []));
  const final = ranges.at(-1);
  if (!final) return [0, 0, 0];
  return [ranges[0].index, final.last < 0 ? final.last : final.index + final.last, final.step];
}

function describeKeySpec({ flags, search }: KeySpec): Reply {
  const typed = (type: string, spec: Record<string, Reply> = {}): Reply =>
    record({ type, spec: record(spec) });
  let begin =
    search.kind === "unknown" ? typed("unknown") : typed("index", { index: search.index });
  let find = typed("unknown");
  if (search.kind === "counted") find = typed("keynum", { keynumidx: 0, firstkey: 1, keystep: 1 });
  if (search.kind === "range") {
    find = typed("range", { lastkey: search.last, keystep: search.step, limit: 0 });
  }
  if (search.kind === "keyword") {
    begin = typed("keyword", { keyword: search.word, startfrom: search.index });
    find = typed("range", { lastkey: search.last, keystep: 1, limit: search.limit });
  }
  return record({ flags: describeKeyFlags(flags), begin_search: begin, find_keys: find });
}

export function statusSet(words: readonly string[]): Reply {
  return reply.set(words.map(reply.status));
}
