// Taking pending entries over from a consumer that seems to have died.
import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import { INT64_MAX, type Int64 } from "../../../common/numbers";
import type { Reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { NOT_PROPAGATED } from "../../server/propagation";
import type { Pending } from "../../structures/stream-group";
import {
  compareIds,
  encodeId,
  formatId,
  increment,
  MIN_ID,
  type StreamId,
} from "../../structures/stream-id";
import type { StreamEntry } from "../../structures/stream-node";
import { int64, integer, integerBetween } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { keyAt } from "../key-specs";
import { entryReply, type PendingEntry, ReplyBudget } from "./entries";
import { GroupAccess } from "./group-access";
import { parseId, parseStart, tryParseId } from "./ids";

const FIRST_ID_INDEX = 5;
const DEFAULT_COUNT = 100;
const GREATEST_COUNT = INT64_MAX / 16n;
/** XAUTOCLAIM looks at no more than this many entries for each that it may claim. */
const ATTEMPTS_PER_CLAIM = 10;

interface Claim {
  readonly consumer: Bytes;
  /** Claiming resets the idle time, so of two rivals with the same minimum only one wins. */
  readonly minIdle: number;
  deliveryTime: number;
  /** Negative to go on counting. */
  retryCount: Int64;
  justId: boolean;
}

const CLAIM = {
  arity: -6,
  flags: ["write", "fast"],
  tips: ["nondeterministic_output"],
} as const;

export const claimCommands: readonly CommandDefinition[] = [
  {
    ...CLAIM,
    name: "XCLAIM",
    summary:
      "Hand the named pending entries to another consumer, if they have been idle long enough.",
    since: "5.0.0",
    syntax:
      "key group consumer min-idle-time id [id ...] [IDLE ms] [TIME unix-time-milliseconds] " +
      "[RETRYCOUNT count] [FORCE] [JUSTID] [LASTID id]",
    keys: [keyAt(1, "RW update")],
    run: claimNamed,
  },
  {
    ...CLAIM,
    name: "XAUTOCLAIM",
    summary:
      "Scan a group's pending entries from an id, and claim those that have been idle too long.",
    since: "6.2.0",
    syntax: "key group consumer min-idle-time start [COUNT count] [JUSTID]",
    keys: [keyAt(1, "RW delete")],
    run: claimByScan,
  },
];

function claimNamed(client: Client, argv: Argv): Reply {
  const access = GroupAccess.open(client, argv[1], client.db.lookupRead(argv[1]), argv[2]);
  const { group, stream } = access;
  const claim = beginClaim(client, argv, "XCLAIM");
  const ids: StreamId[] = [];
  for (const argument of argv.slice(FIRST_ID_INDEX)) {
    const id = tryParseId(argument);
    if (!id) break;
    ids.push(id);
  }
  const { force, lastId } = readClaimOptions(argv.slice(FIRST_ID_INDEX + ids.length), claim);
  const mayTake = (pending: Pending | undefined): boolean =>
    pending ? isIdle(client, pending, claim) : force;
  const budget = new ReplyBudget(client.server);
  const entries = ids.map((id) => {
    const entry = stream.log.find(id);
    if (entry && !claim.justId && mayTake(group.findPending(id))) budget.add(entry);
    return entry;
  });
  const cursorMoves = compareIds(lastId, group.lastId) > 0;
  if (cursorMoves) group.lastId = lastId;

  const dirtyBefore = client.server.dirty;
  const claimed: Reply[] = [];
  for (const [index, id] of ids.entries()) {
    const idText = argv[FIRST_ID_INDEX + index];
    const pending = group.findPending(id);
    const entry = entries[index];
    if (!entry) {
      if (pending) forget(access, pending, idText);
    } else if (mayTake(pending)) {
      claimed.push(take(access, entry, pending?.deliveryCount ?? 1, claim, idText));
    }
  }
  // Any logged claim has carried the cursor with it.
  if (cursorMoves && client.server.dirty === dirtyBefore) {
    access.logCursor();
    client.server.dirty++;
  }
  client.propagateAs = NOT_PROPAGATED;
  return claimed;
}

function readClaimOptions(options: Argv, claim: Claim): { force: boolean; lastId: StreamId } {
  const now = claim.deliveryTime;
  let force = false;
  let lastId = MIN_ID;
  let time = now;
  for (let at = 0; at < options.length; at++) {
    const word = upperCase(options[at]);
    const valued = at + 1 < options.length;
    const error = `ERR Invalid ${word} option argument for XCLAIM`;
    if (word === "FORCE") force = true;
    else if (word === "JUSTID") claim.justId = true;
    else if (word === "IDLE" && valued) time = now - integer(options[++at], error);
    else if (word === "TIME" && valued) time = integer(options[++at], error);
    else if (word === "RETRYCOUNT" && valued) claim.retryCount = int64(options[++at], error);
    else if (word === "LASTID" && valued) lastId = parseId(options[++at]);
    else throw new CommandError(`ERR Unrecognized XCLAIM option '${asCString(options[at])}'`);
  }
  // The caller's clock may be off, which is no reason to fail.
  if (time >= 0 && time < now) claim.deliveryTime = time;
  return { force, lastId };
}

function claimByScan(client: Client, argv: Argv): Reply {
  const value = client.db.lookupRead(argv[1]);
  const claim = beginClaim(client, argv, "XAUTOCLAIM");
  const start = parseStart(argv[FIRST_ID_INDEX]);
  let count = DEFAULT_COUNT;
  for (let at = FIRST_ID_INDEX + 1; at < argv.length; at++) {
    const word = upperCase(argv[at]);
    if (word === "JUSTID") claim.justId = true;
    else if (word !== "COUNT" || ++at === argv.length) throw syntaxError();
    else count = integerBetween(argv[at], 1, GREATEST_COUNT, "ERR COUNT must be > 0");
  }
  const access = GroupAccess.open(client, argv[1], value, argv[2]);

  const budget = new ReplyBudget(client.server);
  const due: PendingEntry[] = [];
  let attempts = count * ATTEMPTS_PER_CLAIM;
  let leaf = access.group.pending.ceiling(encodeId(start));
  for (; leaf && attempts-- > 0 && due.length < count; leaf = leaf.next) {
    const pending = leaf.item;
    const entry = access.stream.log.find(pending.id);
    if (entry && !isIdle(client, pending, claim)) continue;
    if (entry && !claim.justId) budget.add(entry);
    due.push({ pending, entry });
  }

  const claimed: Reply[] = [];
  const vanished: Reply[] = [];
  for (const { pending, entry } of due) {
    if (entry) {
      claimed.push(take(access, entry, pending.deliveryCount, claim));
    } else {
      forget(access, pending);
      vanished.push(formatId(pending.id));
    }
  }
  client.propagateAs = NOT_PROPAGATED;
  return [formatId(leaf?.item.id ?? MIN_ID), claimed, vanished];
}

function beginClaim({ server }: Client, argv: Argv, command: string): Claim {
  const minIdle = integer(argv[4], `ERR Invalid min-idle-time argument for ${command}`);
  return { consumer: argv[3], minIdle, deliveryTime: server.nowMs, retryCount: -1, justId: false };
}

function isIdle({ server }: Client, { deliveryTime }: Pending, { minIdle }: Claim): boolean {
  return minIdle <= 0 || server.nowMs - deliveryTime >= minIdle;
}

/** With JUSTID the entry itself is not sent, so that does not count as a delivery. */
function take(
  access: GroupAccess,
  entry: StreamEntry,
  deliveries: Int64,
  { consumer: name, deliveryTime, retryCount, justId }: Claim,
  idText?: Bytes,
): Reply {
  const counted = justId ? deliveries : increment(deliveries);
  const deliveryCount = retryCount >= 0 ? retryCount : counted;
  const consumer = access.consumer(name);
  access.assign({ id: entry.id, consumer, deliveryTime, deliveryCount }, idText);
  access.client.server.dirty++;
  return justId ? formatId(entry.id) : entryReply(entry);
}

/** Drops a pending entry that has left the stream. Replaying the claim will drop it likewise. */
function forget(access: GroupAccess, pending: Pending, idText?: Bytes): void {
  access.logClaim(pending, idText);
  access.group.acknowledge(pending.id);
  access.client.server.dirty++;
}
