import type { WeighedKey } from "./tally";

const BIG_BYTES = 10 * 1024;
const BIG_ELEMENTS = 5000;
const LONG_NAME_BYTES = 50;
/** The default of `hash-max-listpack-value`. */
const SMALL_VALUE_BYTES = 64;
const AWKWARD_BYTE = /[^!#-&(-~\x80-\xff]/;

/** A `small` key is a short string without a TTL, which a field of a compact hash could replace. */
export type Trait = "big" | "permanent" | "long" | "awkward" | "small";

export function traitsOf({ name, type, length, values }: WeighedKey, expires: boolean): Trait[] {
  const traits: Trait[] = expires ? [] : ["permanent"];
  const isString = type === "string";
  const isBig = isString ? length > BIG_BYTES : length > BIG_ELEMENTS || values > BIG_BYTES;
  if (isBig) traits.push("big");
  if (name.length > LONG_NAME_BYTES) traits.push("long");
  else if (name === "" || AWKWARD_BYTE.test(name)) traits.push("awkward");
  if (isString && !expires && length <= SMALL_VALUE_BYTES) traits.push("small");
  return traits;
}
