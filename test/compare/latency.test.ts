import { expect } from "vitest";
import type { Reply } from "../../src/common/resp/reply";
import { MICROSECOND } from "../../src/common/time";
import { drawSpikes } from "../../src/engine/commands/server/latency-graph";
import { LatencyHistogram } from "../../src/engine/server/latency-histogram";
import { compareCommands, compareTest, masked, shapeOnly } from "../support/compare";

/** Which commands have a histogram, and with how many calls. */
const callsIn = (command: string) =>
  masked(command, (value) =>
    [
      ...JSON.stringify(value).matchAll(
        /"([a-z|]+)",[^"]*(?:"kind":"map","items":\[)?"calls",(\d+)/g,
      ),
    ]
      .map(([, name, calls]) => `${name} ${calls}`)
      .sort(),
  );

compareCommands("LATENCY's arguments, and which calls its histograms count", [
  ...["", "LATEST", "HISTORY x", "GRAPH x", "RESET", "RESET a b", "HISTORY", "x"].map(
    (tail) => `LATENCY ${tail}`,
  ),
  ...["CONFIG RESETSTAT", "SET k v", "SET k w", "INCR k", "GET", "CLIENT ID", "CLIENT GETNAME"],
  ...["MULTI", "GET k", "EXEC"],
  ...["", "set nosuch SET", "client", "client|id", "del"].map((names) =>
    callsIn(`LATENCY HISTOGRAM ${names}`),
  ),
  ...["CONFIG SET latency-tracking no", "SET k v", callsIn("LATENCY HISTOGRAM set")],
  "INFO latencystats",
]);

compareTest("the slow log and the histograms count a wait that is answered", async (pair) => {
  const [waiter, admin] = [await pair.connect(), await pair.connect()];
  const [id] = await waiter.run(["CLIENT ID", "CONFIG SET slowlog-log-slower-than 0"]);
  const pops = masked("SLOWLOG GET -1", (value) =>
    (value as Reply[][]).map((entry) => String(entry[3])).filter((line) => line.startsWith("BL")),
  );
  for (const ending of ["RPUSH q job", `CLIENT UNBLOCK ${id}`, `CLIENT UNBLOCK ${id} ERROR`]) {
    await waiter.run(["BLPOP q 0"]);
    await admin.run([ending, pops, callsIn("LATENCY HISTOGRAM blpop")]);
  }
});

compareTest("a spike is recorded, drawn and reset", async (pair) => {
  const client = await pair.connect();
  await client.run(["CONFIG SET latency-monitor-threshold 200", "DEBUG SLEEP 0.25"]);
  await client.run([shapeOnly("LATENCY HISTORY command")]);
  const { real } = await client.ask("LATENCY GRAPH command");
  const [, ms, age] = /high (\d+) ms[^]*\n(\d+)\ns\n$/.exec(String(real)) ?? [];
  const spikes = [{ unixSeconds: 0, ms: Number(ms) }];
  expect(drawSpikes({ event: "command", spikes, worstMs: Number(ms) }, Number(age))).toBe(real);
  expect(await client.run(["LATENCY RESET COMMAND nosuch"])).toEqual([1]);
});

compareTest("a histogram has Redis's slots", async (pair) => {
  const client = await pair.connect();
  await client.run([
    "CONFIG SET slowlog-log-slower-than 0 latency-tracking-info-percentiles '0 30 50 99 100'",
  ]);
  const sleeps = [0, 0, 1, 2, 3, 5, 9, 17, 40];
  await client.run(sleeps.map((ms) => `DEBUG SLEEP ${ms / 1000}`));
  // Redis's slow log has the very durations that its histogram was given.
  const histogram = new LatencyHistogram();
  const entries = (await client.ask("SLOWLOG GET -1")).real as [0, 0, number, string[]][];
  for (const [, , micros, [name]] of entries) {
    if (name === "DEBUG") histogram.record(micros * MICROSECOND);
  }
  const steps = histogram
    .cumulative()
    .flatMap(({ bound, calls }) => [Math.floor(bound / 1000), calls]);
  expect((await client.ask("LATENCY HISTOGRAM debug")).real).toEqual([
    "debug",
    ["calls", sleeps.length, "histogram_usec", steps],
  ]);
  const percentiles = [0, 30, 50, 99, 100].map(
    (percent) => `p${percent}=${(histogram.percentile(percent) / 1000).toFixed(3)}`,
  );
  expect((await client.ask("INFO latencystats")).real).toContain(`debug:${percentiles.join(",")}`);
});
