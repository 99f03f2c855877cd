import type { Client } from "../../server/client";
import { CorruptHyperLogLog, HyperLogLog } from "../../values/hyperloglog";
import type { StringValue } from "../../values/string";
import type { Argv, Outcome } from "../definition";
import { CommandError } from "../errors";

type Run = (client: Client, argv: Argv) => Outcome;

export function openHyperLogLog({ server }: Client, value: StringValue): HyperLogLog {
  if (HyperLogLog.recognises(value)) return new HyperLogLog(value, server.environment.meter);
  throw new CommandError("WRONGTYPE Key is not a valid HyperLogLog string value.");
}

/** Any string command can damage the runs, and that shows only when they are walked. */
export function reportingCorruption(run: Run): Run {
  return (client, argv) => {
    try {
      return run(client, argv);
    } catch (thrown) {
      if (!(thrown instanceof CorruptHyperLogLog)) throw thrown;
      throw new CommandError("INVALIDOBJ Corrupted HLL object detected");
    }
  };
}
