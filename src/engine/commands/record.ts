import { type Reply, reply } from "../../common/resp/reply";

/** Named fields as a map reply, without those that are undefined. */
export function record(fields: Readonly<Record<string, Reply | undefined>>): Reply {
  return reply.map(
    Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [name, value])),
  );
}
