import type { TFunction } from "i18next";
import { Fragment, type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { displayBytes, displayQuoted } from "../../../common/display";
import { MILLISECOND } from "../../../common/time";
import type { SocketView } from "../../../lab/views/sockets";
import type { CommandExcerpt, Excerpt, StepView } from "../../../lab/views/steps";
import { formatBytes, formatCount, formatDuration } from "../../kit/format";
import { useLab } from "../../session/context";

/** Stands for the command in a translated sentence. Displayed data never holds a control byte. */
export const COMMAND_SLOT = "\0";

export function clientName(client: number): string {
  return `c${client}`;
}

/** Turns the steps, commands and bytes of a view into the reader's language. */
export class Words {
  constructor(
    readonly t: TFunction<"loop">,
    private readonly escape: boolean,
  ) {}

  bytes({ head, length }: Excerpt): string {
    return displayBytes(head, this.escape) + (length > head.length ? "…" : "");
  }

  /** RESP with one sign for each line ending, after which it may wrap. */
  wire({ head, length }: Excerpt): string {
    const lines = head.split("\r\n").map((line) => displayBytes(line, this.escape));
    return lines.join("↵\u200b") + (length > head.length ? "…" : "");
  }

  command({ words, length }: CommandExcerpt): string {
    const shown = words.map((word) =>
      /^$|[ "]/.test(word.head)
        ? displayQuoted(word.head, this.escape) + (word.length > word.head.length ? "…" : "")
        : this.bytes(word),
    );
    return shown.join(" ") + (length > words.length ? " …" : "");
  }

  /** Sets the command in bold at `COMMAND_SLOT`. It is never parsed as markup. */
  withCommand(sentence: string, command: CommandExcerpt | undefined): ReactNode {
    return sentence.split(COMMAND_SLOT).map((part, i) => (
      <Fragment key={i}>
        {i > 0 && command && <strong>{this.command(command)}</strong>}
        {part}
      </Fragment>
    ));
  }

  blocked({ keys, remainingMs }: NonNullable<SocketView["blocked"]>): {
    keys: string;
    remaining: string;
  } {
    return {
      keys: keys.map((key) => this.bytes(key)).join(", "),
      remaining:
        remainingMs === undefined
          ? this.t("sockets.forEver")
          : this.t("sockets.remaining", { time: formatDuration(remainingMs * MILLISECOND, 2) }),
    };
  }

  thread(lane: number): string {
    return lane === 0 ? this.t("mainThread") : this.t("ioThread", { lane });
  }

  label(step: StepView): string {
    const name = this.t(`stepNames.${step.name}`);
    return "client" in step ? `${name} ${clientName(step.client)}` : name;
  }

  sentence(step: StepView): ReactNode {
    return this.withCommand(this.explain(step), "command" in step ? step.command : undefined);
  }

  private explain(step: StepView): string {
    const { t } = this;
    switch (step.name) {
      case "poll": {
        const values = { count: step.ready, slept: formatDuration(step.slept) };
        if (step.ready === 0) return t("steps.pollTimer", values);
        return t(step.slept > 0 ? "steps.pollWoke" : "steps.pollAtOnce", values);
      }
      case "accept":
        return t("steps.accept", { client: clientName(step.client), fd: step.fd });
      case "read":
      case "execute":
      case "write":
        return t(`steps.${handlingOf(step)}`, {
          client: clientName(step.client),
          command: COMMAND_SLOT,
          thread: step.lane === 0 ? t("theMainThread") : this.thread(step.lane),
          size: "bytes" in step ? formatBytes(step.bytes.length) : "",
          unsent: "unsent" in step ? formatBytes(step.unsent) : "",
        });
      case "close":
        return t("steps.close", { client: clientName(step.client) });
      case "beforeSleep":
      case "cronClients":
        if (step.timedOut === 0) return t(`steps.${step.name}`);
        return t(`steps.${step.name}TimedOut`, { count: step.timedOut });
      case "fastExpiry":
      case "cronExpiry":
        if (step.sampled === 0) return t("steps.noExpiry");
        return t(`steps.${step.name}`, {
          sampled: formatCount(step.sampled),
          expired: formatCount(step.expired),
        });
      case "cronTables":
        return t(step.rehashed ? "steps.cronRehash" : "steps.cronTables");
      case "evictionTimer":
        return t("steps.evictionTimer", { evicted: formatCount(step.evicted) });
      case "cronChild":
        return t(`steps.cronChild.${step.purpose}.${step.change}`);
      case "cronMode":
        return t(`steps.cronMode.${step.mode}`);
      case "peer":
        return t(`steps.peer.${step.event}`, {
          link: t(`steps.peer.${step.protocol}`),
          peer: step.peer,
          size: formatBytes(step.bytes),
        });
      case "flushAof":
        if (step.bytes === 0 && step.outcome === "syncing") return t("steps.flushAof.onlySyncing");
        return t(`steps.flushAof.${step.outcome}`, { size: formatBytes(step.bytes) });
      case "deal":
        return t(step.woke ? "steps.dealWoke" : `steps.deal.${step.phase}`, {
          count: step.clients,
          threads: step.threads,
        });
      case "barrier":
        return t(`steps.barrier.${step.phase}`);
      case "park":
        return t("steps.park", { count: step.pendingWrites });
    }
  }
}

type Handling =
  | `read${"" | "HungUp" | "Partial" | "InParallel"}`
  | `execute${"" | "Unanswered" | "Unfinished" | "Resumed" | "AfterBarrier"}`
  | `write${"" | "Partial" | "Handler" | "InParallel"}`;

function handlingOf(step: Extract<StepView, { name: "read" | "execute" | "write" }>): Handling {
  switch (step.name) {
    case "read":
      if (step.bytes.length === 0) return "readHungUp";
      if (!step.command) return "readPartial";
      return step.parallel ? "readInParallel" : "read";
    case "execute":
      if (step.unfinished) return "executeUnfinished";
      if (!step.answered) return "executeUnanswered";
      if (step.place === "unblocked") return "executeResumed";
      return step.place === "execute" ? "execute" : "executeAfterBarrier";
    case "write":
      if (step.place === "writeHandler") return "writeHandler";
      if (step.unsent > 0) return "writePartial";
      return step.parallel ? "writeInParallel" : "write";
  }
}

export function useWords(): Words {
  const { t } = useTranslation("loop");
  const escape = useLab((state) => state.escapeBytes);
  return useMemo(() => new Words(t, escape), [t, escape]);
}
