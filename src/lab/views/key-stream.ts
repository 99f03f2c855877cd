// A page of a stream and the groups that read it, as the keys panel draws them.
import { twoByTwo } from "../../common/resp/encode";
import { inNameOrder } from "../../engine/structures/stream-group";
import { compareIds, formatId, MIN_ID } from "../../engine/structures/stream-id";
import type { StreamValue } from "../../engine/values/stream";
import type { Excerpt } from "./steps";

const FIELDS_SHOWN = 6;
const GROUPS_SHOWN = 8;

export interface StreamEntryView {
  readonly id: string;
  readonly fields: readonly (readonly [field: Excerpt, value: Excerpt])[];
  readonly hiddenFields: number;
  /** Who has been given the entry and has not acknowledged it. */
  readonly holders: readonly { readonly group: Excerpt; readonly consumer: Excerpt }[];
}

export interface GroupView {
  readonly name: Excerpt;
  readonly lastDelivered: string;
  readonly pending: number;
  /** How many of the page's entries its cursor has passed, or undefined if it is on another page. */
  readonly passed: number | undefined;
}

export interface StreamView {
  readonly entries: readonly StreamEntryView[];
  readonly groups: readonly GroupView[];
  readonly hiddenGroups: number;
}

export function viewStream(
  stream: StreamValue,
  start: number,
  count: number,
  shorten: (bytes: string) => Excerpt,
): StreamView {
  const page = stream.log.observe(start, count);
  const before = start > 0 ? stream.log.observe(start - 1, 1)[0].id : MIN_ID;
  const after = stream.log.observe(start + count, 1).at(0)?.id;
  const groups = inNameOrder(stream.groups).slice(0, GROUPS_SHOWN);
  return {
    entries: page.map(({ id, fields }) => ({
      id: formatId(id),
      fields: twoByTwo(fields.slice(0, 2 * FIELDS_SHOWN).map(shorten)),
      hiddenFields: Math.max(fields.length / 2 - FIELDS_SHOWN, 0),
      holders: groups.flatMap((group) => {
        const consumer = group.findPending(id)?.consumer.name;
        if (consumer === undefined) return [];
        return { group: shorten(group.name), consumer: shorten(consumer) };
      }),
    })),
    groups: groups.map(({ name, lastId, pending }) => {
      const onPage = compareIds(lastId, before) >= 0 && (!after || compareIds(lastId, after) < 0);
      return {
        name: shorten(name),
        lastDelivered: formatId(lastId),
        pending: pending.size,
        passed: onPage ? page.filter(({ id }) => compareIds(id, lastId) <= 0).length : undefined,
      };
    }),
    hiddenGroups: stream.groups.size - groups.length,
  };
}
