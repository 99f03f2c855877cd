import { type Listpack, NOWHERE } from "./listpack";
import { DELETED, ENTRY_HEAD, SAME_FIELDS } from "./stream-node";

/**
 * Whether a sound listpack from a file is laid out as a stream node, so that no walk over it can
 * go astray. Redis: streamValidateListpackIntegrity.
 */
export function isStreamNode(pack: Listpack): boolean {
  let at = pack.first();
  /** NaN, which fails every comparison, for anything but an integer. */
  const integer = (): number => {
    if (at === NOWHERE) return NaN;
    const content = pack.content(at);
    at = pack.next(at);
    return typeof content === "string" ? NaN : Number(content);
  };
  const pass = (elements: number): boolean => {
    for (; elements > 0 && at !== NOWHERE; elements--) at = pack.next(at);
    return elements === 0;
  };

  let live = integer();
  let deleted = integer();
  const masterFields = integer();
  if (!pass(masterFields) || integer() !== 0 || at === NOWHERE) return false;
  while (at !== NOWHERE) {
    const flags = integer();
    if (!(flags >= 0 && flags <= (DELETED | SAME_FIELDS))) return false;
    if (Number.isNaN(integer() + integer())) return false;
    const same = (flags & SAME_FIELDS) !== 0;
    const strings = same ? masterFields : 2 * integer();
    if (!pass(strings) || integer() !== ENTRY_HEAD + strings + (same ? 0 : 1)) return false;
    if (flags & DELETED) deleted--;
    else live--;
  }
  return live === 0 && deleted === 0;
}
