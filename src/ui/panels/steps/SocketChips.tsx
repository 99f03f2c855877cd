import type { ReactNode } from "react";
import type { SocketsView, SocketView } from "../../../lab/views/sockets";
import type { StepView } from "../../../lab/views/steps";
import { formatCount } from "../../kit/format";
import { useInspect } from "./inspect";
import { pickSockets } from "./pick-sockets";
import styles from "./SocketChips.module.css";
import type { Tone } from "./tone";
import { clientName, useWords, type Words } from "./words";

export const MIN_CHIP_WIDTH = 78;
export const CHIP_ROW_HEIGHT = 39;

interface SocketChipsProps {
  readonly sockets: SocketsView;
  readonly width: number;
  readonly maxRows: number;
  /** The steps under way. Without them, each chip shows the last command that its client ran. */
  readonly active: readonly StepView[] | undefined;
}

interface Status {
  readonly state: string;
  readonly tone: Tone;
  readonly text: string;
}

export function chipGrid(
  { total, shown }: SocketsView,
  width: number,
  maxRows: number,
): { readonly rows: number; readonly columns: number } {
  const places = Math.max(1, Math.min(total, shown.length));
  const perRow = Math.max(2, Math.floor(width / MIN_CHIP_WIDTH));
  const rows = Math.min(maxRows, Math.ceil(places / perRow));
  return { rows, columns: Math.min(perRow, Math.ceil(places / rows)) };
}

/** One line for each client: where its request has got to. */
export function SocketChips({ sockets, width, maxRows, active }: SocketChipsProps): ReactNode {
  const words = useWords();
  const inspect = useInspect();
  const { rows, columns } = chipGrid(sockets, width, maxRows);
  const { picked, hidden } = pickSockets(sockets, rows * columns);
  const gridTemplateColumns = `repeat(${columns}, minmax(0, 200px))`;
  return (
    <div className={styles.chips} style={{ gridTemplateColumns }}>
      {picked.map((socket) => {
        const { client } = socket;
        const step = active?.find((step) => "client" in step && step.client === client);
        const { state, tone, text } = statusOf(socket, step, active !== undefined, words);
        return (
          <button
            key={client}
            type="button"
            className={styles.chip}
            data-tone={tone}
            data-holding={active !== undefined && text !== ""}
            data-active={step !== undefined}
            onClick={() => inspect({ client })}
          >
            <span>
              <b>{clientName(client)}</b> {state}
            </span>
            <code>{text}</code>
          </button>
        );
      })}
      {hidden > 0 && <MoreSockets sockets={sockets} hidden={hidden} className={styles.more} />}
      {sockets.total === 0 && <span className={styles.more}>{words.t("sockets.none")}</span>}
    </div>
  );
}

interface MoreSocketsProps {
  readonly sockets: SocketsView;
  readonly hidden: number;
  readonly className: string;
}

export function MoreSockets({ sockets, hidden, className }: MoreSocketsProps): ReactNode {
  const { t } = useWords();
  const inspect = useInspect();
  const { total, unread, unsent, blocked } = sockets;
  const title = t("sockets.total", { total: formatCount(total) });
  const text = t("sockets.summary", { unread, unsent, blocked });
  return (
    <button type="button" className={className} onClick={() => inspect({ note: { title, text } })}>
      {t("sockets.more", { hidden: formatCount(hidden) })}
    </button>
  );
}

function statusOf(
  socket: SocketView,
  step: StepView | undefined,
  live: boolean,
  words: Words,
): Status {
  const { t } = words;
  const { kernel, request, parsed, reply, blocked, traffic } = socket;
  if (step?.name === "read" || step?.name === "execute" || step?.name === "write") {
    const command = step.name === "write" ? undefined : step.command;
    const text = command ? words.command(command) : "bytes" in step ? words.wire(step.bytes) : "";
    return { state: t(`chips.${step.name}`), tone: step.name, text };
  }
  if (blocked) {
    const { keys, remaining } = words.blocked(blocked);
    return { state: t("chips.blocked"), tone: "waiting", text: `${keys} ${remaining}` };
  }
  if (!live) {
    const text = traffic.command ? words.command(traffic.command) : "";
    return { state: t(text ? "chips.ran" : "chips.idle"), tone: "execute", text };
  }
  if (parsed) return { state: t("chips.parsed"), tone: "read", text: words.command(parsed) };
  if (reply.length > 0) return { state: t("chips.reply"), tone: "write", text: words.wire(reply) };
  if (kernel.length === 0) return { state: t("chips.idle"), tone: "waiting", text: "" };
  const text = request ? words.command(request) : words.wire(kernel);
  const pile = socket.requests > 1 ? ` ×${socket.requests}` : "";
  return { state: t("chips.unread") + pile, tone: "read", text };
}
