import { type ReactNode, useEffect, useRef } from "react";
import type { SocketsView, SocketView } from "../../../lab/views/sockets";
import type { Excerpt, StepView } from "../../../lab/views/steps";
import { Button } from "../../kit/Button";
import { formatBytes, formatDuration } from "../../kit/format";
import { useSession } from "../../session/context";
import styles from "./Detail.module.css";
import type { Subject } from "./inspect";
import { clientName, useWords, type Words } from "./words";

interface DetailProps {
  readonly subject: Subject;
  readonly sockets: SocketsView;
  readonly onClose: () => void;
}

/** A card over the figure. It takes the focus, and gives it back when it closes. */
export function Detail({ subject, sockets, onClose }: DetailProps): ReactNode {
  const words = useWords();
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = (card.current?.getRootNode() as Document | ShadowRoot).activeElement;
    card.current?.focus({ preventScroll: true });
    return (): void => {
      const { activeElement, body } = document;
      if (activeElement === body) (opener as HTMLElement | null)?.focus({ preventScroll: true });
    };
  }, [subject]);

  const title = titleOf(subject, words);
  return (
    <section
      ref={card}
      role="dialog"
      aria-label={title}
      tabIndex={-1}
      className={styles.card}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <header>
        <strong>{title}</strong>
        {"note" in subject && <code>{subject.note.code}</code>}
        <Button tone="quiet" small aria-label={words.t("detail.close")} onClick={onClose}>
          ✕
        </Button>
      </header>
      {"note" in subject && <p>{subject.note.text}</p>}
      {"step" in subject && <StepDetail step={subject.step} onLeave={onClose} />}
      {"client" in subject && (
        <SocketDetail socket={sockets.shown.find(({ client }) => client === subject.client)} />
      )}
    </section>
  );
}

function titleOf(subject: Subject, words: Words): string {
  if ("note" in subject) return subject.note.title;
  if ("step" in subject) return words.label(subject.step);
  return words.t("detail.client", { client: clientName(subject.client) });
}

function StepDetail({ step, onLeave }: { step: StepView; onLeave: () => void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const session = useSession();
  const goThere = (): void => {
    session.act({ type: "pause" });
    session.act({ type: "seek", time: step.start });
    onLeave();
  };
  return (
    <>
      <p>{words.sentence(step)}</p>
      <dl>
        <dt>{t("detail.took")}</dt>
        <dd>
          {t("detail.tookOn", {
            time: formatDuration(step.end - step.start),
            thread: words.thread(step.lane),
          })}
        </dd>
        {(step.name === "read" || step.name === "write") && (
          <BufferDetail name={t("detail.bytes")} bytes={step.bytes} />
        )}
      </dl>
      <Button small onClick={goThere}>
        {t("detail.goThere")}
      </Button>
    </>
  );
}

function SocketDetail({ socket }: { socket: SocketView | undefined }): ReactNode {
  const words = useWords();
  const { t } = words;
  if (!socket) return <p>{t("detail.gone")}</p>;
  const { fd, address, blocked, parsed, traffic } = socket;
  return (
    <>
      <p>
        {t(socket.isConsole ? "detail.yourSocket" : "detail.socket", { fd, address })}{" "}
        {blocked && t("detail.blocked", words.blocked(blocked))} {socket.full && t("detail.full")}
      </p>
      <dl>
        <BufferDetail name={t("sockets.kernel.title")} bytes={socket.kernel} />
        <BufferDetail name={t("sockets.query.title")} bytes={socket.unparsed} />
        {parsed && <Fact name={t("detail.parsed")} code={words.command(parsed)} />}
        <BufferDetail name={t("sockets.reply.title")} bytes={socket.reply} />
        {traffic.read && <BufferDetail name={t("detail.lastRead")} bytes={traffic.read} />}
        {traffic.written && <BufferDetail name={t("detail.lastWritten")} bytes={traffic.written} />}
      </dl>
    </>
  );
}

function BufferDetail({ name, bytes }: { name: string; bytes: Excerpt }): ReactNode {
  return <Fact name={name} size={formatBytes(bytes.length)} code={useWords().bytes(bytes)} />;
}

function Fact({ name, size, code }: { name: string; size?: string; code: string }): ReactNode {
  return (
    <>
      <dt>{name}</dt>
      <dd>
        {size} <code>{code}</code>
      </dd>
    </>
  );
}
