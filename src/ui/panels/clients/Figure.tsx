import { Asterisk, KeyRound, Mail, Radio } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { ClientsView } from "../../../lab/views/clients";
import type { Target, TargetName } from "../../../lab/views/clients-ties";
import { counted } from "../../kit/format";
import { useSize } from "../../kit/use-size";
import { ClientCard } from "./ClientCard";
import styles from "./Figure.module.css";
import { type Box, layOut, roomIn } from "./geometry";
import { TieLines } from "./TieLines";
import type { ClientWords } from "./words";

const ICONS = { key: KeyRound, channels: Radio, patterns: Asterisk, shardChannels: Radio };

interface FigureProps {
  readonly view: ClientsView | undefined;
  readonly words: ClientWords;
  readonly onRoom: (rows: number, targets: number) => void;
  readonly onChoose: (target: TargetName) => void;
  /** Stands where the keys and channels would be, if there are none. */
  readonly children: ReactNode;
}

/** Clients on the left, the keys and channels that they are tied to on the right. */
export function Figure({ view, words, onRoom, onChoose, children }: FigureProps): ReactNode {
  const [measure, size] = useSize();
  const { rows, targets } = roomIn(size);
  const measured = size.height > 0;
  useEffect(() => {
    if (measured) onRoom(rows, targets);
  }, [onRoom, measured, rows, targets]);
  const geometry = view && measured ? layOut(view, size) : undefined;
  const news = view?.news;
  const subject = news && "who" in news && news.kind !== "acted" ? news.who.id : undefined;
  return (
    <div ref={measure} className={styles.figure} role="group" aria-label={words.t("figure")}>
      {view && geometry && (
        <>
          <TieLines view={view} geometry={geometry} words={words} />
          {view.rows.map((row, at) => (
            <ClientCard
              key={row.id}
              {...{ row, words, box: geometry.row(at), inNews: row.id === subject }}
            />
          ))}
          {view.targets.map((target, at) => (
            <TargetCard key={at} {...{ target, words, onChoose, box: geometry.target(at) }} />
          ))}
          {news?.kind === "publish" && geometry.message && (
            <div className={styles.message} style={geometry.message}>
              <b>
                <Mail size="1.1em" aria-hidden /> {words.t("copies", counted(news.deliveries))}
              </b>
              <code>{words.show(news.channel)}</code>
              <code>“{words.show(news.message)}”</code>
            </div>
          )}
          {view.targets.length === 0 && news?.kind !== "publish" && (
            <div className={styles.invitation} style={{ left: geometry.row(0).width + 12 }}>
              {children}
            </div>
          )}
        </>
      )}
    </div>
  );
}

interface TargetProps extends Pick<FigureProps, "words" | "onChoose"> {
  readonly target: Target;
  readonly box: Box;
}

function TargetCard({ target, words: { t, show }, box, onChoose }: TargetProps): ReactNode {
  const { kind, db, name, holds, carried } = target;
  const Icon = ICONS[kind];
  const facts = [
    kind === "key" ? (holds ?? t("target.absent")) : t(`target.${kind}`),
    ...(db > 0 ? [`db ${db}`] : []),
    ...(["waiters", "watchers", "subscribers"] as const)
      .filter((who) => target[who] > 0)
      .map((who) => t(`target.${who}`, counted(target[who]))),
  ];
  return (
    <button
      className={styles.target}
      style={box}
      title={t("target.choose")}
      data-carried={carried}
      data-absent={kind === "key" && !holds}
      disabled={name.length > name.head.length}
      onClick={() => onChoose({ kind, db, name: name.head })}
    >
      <code>
        <Icon size="1em" aria-hidden /> {show(name)}
      </code>
      <small>{facts.join(" · ")}</small>
    </button>
  );
}
