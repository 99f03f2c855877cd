import { type Reply, reply } from "../../common/resp/reply";

/** Named fields as a map reply, without those that are undefined. */
export function record(fields: Readonly<Record<string, Reply | undefined>>): Reply {
  const items: Reply[] = [];
  for (const name in fields) if (fields[name] !== undefined) items.push(name, fields[name]);
  return reply.map(items);
}
