import type { Bytes } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import type { SubscriptionKind } from "../../server/pubsub";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { keyAt, keysFrom } from "../key-specs";

const SUBSCRIBING = {
  flags: ["pubsub", "noscript", "loading", "stale"],
  whileSubscribed: true,
} as const;
const PUBLISHING = {
  arity: 3,
  flags: ["pubsub", "loading", "stale", "fast", "may_replicate"],
} as const;

export const messagingCommands: readonly CommandDefinition[] = [
  {
    ...SUBSCRIBING,
    name: "SUBSCRIBE",
    summary: "Receive the messages published on these channels from now on.",
    since: "2.0.0",
    syntax: "channel [channel ...]",
    arity: -2,
    run: (client, argv) => subscribe(client, argv, "channels", "subscribe"),
  },
  {
    ...SUBSCRIBING,
    name: "UNSUBSCRIBE",
    summary: "Leave these channels, or all of them.",
    since: "2.0.0",
    syntax: "[channel [channel ...]]",
    arity: -1,
    run: (client, argv) => unsubscribe(client, argv, "channels", "unsubscribe"),
  },
  {
    ...SUBSCRIBING,
    name: "PSUBSCRIBE",
    summary: "Receive the messages of every channel whose name matches a pattern.",
    since: "2.0.0",
    syntax: "pattern [pattern ...]",
    arity: -2,
    run: (client, argv) => subscribe(client, argv, "patterns", "psubscribe"),
  },
  {
    ...SUBSCRIBING,
    name: "PUNSUBSCRIBE",
    summary: "Give up these patterns, or all of them.",
    since: "2.0.0",
    syntax: "[pattern [pattern ...]]",
    arity: -1,
    run: (client, argv) => unsubscribe(client, argv, "patterns", "punsubscribe"),
  },
  {
    ...SUBSCRIBING,
    name: "SSUBSCRIBE",
    summary: "Receive the messages of shard channels, which a cluster keeps within one shard.",
    since: "7.0.0",
    syntax: "shardchannel [shardchannel ...]",
    arity: -2,
    keys: [keysFrom(1, "not_key")],
    run(client, argv) {
      if (client.mayBlock) return subscribe(client, argv, "shardChannels", "ssubscribe");
      throw new CommandError("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client");
    },
  },
  {
    ...SUBSCRIBING,
    name: "SUNSUBSCRIBE",
    summary: "Leave these shard channels, or all of them.",
    since: "7.0.0",
    syntax: "[shardchannel [shardchannel ...]]",
    arity: -1,
    keys: [keysFrom(1, "not_key")],
    run: (client, argv) => unsubscribe(client, argv, "shardChannels", "sunsubscribe"),
  },
  {
    ...PUBLISHING,
    name: "PUBLISH",
    summary: "Hand a message to whoever listens on a channel now, and count them.",
    since: "2.0.0",
    syntax: "channel message",
    run(client, argv) {
      // No data changes, but a replica has subscribers of its own.
      client.propagateAs = argv;
      return client.server.pubsub.publish(argv[1], argv[2]);
    },
  },
  {
    ...PUBLISHING,
    name: "SPUBLISH",
    summary: "Hand a message to whoever listens on a shard channel now, and count them.",
    since: "7.0.0",
    syntax: "shardchannel message",
    keys: [keyAt(1, "not_key")],
    run(client, argv) {
      client.propagateAs = argv;
      return client.server.pubsub.publishToShard(argv[1], argv[2]);
    },
  },
];

function subscribe(client: Client, argv: Argv, kind: SubscriptionKind, word: string): Reply {
  const confirmations = argv.slice(1).map((name) => {
    client.server.pubsub[kind].add(client, name);
    return confirm(client, kind, word, name);
  });
  return oneAfterAnother(confirmations);
}

function unsubscribe(client: Client, argv: Argv, kind: SubscriptionKind, word: string): Reply {
  const subscriptions = client.server.pubsub[kind];
  const names = argv.length > 1 ? argv.slice(1) : [...subscriptions.of(client)];
  if (names.length === 0) return confirm(client, kind, word, null);
  const confirmations = names.map((name) => {
    subscriptions.remove(client, name);
    return confirm(client, kind, word, name);
  });
  return oneAfterAnother(confirmations);
}

/** Channels and patterns are counted together, and shard channels apart. */
function confirm(client: Client, kind: SubscriptionKind, word: string, name: Bytes | null): Reply {
  const sharded = client.server.pubsub.shardChannels.of(client).size;
  const count = kind === "shardChannels" ? sharded : client.subscriptions - sharded;
  return reply.push([word, name, count]);
}

function oneAfterAnother(replies: readonly Reply[]): Reply {
  return replies.length === 1 ? replies[0] : reply.sequence(replies);
}
