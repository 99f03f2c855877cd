import { type Bytes, toText } from "../common/bytes";
import { formatDouble } from "../common/numbers";
import { twoByTwo } from "../common/resp/encode";
import { isArrayReply, type Protocol, type Reply } from "../common/resp/reply";
import { RedisError, type RedisReply } from "./api";

/** What a client library would make of the reply's bytes, without the bytes ever being written. */
export function presentReply<Bulk>(
  value: Reply,
  protocol: Protocol,
  presentBulk: (bytes: Bytes) => Bulk,
): RedisReply<Bulk> {
  if (typeof value === "string") return presentBulk(value);
  if (typeof value !== "object" || value === null) return value;
  if (isArrayReply(value)) return presentItems(value, protocol, presentBulk);
  switch (value.kind) {
    case "status":
      return toText(value.text);
    case "error":
      return new RedisError(toText(value.text));
    case "verbatim":
      return presentBulk(value.text);
    case "nullArray":
      return null;
    case "bigNumber":
      return protocol === 2 ? presentBulk(value.text) : BigInt(value.text);
    case "double":
      return protocol === 2 ? presentBulk(value.text ?? formatDouble(value.value)) : value.value;
    case "boolean":
      return protocol === 2 ? Number(value.value) : value.value;
    default: {
      const items = presentItems(value.items, protocol, presentBulk);
      if (protocol === 2) return items;
      if (value.kind === "map") return new Map(twoByTwo(items));
      return value.kind === "pairs" ? twoByTwo(items) : items;
    }
  }
}

function presentItems<Bulk>(
  items: readonly Reply[],
  protocol: Protocol,
  presentBulk: (bytes: Bytes) => Bulk,
): RedisReply<Bulk>[] {
  return items.map((item) => presentReply(item, protocol, presentBulk));
}
