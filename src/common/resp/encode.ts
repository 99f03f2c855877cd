import type { Bytes } from "../bytes";
import { formatDouble } from "../numbers";
import { isArrayReply, type Protocol, type Reply, type TaggedReply } from "./reply";

/** Most strings are short, and each join that is saved is an object that is never made. */
const BULK_HEADS = Array.from({ length: 256 }, (_, length) => `$${length}\r\n`);
const ENDS_AND_BULK_HEADS = BULK_HEADS.map((head) => ["\r\n", head].join(""));

/** A request is an array of bulk strings. */
export function encodeCommand(argv: readonly Bytes[]): Bytes {
  return encodeReply(argv, 2);
}

export function encodeReply(value: Reply, protocol: Protocol): Bytes {
  if (typeof value === "string") return encodeBulk(value);
  if (typeof value !== "object") return `:${value}\r\n`;
  if (value === null) return protocol === 2 ? "$-1\r\n" : "_\r\n";
  if (isArrayReply(value)) return encodeItems(`*${value.length}\r\n`, value, protocol);
  return protocol === 2 ? encodeForResp2(value) : encodeForResp3(value);
}

function encodeBulk(bytes: Bytes): Bytes {
  const { length } = bytes;
  return (length < BULK_HEADS.length ? BULK_HEADS[length] : `$${length}\r\n`) + bytes + "\r\n";
}

function encodeItems(header: Bytes, items: readonly Reply[], protocol: Protocol): Bytes {
  let encoded = header;
  // A short string's line ending is left to be written with whatever follows it.
  let isOpen = false;
  for (const item of items) {
    if (typeof item === "string" && item.length < BULK_HEADS.length) {
      encoded += (isOpen ? ENDS_AND_BULK_HEADS : BULK_HEADS)[item.length] + item;
      isOpen = true;
    } else {
      encoded += (isOpen ? "\r\n" : "") + encodeReply(item, protocol);
      isOpen = false;
    }
  }
  return isOpen ? encoded + "\r\n" : encoded;
}

function encodeForResp2(value: TaggedReply): Bytes {
  switch (value.kind) {
    case "status":
      return `+${value.text}\r\n`;
    case "error":
      return `-${value.text}\r\n`;
    case "verbatim":
    case "bigNumber":
      return encodeBulk(value.text);
    case "double":
      return encodeBulk(value.text ?? formatDouble(value.value));
    case "boolean":
      return value.value ? ":1\r\n" : ":0\r\n";
    case "nullArray":
      return "*-1\r\n";
    case "sequence":
      return encodeItems("", value.items, 2);
    case "attribute":
      return "";
    default:
      return encodeReply(value.items, 2);
  }
}

function encodeForResp3(value: TaggedReply): Bytes {
  switch (value.kind) {
    case "status":
    case "error":
      return encodeForResp2(value);
    case "verbatim":
      return `=${value.text.length + 4}\r\n${value.format ?? "txt"}:${value.text}\r\n`;
    case "bigNumber":
      return `(${value.text}\r\n`;
    case "double":
      return `,${value.text ?? formatDouble(value.value)}\r\n`;
    case "boolean":
      return value.value ? "#t\r\n" : "#f\r\n";
    case "nullArray":
      return "_\r\n";
    case "map":
      return encodeItems(`%${value.items.length / 2}\r\n`, value.items, 3);
    case "attribute":
      return encodeItems(`|${value.items.length / 2}\r\n`, value.items, 3);
    case "set":
      return encodeItems(`~${value.items.length}\r\n`, value.items, 3);
    case "push":
      return encodeItems(`>${value.items.length}\r\n`, value.items, 3);
    case "sequence":
      return encodeItems("", value.items, 3);
    case "pairs":
      return encodeReply(twoByTwo(value.items), 3);
  }
}

export function twoByTwo<Item>(items: readonly Item[]): [Item, Item][] {
  return Array.from({ length: items.length / 2 }, (_, i) => [items[2 * i], items[2 * i + 1]]);
}
