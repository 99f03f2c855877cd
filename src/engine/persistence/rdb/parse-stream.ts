import type { Bytes } from "../../../common/bytes";
import type { Int64 } from "../../../common/numbers";
import {
  decodeId,
  difference,
  formatId,
  ID_BYTES,
  type StreamId,
} from "../../structures/stream-id";
import { RdbType } from "./format";
import type { RdbInput } from "./input";

export interface ParsedStream {
  readonly type: "stream";
  readonly nodes: readonly { readonly key: Bytes; readonly listpack: Uint8Array }[];
  readonly length: Int64;
  readonly lastId: StreamId;
  /** Absent before Redis 7.0. */
  readonly history: StreamHistory | undefined;
  readonly groups: readonly ParsedGroup[];
}

interface StreamHistory {
  readonly firstId: StreamId;
  readonly maxDeletedId: StreamId;
  readonly entriesAdded: Int64;
}

export interface ParsedGroup {
  readonly name: Bytes;
  readonly lastId: StreamId;
  /** Absent before Redis 7.0. */
  readonly entriesRead: Int64 | undefined;
  readonly deliveries: readonly { id: StreamId; time: Int64; count: Int64 }[];
  readonly consumers: readonly { name: Bytes; seenTime: Int64; pending: StreamId[] }[];
}

export function parseStream(input: RdbInput, type: RdbType): ParsedStream {
  return {
    type: "stream",
    nodes: input.repeat(() => ({
      key: input.string("node-key"),
      listpack: input.block("listpack"),
    })),
    length: counter(input),
    lastId: id(input),
    history:
      type === RdbType.Stream1
        ? undefined
        : { firstId: id(input), maxDeletedId: id(input), entriesAdded: counter(input) },
    groups: input.repeat(() => group(input, type)),
  };
}

function group(input: RdbInput, type: RdbType): ParsedGroup {
  return {
    name: input.string("group"),
    lastId: id(input),
    entriesRead: type === RdbType.Stream1 ? undefined : counter(input),
    deliveries: input.repeat(() => ({
      id: fixedId(input),
      time: input.time("time"),
      count: counter(input),
    })),
    consumers: input.repeat(() => {
      const [name, seenTime] = [input.string("consumer"), input.time("time")];
      // Redis 7.2 also notes when a consumer last got an entry. Nothing in 7.0 shows that.
      if (type === RdbType.Stream3) input.time("time");
      return { name, seenTime, pending: input.repeat(() => fixedId(input)) };
    }),
  };
}

/** Saved unsigned, but read as signed: -1 stands for an unknown count. */
function counter(input: RdbInput): Int64 {
  return input.labelled("stream-counter", difference(input.unsigned(), 0));
}

function id(input: RdbInput): StreamId {
  return labelled(input, { ms: input.unsigned(), seq: input.unsigned() });
}

function fixedId(input: RdbInput): StreamId {
  return labelled(input, decodeId(input.fixed(ID_BYTES)));
}

function labelled(input: RdbInput, id: StreamId): StreamId {
  input.label("stream-id", formatId(id));
  return id;
}
