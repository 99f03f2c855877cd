import type { CommandDefinition } from "../../definition";
import { factsByName } from "./name-lists";

const TYPES = factsByName({
  key: "key key1 key2 newkey source sourcekey destination destkey src dst",
  pattern: "pattern",
  "unix-time": "unix-time-seconds unix-time-milliseconds",
  double: "longitude latitude radius width height score error_rate",
  integer: `bit bits capacity client-id cluster_bus_port config-epoch count cursor db decrement
    destination-db end-slot entries_added entries_read expansion frequency index index1 index2 iterator len
    limit milliseconds ms num-matches numkeys numreplicas offset port protover rank seconds slot start-slot
    ttl version weight`,
});

/** Placeholders whose type depends on the command: the first row that fits decides. */
const SPECIAL_TYPES: readonly (readonly [placeholder: RegExp, command: RegExp, type: string])[] = [
  [/^key$/, /^CLUSTER/, "string"],
  [/^value$/, /BIT/, "integer"],
  [/^(start|end|stop)$/, /^(?!X|ZRANGE$)/, "integer"],
  [/^increment$/, /FLOAT$/, "double"],
  [/^timeout$/, /^B/, "double"],
  [/^(increment|timeout)$/, /./, "integer"],
  [/^min-idle-time$/, /^XPENDING/, "integer"],
  [/^(min|max)$/, /SCORE$|^ZCOUNT/, "double"],
];

/** What COMMAND DOCS calls the type of a placeholder in a command's `syntax`. */
export function placeholderType({ name }: CommandDefinition, placeholder: string): string {
  const special = SPECIAL_TYPES.find(
    ([names, commands]) => names.test(placeholder) && commands.test(name),
  );
  return special?.[2] ?? TYPES.get(placeholder) ?? "string";
}
