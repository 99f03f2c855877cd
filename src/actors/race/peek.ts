import { detach, type Bytes } from "../../common/bytes";
import type { RedisProcess } from "../../sim/process";
import type { Reading } from "./race";

const BYTES_SHOWN = 16;
const FIELDS_READ = 8;

/** The start of a string, or one field of a small hash, without the side effects of a lookup. */
export function peekKey({ server, sim }: RedisProcess, key: Bytes, field?: Bytes): Reading {
  const { values, deadlines } = server.databases[0];
  const value = server.running ? values.peek(key)?.value : undefined;
  const deadline = deadlines.peek(key)?.value;
  if (!value || (deadline !== undefined && deadline < sim.wallMs)) return { value: null };
  const held =
    value.type === "string"
      ? value.elements(0, BYTES_SHOWN).at(0)?.bytes
      : value.elements(0, FIELDS_READ).find(({ bytes }) => bytes === field)?.detail;
  const shown = detach((held ?? `(${value.type})`).slice(0, BYTES_SHOWN));
  return { value: shown, expires: deadline !== undefined };
}
