import type { ClientRow, ClientsView } from "../../../lab/views/clients";
import type { ClientNews } from "../../../lab/views/clients-news";
import { counted, formatBytes } from "../../kit/format";
import type { ClientWords } from "./words";

export function narrate(view: ClientsView, words: ClientWords): string {
  const { news, rows, counts } = view;
  const told = news && tell(news, words);
  if (told) return told;
  const actor = news?.kind === "acted" ? rows.filter(({ id }) => id === news.who.id) : [];
  const states = [...actor, ...rows].map((row) => describe(row, view, words));
  return states.find(Boolean) ?? words.t("caption.untied", counted(counts.all));
}

function tell(news: ClientNews, { t, name, show }: ClientWords): string | undefined {
  if (news.kind === "publish") {
    const values = { channel: show(news.channel), ...counted(news.deliveries) };
    return t(news.deliveries > 0 ? "caption.published" : "caption.unheard", values);
  }
  const who = name(news.who);
  switch (news.kind) {
    case "acted":
      return undefined;
    case "ran":
      return news.errors > 0
        ? t("caption.ranWithErrors", { who, errors: news.errors, ...counted(news.commands) })
        : t("caption.ran", { who, ...counted(news.commands) });
    case "cutOff":
      return t("caption.cutOff", { who, bytes: formatBytes(news.bytes ?? 0) });
    case "served":
    case "marked":
      return t(`caption.${news.kind}`, { who, key: news.key && show(news.key) });
    default:
      return t(`caption.${news.kind}`, { who });
  }
}

function describe(row: ClientRow, view: ClientsView, words: ClientWords): string | undefined {
  const { t, name, show } = words;
  const { queue, dirty, wait, watches, subscriptions, output } = row;
  const who = name(row);
  if (queue?.doomed) return t("caption.doomed", { who });
  if (dirty) return t("caption.dirty", { who });
  if (queue) return t("caption.queueing", { who, ...counted(queue.length) });
  if (wait) {
    const tie = view.ties.find((each) => view.rows[each.row] === row && each.kind === "waits");
    if (!tie) return t("caption.parked", { who });
    const key = show(view.targets[tie.target].name);
    return t("caption.blocked", { who, key, place: tie.place });
  }
  if (watches > 0) return t("caption.watching", { who });
  if (output.counted > 0) return t("caption.behind", { who, bytes: formatBytes(output.counted) });
  return subscriptions > 0 ? t("caption.subscribed", { who }) : undefined;
}
