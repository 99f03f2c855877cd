// Sizes as 64-bit Redis has them, with the jemalloc that Debian builds it against.

export const OBJECT_HEADER_BYTES = 16;
export const POINTER_BYTES = 8;

/** The size class that serves a request: multiples of 16 up to 128, then four per doubling. */
export function allocated(requested: number): number {
  if (requested <= 8) return 8;
  const spacing = requested <= 128 ? 16 : 1 << (29 - Math.clz32(requested - 1));
  return Math.ceil(requested / spacing) * spacing;
}

/** An SDS header grows with the length that it must hold. */
export function sdsHeaderBytes(length: number): number {
  if (length > 0 && length < 32) return 1;
  if (length < 0x100) return 3;
  return length < 0x10000 ? 5 : 9;
}

/** Header, content and terminating NUL of a string made with no room to grow. */
export function sdsAllocated(length: number): number {
  return allocated(sdsHeaderBytes(length) + length + 1);
}
