import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos } from "../../common/time";
import type { RedisProcess } from "../../sim/process";

const FIELDS_READ = 8;
const BYTES_READ = 40;

export interface LockKey {
  readonly type: string;
  /** A hash's fields with their values, or a string's value alone. */
  readonly entries: readonly { readonly name: Bytes; readonly value?: Bytes }[];
  /** Infinity if it never expires. */
  readonly deadline: Nanos;
}

/** A key as Redis has it now. Looking costs nothing and expires nothing. */
export function peekKey({ server, sim }: RedisProcess, name: Bytes): LockKey | undefined {
  const { values, deadlines } = server.databases[0];
  const value = server.running ? values.peek(name)?.value : undefined;
  const deadlineMs = Number(deadlines.peek(name)?.value ?? Infinity);
  if (!value || sim.wallMs > deadlineMs) return undefined;
  const entries = value
    .elements(0, value.type === "string" ? BYTES_READ : FIELDS_READ)
    .map(({ bytes, detail }) => ({
      name: bytes.slice(0, BYTES_READ),
      value: detail?.slice(0, BYTES_READ),
    }));
  return { type: value.type, entries, deadline: (deadlineMs - sim.epochMs) * MILLISECOND };
}

/** How many holds the key gives to the process with this id. */
export function holdsOf(key: LockKey | undefined, id: Bytes): number {
  const entry = key?.entries.find(({ name }) => name.startsWith(id));
  return entry ? Number(entry.value ?? 1) : 0;
}
