import type { Bytes } from "../../../common/bytes";
import type { Database } from "../../keyspace/database";
import { admitData } from "../../server/data-limits";
import type { Server } from "../../server/server";
import { StringValue } from "../../values/string";
import { StringBuffer } from "../../values/string-buffer";
import { Work } from "../../work";
import { enforceLimit } from "../errors";

/** Redis's own limit. A log may date from when it was higher. */
export function longestString({ config, loading }: Server): number {
  return loading ? Infinity : config["proto-max-bulk-len"];
}

/** Refuses a string that would take the lab past its limits. */
export function admitString(server: Server, length: number, growth: number): void {
  enforceLimit(server.limits, "valueBytes", length);
  admitData(server, growth);
}

/** Opens a string for editing, after creating it or padding it with zeros up to `length`. */
export function extendString(
  db: Database,
  key: Bytes,
  stored: StringValue | undefined,
  length: number,
): StringBuffer {
  const { server } = db;
  const growth = length - (stored?.length ?? 0);
  if (stored)
    server.environment.probe?.(stored, {
      kind: "stringEdit",
      encoding: stored.encoding,
      sds: stored.sds,
    });
  if (stored && growth <= 0) return stored.edit();
  admitString(server, length, growth);
  const value = stored ?? db.add(key, new StringValue(new StringBuffer(length)));
  const buffer = value.edit();
  const allocatedBefore = buffer.allocatedBytes;
  buffer.resize(length);
  server.memory.mayChange(value);
  // Outgrowing its block costs the string a move to a larger one.
  const moved = buffer.allocatedBytes !== allocatedBefore;
  if (moved) server.environment.meter.charge(Work.Allocation);
  server.environment.meter.charge(Work.CopiedByte, moved ? length : growth);
  return buffer;
}
