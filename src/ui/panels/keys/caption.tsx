import { Fragment, type ReactNode } from "react";
import type { KeyNews, WriteNews } from "../../../lab/views/key-news";
import type { KeysView } from "../../../lab/views/keys";
import type { Excerpt } from "../../../lab/views/steps";
import { counted, formatCount } from "../../kit/format";
import { type KeyWords } from "./words";

/** Stands for the key in a translated sentence, so that its name is never parsed. */
const KEY_SLOT = "\0";
const NAME_LENGTH = 32;
type Translate = KeyWords["t"];

/** The sentence under the panel. */
export function narrate({ news, selection, sizes }: KeysView, { t, show }: KeyWords): ReactNode {
  const withKey = (sentence: string, key: Excerpt): ReactNode => {
    const letters = Array.from(show(key));
    const name = letters.slice(0, NAME_LENGTH).join("") + (letters.length > NAME_LENGTH ? "…" : "");
    return sentence.split(KEY_SLOT).map((part, at) => (
      <Fragment key={at}>
        {at > 0 && <strong>{name}</strong>}
        {part}
      </Fragment>
    ));
  };
  if (selection && (selection.stored?.ttlMs ?? 0) < 0) {
    return withKey(t("news.stale", { key: KEY_SLOT }), selection.name);
  }
  if (!news) {
    const total = sizes.reduce((sum, size) => sum + size, 0);
    return total === 0 ? t("news.empty") : t("news.quiet", counted(total));
  }
  if (news.kind !== "bulk") return withKey(describe(news, t), news.key);
  const { command, before, after } = news;
  return t("news.bulk", { command, before: formatCount(before), after: formatCount(after) });
}

function describe(news: Exclude<KeyNews, { kind: "bulk" }>, t: Translate): string {
  const key = KEY_SLOT;
  switch (news.kind) {
    case "activeExpiry":
      return t("news.activeExpiry", {
        key,
        sampled: formatCount(news.sampled),
        ...counted(news.count),
      });
    case "evicted":
      return t("news.evicted", { key, policy: news.policy });
    case "removed":
      if (news.count === 1) return t("news.removed", { key, command: news.command });
      return t("news.removedMany", { key, command: news.command, n: formatCount(news.count) });
    case "written":
      return describeWrite(news, t);
    default:
      return t(`news.${news.kind}`, { key, command: news.command });
  }
}

function describeWrite(news: WriteNews, t: Translate): string {
  const { command, events, type, encoding, length, reading, before, conversion } = news;
  const size = t(`sizes.${type}`, counted(length));
  const values = { key: KEY_SLOT, command, size, encoding, from: before?.encoding };
  if (conversion?.reason === "notInteger") return t("news.converted.notInteger", values);
  if (conversion) {
    const { reason, setting, limit } = conversion;
    return t(`news.converted.${reason}`, { ...values, setting, limit: formatCount(limit) });
  }
  const [event] = events;
  if (event === "expired") return t("news.replacedExpired", values);
  if (events.length === 1 && (event === "expire" || event === "persist")) {
    return t(`news.${event}`, values);
  }
  if (event === "rename_to" || event === "move_to") return t("news.moved", values);
  if (events.includes("expire")) return t("news.writtenWithTtl", values);
  if (event === "pfcount") return t("news.counted", values);
  const isPlain = !reading || reading === "text" || reading === "scores";
  const why = t(`why.${type === "MBbloom--" ? "bloom" : isPlain ? encoding : reading}`);
  if (type === "string" || !before || before.length === length) {
    return t(type === "string" || !before ? "news.written" : "news.updated", { ...values, why });
  }
  const by = formatCount(Math.abs(length - before.length));
  if (length > before.length) return t("news.grew", { ...values, by, why });
  const staysLarge = encoding === "hashtable" || encoding === "skiplist";
  return t("news.shrank", { ...values, by, why: staysLarge ? t("why.oneWay", values) : why });
}
