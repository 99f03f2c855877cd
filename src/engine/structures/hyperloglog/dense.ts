// The dense encoding: six bits for each register, lowest bit first, so four share three bytes.
import { HEADER_BYTES, REGISTER_VALUES, REGISTERS } from "./registers";

const MASK = REGISTER_VALUES - 1;
export const DENSE_BYTES = HEADER_BYTES + (REGISTERS / 4) * 3;

export function denseRegister(bytes: Uint8Array, index: number): number {
  return (groupAt(bytes, groupStart(index)) >> (6 * (index & 3))) & MASK;
}

export function setDenseRegister(bytes: Uint8Array, index: number, value: number): void {
  const at = groupStart(index);
  const shift = 6 * (index & 3);
  setGroupAt(bytes, at, (groupAt(bytes, at) & ~(MASK << shift)) | (value << shift));
}

export function packDense(registers: Uint8Array, bytes: Uint8Array): void {
  for (let index = 0, at = HEADER_BYTES; index < REGISTERS; index += 4, at += 3) {
    const low = registers[index] | (registers[index + 1] << 6);
    setGroupAt(bytes, at, low | (registers[index + 2] << 12) | (registers[index + 3] << 18));
  }
}

/** Raises each of `maxima` to this value's register. */
export function mergeDense(bytes: Uint8Array, maxima: Uint8Array): void {
  for (let index = 0, at = HEADER_BYTES; index < REGISTERS; index += 4, at += 3) {
    const group = groupAt(bytes, at);
    maxima[index] = larger(maxima[index], group & MASK);
    maxima[index + 1] = larger(maxima[index + 1], (group >> 6) & MASK);
    maxima[index + 2] = larger(maxima[index + 2], (group >> 12) & MASK);
    maxima[index + 3] = larger(maxima[index + 3], group >> 18);
  }
}

/** Where the three bytes that hold a register start. */
export function groupStart(index: number): number {
  return HEADER_BYTES + (index >> 2) * 3;
}

function groupAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
}

function setGroupAt(bytes: Uint8Array, at: number, group: number): void {
  bytes[at] = group;
  bytes[at + 1] = group >> 8;
  bytes[at + 2] = group >> 16;
}

/** With no branch, which on random registers the CPU would guess wrong half of the time. */
function larger(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}
