import { matchesGlob } from "../../../common/glob";
import type { Reply } from "../../../common/resp/reply";
import type { Subscriptions } from "../../server/pubsub";
import type { Argv, CommandDefinition } from "../definition";
import { container, helpSubcommand, subcommandSyntaxError } from "../help";

const FLAGS = ["pubsub", "loading", "stale"] as const;

export const introspectionCommands: readonly CommandDefinition[] = [
  container("PUBSUB", "2.8.0", "Look at channels and their subscribers."),
  {
    name: "PUBSUB CHANNELS",
    summary: "List the channels that have a subscriber.",
    since: "2.8.0",
    syntax: "[pattern]",
    arity: -2,
    flags: FLAGS,
    run: ({ server }, argv) => listChannels(server.pubsub.channels, argv),
  },
  {
    name: "PUBSUB NUMSUB",
    summary: "Count each channel's subscribers, leaving out those who listen by pattern.",
    since: "2.8.0",
    syntax: "[channel [channel ...]]",
    arity: -2,
    flags: FLAGS,
    run: ({ server }, argv) => countSubscribers(server.pubsub.channels, argv),
  },
  {
    name: "PUBSUB NUMPAT",
    summary: "Count the distinct patterns in use.",
    since: "2.8.0",
    syntax: "",
    arity: 2,
    flags: FLAGS,
    run: ({ server }) => server.pubsub.patterns.byName.size,
  },
  {
    name: "PUBSUB SHARDCHANNELS",
    summary: "List the shard channels that have a subscriber.",
    since: "7.0.0",
    syntax: "[pattern]",
    arity: -2,
    flags: FLAGS,
    run: ({ server }, argv) => listChannels(server.pubsub.shardChannels, argv),
  },
  {
    name: "PUBSUB SHARDNUMSUB",
    summary: "Count each shard channel's subscribers.",
    since: "7.0.0",
    syntax: "[shardchannel [shardchannel ...]]",
    arity: -2,
    flags: FLAGS,
    run: ({ server }, argv) => countSubscribers(server.pubsub.shardChannels, argv),
  },
  helpSubcommand("PUBSUB", "6.2.0"),
];

function listChannels({ byName }: Subscriptions, argv: Argv): Reply {
  if (argv.length > 3) throw subcommandSyntaxError(argv);
  return [...byName.keys()].filter((name) => argv.length === 2 || matchesGlob(argv[2], name));
}

function countSubscribers({ byName }: Subscriptions, argv: Argv): Reply {
  return argv.slice(2).flatMap((name) => [name, byName.get(name)?.size ?? 0]);
}
