import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { load, refusal, save } from "../../../../test/support/rdb-files";
import { hasSamples, listSamples, samplePath } from "../../../../test/support/samples";
import { annotateRdb } from "./annotate";

/** Later than the one deadline in the samples, as it was when their digests were taken. */
const nowMs = Date.UTC(2025, 0, 1);
const REFUSALS: Record<string, object> = {
  "made-here/field-ttl-7.4.rdb": { kind: "later-feature", key: '"user:7"', redisVersion: "7.4" },
  "rdbtools/redis_40_with_module.rdb": { kind: "module", module: "ReJSON-RL", key: '"foo"' },
  "rdbtools/redis_60_with_module_aux.rdb": { kind: "module", module: "test__rdb" },
};

if (!hasSamples) test.skip("the sample files are absent");

for (const { file, format, keys, digest, expected } of listSamples()) {
  if (!format.startsWith("RDB")) continue;
  test(`${file}: ${expected}`, () => {
    const bytes = readFileSync(samplePath(file));
    if (expected !== "loads") {
      const { problem, message } = refusal(bytes);
      expect(problem).toMatchObject(REFUSALS[file]);
      for (const name of Object.values(REFUSALS[file]).slice(1)) expect(message).toContain(name);
      return;
    }
    const config = { "enable-debug-command": "yes" } as const;
    const { run, result, server } = load(bytes, { config, nowMs });
    expect(result).toMatchObject({ keys, version: Number(format.slice(4)) });
    expect(run("DEBUG DIGEST")).toBe(digest);
    expect(load(save(server), { config, nowMs }).run("DEBUG DIGEST")).toBe(digest);
    expect(annotateRdb(bytes, 0, bytes.length).map(({ kind }) => kind)).not.toContain("unreadable");
  });
}
