// Bitmaps, HyperLogLogs and geo sets come back from the files of either server.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MemoryDisk } from "../../src/engine/persistence/memory-disk";
import { compareTest, Dice, type Step } from "../support/compare";
import { load } from "../support/rdb-files";
import { toArgv } from "../support/steps";
import { stillServer } from "../support/still-server";
import { bitmapSteps } from "./bitmap-steps";
import { geoSteps } from "./geo-steps";
import { hyperLogLogSteps } from "./hyperloglog-steps";

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 4) }, (_, seed) => seed);
const CONFIG = { appendonly: true, "enable-debug-command": "yes" } as const;

/** A replay under another hll-sparse-max-bytes gives other bytes, in Redis too, so that stays. */
function anyCommands(dice: Dice, count: number) {
  const makers = [bitmapSteps, geoSteps, () => hyperLogLogSteps(dice, { damage: true })];
  const argvOf = (step: Step) =>
    toArgv(typeof step === "object" && "agree" in step ? step.command : step);
  return dice
    .many(count, count, () => dice.pick(makers)(dice))
    .flat()
    .map(argvOf)
    .filter(([name]) => name !== "CONFIG" && name !== "GET");
}

test.each(SEEDS)("replay, both rewrites and RDB give back the data (seed %i)", (seed) => {
  const dice = new Dice(seed);
  const { server, run, wait } = stillServer({ seed, config: CONFIG });
  server.start();
  for (const preamble of ["yes", "no", "yes", "no"]) {
    anyCommands(dice, 200).forEach(run);
    const digest = run("DEBUG DIGEST");
    const expectBack = (reload: string) =>
      expect([run(reload), run("DEBUG DIGEST")], reload).toEqual(["OK", digest]);
    expectBack("DEBUG LOADAOF");
    run(["CONFIG", "SET", "aof-use-rdb-preamble", preamble]);
    expect(run("BGREWRITEAOF")).toContain("started");
    wait(200);
    while (server.loop.step());
    expect(server.persistence.fork).toBeUndefined();
    expectBack("DEBUG LOADAOF");
    expectBack("DEBUG RELOAD");
  }
});

compareTest(
  "real Redis's AOF and RDB load",
  async (pair) => {
    const link = await pair.connect();
    // Stored distances may differ in their last bits, so only real Redis runs the commands.
    const real = async (command: string | string[]) => (await link.ask("PING", command)).real;
    for (const command of anyCommands(new Dice(7), 250)) await real(command);
    await real("DEBUG LOADAOF");
    await real("SAVE");
    const digest = await real("DEBUG DIGEST");
    const [, folder] = (await real("CONFIG GET dir")) as string[];

    const disk = new MemoryDisk();
    for (const name of readdirSync(join(folder, "appendonlydir"))) {
      disk.create(`appendonlydir/${name}`);
      disk.append(`appendonlydir/${name}`, readFileSync(join(folder, "appendonlydir", name)));
    }
    const fromAof = stillServer({ config: CONFIG, disk });
    expect(fromAof.server.start()).toBeUndefined();
    const fromRdb = load(readFileSync(join(folder, "dump.rdb")), { config: CONFIG });
    for (const { run } of [fromAof, fromRdb]) {
      expect(run("DBSIZE")).toBeGreaterThan(3);
      expect(digest).toMatchObject({ text: run("DEBUG DIGEST") });
    }
  },
  { config: { appendonly: "yes" } },
);
