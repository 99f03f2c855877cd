import type { Nanos } from "../../common/time";
import type { StepEvent } from "../../engine/trace";
import { PRICES } from "../../sim/costs";
import type { RedisProcess } from "../../sim/process";
import type { Timesheet } from "./timesheet";

/** Fills in a timesheet from a server's own steps and its background threads' jobs. */
export function timeRedis(redis: RedisProcess, sheet: Timesheet): void {
  sheet.addLane("main");
  for (let thread = 1; thread < redis.server.threads.count; thread++) sheet.addLane("io", thread);
  const freeing = sheet.addLane("lazyFree");
  const syncing = sheet.addLane("fsync");
  let freeingUntil: Nanos = 0;

  function noteStep({ step, lane, start, end }: StepEvent): void {
    if (step.name === "read") {
      const parsing = (step.argv?.length ?? 0) * PRICES.Argument;
      sheet.note(lane, { chore: "read", start, end: end - parsing });
      sheet.note(lane, { chore: "parse", start: end - parsing, end });
      return;
    }
    const { name } = step;
    const named = name === "poll" || name === "accept" || name === "execute" || name === "write";
    sheet.note(lane, { chore: named ? name : "upkeep", start, end });
    if (name === "execute" && !step.unfinished) sheet.requests++;
  }

  function noteFreeing(): void {
    for (const { startsAt, doneAt } of redis.server.memory.lazyFree.jobs) {
      if (doneAt <= freeingUntil) continue;
      sheet.note(freeing, { chore: "free", start: startsAt, end: doneAt });
      freeingUntil = doneAt;
    }
  }

  redis.server.listen((event) => {
    if (event.kind !== "step") return;
    noteStep(event);
    noteFreeing();
  });
  redis.chronicle.listeners.push((news) => {
    if (news.kind !== "sync" || news.by !== "background") return;
    sheet.note(syncing, { chore: "fsync", start: news.start, end: news.end });
  });
}
