import type { Argument } from "../../../../common/command-syntax";

/** Redis's names for arguments that `syntax` can only name after their keywords. The first to fit holds. */
const NAMES: readonly (readonly [derived: RegExp, name: string, command?: string])[] = [
  [/^nx_xx/, "condition"],
  [/^gt_lt$/, "comparison"],
  [/^ch$/, "change"],
  [/^incr$/, "increment"],
  [/^seconds_/, "expiration"],
  [/^(left_right|min_max|before_after)$/, "where"],
  [/^(count_with|force_takeover)/, "options"],
  [/^byscore_bylex$/, "sortby"],
  [/^asc_desc$/, "order"],
  [/^alpha$/, "sorting"],
  [/^async_sync$/, "async"],
  [/^start_end_byte/, "index"],
  [/^end_byte/, "end_index"],
  [/^byte_bit$/, "index_unit"],
  [/^m_km/, "unit"],
  [/^(get_overflow|count_reset)/, "operation"],
  [/^overflow_/, "write"],
  [/^set_incrby$/, "write_operation"],
  [/^maxlen_minid$/, "strategy"],
  [/^maxlen_/, "trim"],
  [/^=_~$/, "operator"],
  [/^=$/, "equal"],
  [/^~$/, "approximately"],
  [/^\*_id$/, "id_or_auto"],
  [/^\*$/, "auto_id"],
  [/^id_\$$/, "id"],
  [/^\$$/, "new_id"],
  [/^min-idle-time_/, "filters"],
  [/^protover_/, "arguments"],
  [/^node-id_/, "subcommand"],
  [/^(write_all|yes_no|yes_sync_no)$/, "mode"],
  [/^on_off$/, "status", "CLIENT TRACKING"],
  [/^on_off$/, "enabled"],
  [/^flush_append/, "policy"],
  [/^member_from/, "from"],
  [/^byradius_/, "by"],
  [/^byradius$/, "circle"],
  [/^bybox$/, "box"],
  [/^key_""/, "key_or_empty_string"],
  [/^""/, "empty_string"],
  [/^password_auth2/, "authentication"],
  [/^to$/, "target"],
];

/** Groups that Redis names after their parts, and `syntax` after their keyword. */
const NAMED_BY_PARTS = /^(limit|auth2?|fromlonlat|get|set|incrby|overflow)$/;

export function argumentName(
  command: string,
  argument: Argument,
  siblings: readonly Argument[],
): string {
  const { name, arguments: parts } = argument;
  if (parts.length > 0 && NAMED_BY_PARTS.test(name))
    return parts.map((part) => part.name).join("_");
  const ends = siblings.filter((sibling) => sibling.name === "left_right");
  if (ends.length === 2 && ends.includes(argument)) {
    return argument === ends[0] ? "wherefrom" : "whereto";
  }
  const row = NAMES.find(([derived, , only = command]) => derived.test(name) && only === command);
  return row?.[1] ?? name;
}
