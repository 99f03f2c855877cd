import type { LatencyEvent, SpikeSeries } from "../../server/latency";
import type { Server } from "../../server/server";

/** The events that a piece of advice answers, and the advice if it applies to this server. */
type Remedy = readonly [events: RegExp, advice: (server: Server) => string | false];

const REMEDIES: readonly Remedy[] = [
  [/^command/, slowlogAdvice],
  [
    /^fast-command/,
    () => "Even cheap commands stalled: look for huge values, or other work on the same core.",
  ],
  [
    /^command$|-del$/,
    () => "Freeing a large value blocks everyone. Use UNLINK and the lazyfree-* settings.",
  ],
  [
    /^expire-cycle/,
    () => "Many keys died together. Add jitter to their TTLs, or raise hz for shorter cycles.",
  ],
  [
    /^eviction-(cycle|lazyfree)/,
    () => "Much was evicted at once. Lower maxmemory in small steps, and avoid huge writes.",
  ],
  [/^fork/, () => "A fork copies the page table, so it slows as memory grows. Save less often."],
  [
    /^aof-fsync-always/,
    ({ config }) =>
      config.appendfsync === "always" &&
      "Every reply waits for the disk. appendfsync everysec risks a second of writes instead.",
  ],
  [
    /^aof-write-active-child/,
    () => "A save competes with the AOF for the disk. See no-appendfsync-on-rewrite.",
  ],
  [/^aof-(write|rename)|^rdb/, () => "The disk is slow or busy. Give Redis a fast, local one."],
];

/** Redis: createLatencyReport, latency.c. */
export function diagnoseLatency(server: Server): string {
  const threshold = server.config["latency-monitor-threshold"];
  const series = [...server.latency.series.values()];
  if (series.length === 0) {
    return threshold === 0
      ? "The latency monitor is off. CONFIG SET latency-monitor-threshold 10 makes it record " +
          "whatever holds up the server for 10 ms or more.\n"
      : `Nothing has held up the server for ${threshold} ms or more.\n`;
  }
  const events: LatencyEvent[] = series.map(({ event }) => event);
  const advice = REMEDIES.filter(([answers]) => events.some((event) => answers.test(event)))
    .map(([, advise]) => advise(server))
    .filter(Boolean);
  const lines = [
    "These events have held up the server:\n",
    ...series.map((one, at) => `${at + 1}. ${summarise(one, server.unixSeconds)}`),
    ...(advice.length > 0 ? ["\nWhat to try:\n", ...advice.map((text) => `- ${text}`)] : []),
  ];
  return `${lines.join("\n")}\n`;
}

function summarise({ event, spikes, worstMs }: SpikeSeries, now: number): string {
  const mean = (values: number[]): number =>
    Math.floor(values.reduce((sum, value) => sum + value) / values.length);
  const average = mean(spikes.map(({ ms }) => ms));
  const deviation = mean(spikes.map(({ ms }) => Math.abs(ms - average)));
  const seconds = Math.max(1, now - spikes[0].unixSeconds);
  const count = spikes.length === 1 ? "1 spike" : `${spikes.length} spikes`;
  return `${event}: ${count} in ${seconds} s, of ${average} ms give or take ${deviation}. The worst ever took ${worstMs} ms.`;
}

function slowlogAdvice({ config }: Server): string {
  const micros = config["latency-monitor-threshold"] * 1000;
  const slowerThan = config["slowlog-log-slower-than"];
  return slowerThan < 0 || (micros > 0 && slowerThan > micros)
    ? `The slow log can miss these commands: CONFIG SET slowlog-log-slower-than ${micros || 10_000}.`
    : "SLOWLOG GET names the slow commands. Prefer SCAN and small ranges to O(N) calls.";
}
