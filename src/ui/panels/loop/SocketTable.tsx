import type { ReactNode } from "react";
import type { LoopView } from "../../../lab/views/loop";
import type { SocketView } from "../../../lab/views/sockets";
import type { StepView } from "../../../lab/views/steps";
import { formatBytes } from "../../kit/format";
import { useInspect } from "../steps/inspect";
import { MoreSockets } from "../steps/SocketChips";
import type { Tone } from "../steps/tone";
import { clientName, useWords, type Words } from "../steps/words";
import { type LoopLayout, TABLE_HEADER } from "./layout";
import styles from "./SocketTable.module.css";
import type { Story } from "./use-story";

const BUFFERS = ["kernel", "query", "reply"] as const;

/** `moving` bytes are being taken or made by the current step; `gone` ones have passed through. */
interface Content {
  readonly text: string;
  readonly state: "held" | "moving" | "gone";
  readonly tag?: string;
  readonly tone?: Tone;
}

type Contents = Partial<Record<(typeof BUFFERS)[number], Content>>;

interface SocketTableProps {
  readonly view: LoopView;
  readonly layout: LoopLayout;
  readonly picked: readonly SocketView[];
  readonly hidden: number;
  readonly story: Story;
  readonly step: StepView | undefined;
}

/** A row for each socket, with the three buffers that a request passes from left to right. */
export function SocketTable(props: SocketTableProps): ReactNode {
  const { view, layout, picked, hidden, story, step } = props;
  const { t } = useWords();
  const inspect = useInspect();
  const { fd, backlog } = view.listener;
  const explain = (part: "handles" | "listener" | (typeof BUFFERS)[number]) => (): void =>
    inspect({ note: { title: t(`sockets.${part}.title`), text: t(`sockets.${part}.about`) } });
  const gridTemplateRows = [TABLE_HEADER, ...layout.rows].map((height) => `${height}px`).join(" ");
  return (
    <div
      className={styles.table}
      data-stalled={story === "live" && view.stalled}
      style={{ ...layout.sockets, gridTemplateRows }}
    >
      <div className={styles.header}>
        <button type="button" onClick={explain("handles")}>
          <i>{t("sockets.handles.title")}</i>
        </button>
        {BUFFERS.map((buffer) => (
          <button key={buffer} type="button" onClick={explain(buffer)}>
            {t(`sockets.${buffer}.title`)}
          </button>
        ))}
      </div>
      <button
        type="button"
        className={styles.row}
        aria-current={step?.name === "accept"}
        onClick={explain("listener")}
      >
        <Name name={t("sockets.listener.short")} fd={fd} />
        <span
          className={`${styles.cell} ${styles.backlog}`}
          data-tone="read"
          data-state={backlog > 0 ? "held" : undefined}
        >
          <span>
            {t("sockets.backlog", { count: backlog })} {"●".repeat(Math.min(backlog, 16))}
          </span>
        </span>
      </button>
      {picked.map((socket) => (
        <Row
          key={socket.client}
          socket={socket}
          story={story}
          step={step && "client" in step && step.client === socket.client ? step : undefined}
        />
      ))}
      {hidden > 0 && <MoreSockets sockets={view.sockets} hidden={hidden} className={styles.more} />}
      {picked.length === 0 && <span className={styles.more}>{t("sockets.none")}</span>}
    </div>
  );
}

function Name({ name, fd }: { name: string; fd: number }): ReactNode {
  return (
    <span className={styles.name}>
      <b>{name}</b> <small>fd {fd}</small>
    </span>
  );
}

function Row(props: { socket: SocketView; story: Story; step?: StepView }): ReactNode {
  const { socket, story, step } = props;
  const words = useWords();
  const inspect = useInspect();
  const { client, blocked } = socket;
  const contents =
    story === "live"
      ? contentsNow(socket, step, words)
      : story === "shares" || socket.isConsole
        ? contentsBefore(socket, words)
        : {};
  const parked = blocked && step?.name !== "execute" && words.blocked(blocked);
  return (
    <button
      type="button"
      className={styles.row}
      aria-current={step !== undefined}
      data-console={socket.isConsole}
      onClick={() => inspect({ client })}
    >
      <Name name={clientName(client)} fd={socket.fd} />
      {BUFFERS.slice(0, parked ? 1 : undefined).map((buffer) => (
        <span
          key={buffer}
          className={styles.cell}
          data-buffer={buffer}
          data-tone={contents[buffer]?.tone ?? (buffer === "reply" ? "write" : "read")}
          data-state={contents[buffer]?.state}
        >
          <code>{contents[buffer]?.text}</code>
          {contents[buffer]?.tag && <b>{contents[buffer].tag}</b>}
        </span>
      ))}
      {parked && (
        <span className={`${styles.cell} ${styles.blocked}`} data-tone="waiting">
          <span>{words.t("sockets.blockedOn", parked)}</span>
          <b>{parked.remaining}</b>
        </span>
      )}
    </button>
  );
}

/** When steps cannot be followed, each buffer shows what last went through it. */
function contentsBefore({ traffic }: SocketView, words: Words): Contents {
  const { read, command, written } = traffic;
  return {
    kernel: read && { text: words.wire(read), state: "gone" },
    query: command && { text: words.command(command), state: "gone", tone: "execute" },
    reply: written && { text: words.wire(written), state: "gone" },
  };
}

/** A step has taken effect from its start, so what it moves is drawn at both ends of the move. */
function contentsNow(socket: SocketView, step: StepView | undefined, words: Words): Contents {
  const { kernel, requests, parsed, unparsed, reply } = socket;
  const contents: Contents = {};
  if (step?.name === "read") contents.kernel = { text: words.wire(step.bytes), state: "gone" };
  if (kernel.length > 0) {
    const tag = requests > 1 ? `×${requests}` : sizeIfCut(kernel);
    contents.kernel = { text: words.wire(kernel), state: "held", tag };
  }

  const command = step?.name === "execute" ? step.command : parsed;
  if (command || unparsed.length > 0) {
    contents.query = {
      text: command ? words.command(command) : words.wire(unparsed),
      state: step?.name === "read" || step?.name === "execute" ? "moving" : "held",
      tone: step?.name === "execute" ? "execute" : "read",
      tag: command && unparsed.length > 0 ? `+${formatBytes(unparsed.length)}` : undefined,
    };
  }

  if (step?.name === "write" || reply.length > 0) {
    const writing = step?.name === "write";
    contents.reply = {
      text: words.wire(writing ? step.bytes : reply),
      state: writing ? "moving" : step?.name === "execute" ? "gone" : "held",
      tag: sizeIfCut(reply),
    };
  }
  return contents;
}

function sizeIfCut({ head, length }: SocketView["kernel"]): string | undefined {
  return length > head.length ? formatBytes(length) : undefined;
}
