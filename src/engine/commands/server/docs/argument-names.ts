import type { Argument } from "../../../../common/command-syntax";

/** Redis's names for arguments that `syntax` can only name after their parts. */
const NAMES: readonly (readonly [derived: RegExp, name: string])[] = [
  [/^nx_xx/, "condition"],
  [/^gt_lt$/, "comparison"],
  [/^ch$/, "change"],
  [/^incr$/, "increment"],
  [/^seconds_/, "expiration"],
  [/^(left_right|min_max|before_after)$/, "where"],
  [/^(count_with|force_takeover)/, "options"],
  [/^byscore_bylex$/, "sortby"],
  [/^async_sync$/, "async"],
  [/^min-idle-time_/, "filters"],
  [/^protover_/, "arguments"],
  [/^node-id_/, "subcommand"],
  [/^write_all$/, "mode"],
  [/^to$/, "target"],
  [/^id_\$$/, "id"],
  [/^\$$/, "new_id"],
];

/** Names such as these are made from the keyword in `syntax`, and from the parts in Redis. */
const NAMED_BY_PARTS = ["limit", "auth"];

export function argumentName({ name, type, arguments: parts }: Argument): string {
  if (type === "block" && NAMED_BY_PARTS.includes(name)) {
    return parts.map((part) => part.name).join("_");
  }
  return NAMES.find(([derived]) => derived.test(name))?.[1] ?? name;
}
