import type { ReactNode } from "react";
import type { LoopView, TypedPath } from "../../../lab/views/loop";
import { formatDuration, formatShare } from "../../kit/format";
import { clientName, COMMAND_SLOT, type Words } from "../steps/words";
import type { Story } from "./use-story";

export function describeLoop(view: LoopView, story: Story, words: Words): ReactNode {
  const { t } = words;
  const { sockets, shares, cron, typed } = view;
  if (!view.running) return t("caption.stopped");
  if (story === "typed" && typed) return describeTyped(view, typed, words);
  if (sockets.total === 0 && (story === "shares" || view.asleep)) {
    return t("caption.noClients", { hz: cron.hz });
  }
  if (story === "shares") {
    return t(shares.asleep > 0 ? "caption.shares" : "caption.saturated", {
      count: sockets.total,
      asleep: formatShare(shares.asleep),
    });
  }

  const step = view.turn.steps.at(-1);
  if (view.asleep || !step) return t("caption.asleep", { time: formatDuration(cron.dueIn) });
  if (!view.stalled || step.name !== "execute") return words.sentence(step);
  const sentence = t(sockets.unread > 0 ? "caption.stalled" : "caption.stalledAlone", {
    command: COMMAND_SLOT,
    client: clientName(step.client),
    time: formatDuration(step.end - step.start, 2),
    count: sockets.unread,
  });
  return words.withCommand(sentence, step.command);
}

function describeTyped({ sockets }: LoopView, typed: TypedPath, words: Words): ReactNode {
  const blocked = sockets.shown.find(({ client }) => client === typed.client)?.blocked;
  const write = typed.steps.find((step) => step.name === "write");
  const outcome = blocked ? "Blocked" : !write ? "Unanswered" : write.unsent > 0 ? "Large" : "";
  const sentence = words.t(`caption.typed${outcome}`, {
    command: COMMAND_SLOT,
    time: formatDuration(typed.duration),
    ...(blocked && words.blocked(blocked)),
  });
  return words.withCommand(sentence, typed.command);
}
