import { asCString, lowerCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { MICROSECOND } from "../../../common/time";
import type { Client } from "../../server/client";
import type { LatencyHistogram } from "../../server/latency-histogram";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { container, helpSubcommand } from "../help";
import { record } from "../record";
import { diagnoseLatency } from "./latency-doctor";
import { drawSpikes } from "./latency-graph";

const SHARED = {
  since: "2.8.13",
  flags: ["admin", "noscript", "loading", "stale"],
  tips: ["nondeterministic_output", "request_policy:all_nodes", "response_policy:special"],
} as const;

export const latencyCommands: readonly CommandDefinition[] = [
  container("LATENCY", SHARED.since, "Look at what has held up the main thread."),
  {
    ...SHARED,
    name: "LATENCY LATEST",
    summary: "Give each event's latest spike and its worst, in milliseconds.",
    syntax: "",
    arity: 2,
    run: ({ server }) =>
      [...server.latency.series.values()].map(({ event, spikes, worstMs }) => {
        const { unixSeconds, ms } = spikes[spikes.length - 1];
        return [event, unixSeconds, ms, worstMs];
      }),
  },
  {
    ...SHARED,
    name: "LATENCY HISTORY",
    summary: "List an event's last 160 spikes, at most one for each second.",
    syntax: "event",
    arity: 3,
    run: ({ server }, [, , event]) =>
      server.latency.series.get(event)?.spikes.map(({ unixSeconds, ms }) => [unixSeconds, ms]) ??
      [],
  },
  {
    ...SHARED,
    name: "LATENCY GRAPH",
    summary: "Draw an event's spikes in text.",
    syntax: "event",
    arity: 3,
    run({ server }, [, , event]) {
      const series = server.latency.series.get(event);
      if (series) return reply.verbatim(drawSpikes(series, server.unixSeconds));
      throw new CommandError(`ERR No samples available for event '${asCString(event)}'`);
    },
  },
  {
    ...SHARED,
    name: "LATENCY DOCTOR",
    summary: "Sum up the spikes, and suggest what to do about them.",
    syntax: "",
    arity: 2,
    run: ({ server }) => reply.verbatim(diagnoseLatency(server)),
  },
  {
    ...SHARED,
    name: "LATENCY RESET",
    summary: "Forget the spikes of these events, or of all.",
    syntax: "[event [event ...]]",
    arity: -2,
    tips: ["request_policy:all_nodes", "response_policy:all_succeeded"],
    run({ server: { latency } }, argv) {
      const events = argv.length > 2 ? argv.slice(2).map(lowerCase) : [...latency.series.keys()];
      return events.filter((event) => latency.series.delete(event)).length;
    },
  },
  {
    ...SHARED,
    name: "LATENCY HISTOGRAM",
    summary: "Count each command's calls that took at most 1, 2, 4 and so on microseconds.",
    since: "7.0.0",
    syntax: "[command [command ...]]",
    arity: -2,
    run: histograms,
  },
  helpSubcommand("LATENCY", SHARED.since),
];

function histograms({ server: { commands } }: Client, argv: Argv): Reply {
  const named = argv
    .slice(2)
    .flatMap((name) => commands.withFullName(name) ?? [])
    .flatMap((command) => [command, ...command.subcommands.values()]);
  return reply.map(
    (argv.length > 2 ? named : commands.all()).flatMap(({ name, histogram }) =>
      histogram ? [name, describeHistogram(histogram)] : [],
    ),
  );
}

function describeHistogram(histogram: LatencyHistogram): Reply {
  const steps = histogram.cumulative();
  return record({
    calls: histogram.total,
    histogram_usec: reply.map(
      steps.flatMap(({ bound, calls }) => [Math.floor(bound / MICROSECOND), calls]),
    ),
  });
}
