import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import type { ThreadsView } from "../../../lab/views/threads";
import { formatCount, formatDuration, formatShare } from "../../kit/format";
import { type Words } from "../steps/words";
import { shareOf } from "./shares";

type Translate = TFunction<"threads">;

/** Steps in parallel lanes come too fast to read about, so a playing run is told phase by phase. */
export function describeThreads(
  view: ThreadsView,
  playing: boolean,
  t: Translate,
  words: Words,
): ReactNode {
  const { latest, playhead, threads, cores } = view;
  if (!view.running) return words.t("caption.stopped");
  if (view.sockets.total === 0 && view.commands === 0) return t("caption.noClients");
  if (!latest || playhead === undefined) return describeTurn(view, t);

  const starved = view.lanes.findIndex(({ waits }) => {
    const wait = waits.at(-1);
    return wait?.idleness === "noCore" && wait.end >= playhead;
  });
  if (starved > 0 && view.end <= playhead) {
    return t("caption.noCore", { lane: starved, threads, cores });
  }
  const phase = view.phases.at(-1)?.name;
  if (!playing || !phase) return words.sentence(latest);
  const values = { threads, replies: view.replies, needed: 2 * threads };
  if (phase === "writeAlone" && threads > 1) return t("caption.writeParked", values);
  return t(`caption.${phase}`, values);
}

/** Turns differ in size, so only the time for each command compares one side with the other. */
export function describeCost(view: ThreadsView, name: string, t: Translate): string {
  return t("caption.cost", {
    name,
    time: formatDuration((view.end - view.start) / view.commands, 2),
    executing: formatShare(shareOf(view.mainThread, "execute")),
  });
}

function describeTurn(view: ThreadsView, t: Translate): string {
  const { threads, mainThread, commands } = view;
  if (commands === 0) return t("caption.noCommands");
  const threaded = view.barriers.length > 0;
  const starved = view.lanes.some(({ waits }) => waits.some((wait) => wait.idleness === "noCore"));
  const readsToo = view.phases.some(({ name }) => name === "read");
  const lesson = starved ? "starved" : readsToo ? "both" : threaded ? "writes" : "parked";
  const turn = t(view.showing === "typed" ? "caption.typedTurn" : "caption.turn", {
    count: commands,
    turn: formatCount(view.iteration),
    time: formatDuration(view.end - view.start),
  });
  return t(`caption.lessons.${threads === 1 ? "single" : lesson}`, {
    turn,
    threads,
    cores: view.cores,
    needed: 2 * threads,
    calls: formatShare(shareOf(mainThread, "read") + shareOf(mainThread, "write")),
    reading: formatShare(shareOf(mainThread, "read")),
    executing: formatShare(shareOf(mainThread, "execute")),
    spinning: formatShare(shareOf(mainThread, "spinning")),
  });
}
