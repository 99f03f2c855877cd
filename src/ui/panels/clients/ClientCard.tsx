import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import type { ClientRow } from "../../../lab/views/clients";
import { counted, formatBytes } from "../../kit/format";
import { Popover } from "../../kit/Popover";
import { formatTtl } from "../keys/words";
import styles from "./ClientCard.module.css";
import type { Box } from "./geometry";
import type { ClientWords } from "./words";

interface RowProps {
  readonly row: ClientRow;
  readonly words: ClientWords;
}

/** One connection: who it is, what it is in the middle of, and its two buffers. */
export function ClientCard(props: RowProps & { box: Box; inNews: boolean }): ReactNode {
  const { row, words, box, inNews } = props;
  const { t, name } = words;
  const { query, output } = row;
  const card = (
    <button className={styles.card} style={box} data-tone={toneOf(row)} data-news={inNews}>
      <b className={styles.name}>{name(row)}</b>
      <code className={styles.flags}>flags={row.flags}</code>
      <Doing row={row} words={words} />
      <Gauge kind="query" label={t("query")} bytes={query.bytes} hard={query.limit} />
      <Gauge
        kind="output"
        label={t("output")}
        bytes={output.counted || output.bytes}
        {...{ soft: output.soft, hard: output.hard }}
      />
    </button>
  );
  return (
    <Popover trigger={card} label={name(row)}>
      <Detail row={row} words={words} />
    </Popover>
  );
}

function toneOf({ queue, dirty, wait, watches, subscriptions }: ClientRow): string {
  if (dirty || queue?.doomed) return "failing";
  if (queue) return "multi";
  if (wait) return "blocked";
  if (watches > 0) return "watching";
  return subscriptions > 0 ? "subscribed" : "plain";
}

function Doing({ row, words: { t, command } }: RowProps): ReactNode {
  const { queue, wait, dirty, watches, subscriptions, lastCommand } = row;
  const lines = (state: ReactNode, detail: ReactNode): ReactNode => (
    <>
      <span className={styles.state}>{state}</span>
      <span className={styles.detail}>{detail}</span>
    </>
  );
  if (queue) {
    const failure = queue.doomed ? "doomed" : dirty && "dirty";
    return lines(
      failure ? t(`doing.${failure}`) : t("doing.queued", counted(queue.length)),
      queue.commands.map((each, at) => (
        <code key={at} className={styles.queued}>
          {command(each)}
        </code>
      )),
    );
  }
  if (wait) {
    const { remainingMs: ms } = wait;
    return lines(
      <>
        <Hourglass size="1em" aria-hidden />
        {ms === undefined ? t("doing.forEver") : t("doing.blocked", { time: formatTtl(ms) })}
      </>,
      <code>{command(wait.command)}</code>,
    );
  }
  const last = lastCommand && <code>cmd={lastCommand}</code>;
  if (watches > 0)
    return lines(t(dirty ? "doing.dirty" : "doing.watching", counted(watches)), last);
  if (subscriptions > 0) return lines(t("doing.subscribed", counted(subscriptions)), last);
  return lines(t("doing.idle"), last);
}

interface GaugeProps {
  readonly kind: "query" | "output";
  readonly label: string;
  readonly bytes: number;
  readonly soft?: number;
  readonly hard: number;
}

/** The bar ends at the hard limit, and a notch marks the soft one. Without a limit its end is open. */
function Gauge({ kind, label, bytes, soft = 0, hard }: GaugeProps): ReactNode {
  const full = hard || 2 * Math.max(soft, bytes, 1024 * 1024);
  const share = (part: number): string => `${Math.min(100, (100 * part) / full)}%`;
  return (
    <span className={styles.gauge} data-kind={kind} data-over={soft > 0 && bytes >= soft}>
      <span>{label}</span>
      <span className={styles.bar} data-open={hard === 0}>
        {bytes > 0 && <i style={{ width: share(bytes) }} />}
        {soft > 0 && <u style={{ left: share(soft) }} />}
      </span>
      <span className={styles.amount}>
        {bytes > 0 ? <b>{formatBytes(bytes)}</b> : 0}
        <span className={styles.limit}> / {hard > 0 ? formatBytes(hard) : "∞"}</span>
      </span>
    </span>
  );
}

function Detail({ row, words: { t, name, command } }: RowProps): ReactNode {
  const { id, address, flags, type, query, output, queue } = row;
  const limit = (bytes: number): string => (bytes > 0 ? formatBytes(bytes) : t("detail.none"));
  const limits = { type, hard: limit(output.hard), soft: limit(output.soft) };
  return (
    <div className={styles.more}>
      <p>
        <b>{name(row)}</b> <code>{`id=${id} addr=${address}`}</code>
      </p>
      {flags.split("").map((flag) => (
        <p key={flag}>
          <code>{flag}</code> {t(`flags.${flag}`, flag)}
        </p>
      ))}
      {queue && queue.length > 0 && (
        <ol>
          {queue.commands.map((each, at) => (
            <li key={at}>
              <code>{command(each)}</code>
            </li>
          ))}
        </ol>
      )}
      <p>{t("detail.query", { bytes: formatBytes(query.bytes), limit: limit(query.limit) })}</p>
      <p>
        {t("detail.output", { bytes: formatBytes(output.bytes), ...limits })}{" "}
        {output.soft > 0 && t("detail.soft", { ...limits, seconds: output.softSeconds })}
      </p>
    </div>
  );
}
