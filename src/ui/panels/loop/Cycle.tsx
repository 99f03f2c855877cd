import type { ReactNode } from "react";
import { SECOND } from "../../../common/time";
import type { LoopView } from "../../../lab/views/loop";
import type { Place } from "../../../lab/views/steps";
import { formatCount, formatDuration } from "../../kit/format";
import { useInspect } from "../steps/inspect";
import type { Tone } from "../steps/tone";
import { useWords } from "../steps/words";
import styles from "./Cycle.module.css";
import type { Box, LoopLayout, NodeName } from "./layout";
import type { Lighting } from "./lighting";
import { ReadyList } from "./ReadyList";
import type { Story } from "./use-story";

const NODES = {
  poll: { code: "epoll_wait", tone: "waiting", role: "demultiplexer" },
  accept: { code: "acceptTcpHandler", tone: "read", role: "acceptor" },
  read: { code: "readQueryFromClient", tone: "read", role: "handler" },
  execute: { code: "processCommand", tone: "execute", role: undefined },
  write: { code: "sendReplyToClient", tone: "write", role: "handler" },
  timers: { code: "serverCron", tone: "timer", role: undefined },
  beforeSleep: { code: undefined, tone: "waiting", role: undefined },
} as const satisfies Record<NodeName, { code?: string; tone: Tone; role?: string }>;

const TASKS = {
  cronClients: { code: "clientsCron", tone: "timer" },
  cronExpiry: { code: "activeExpireCycle", tone: "timer" },
  cronTables: { code: "databasesCron", tone: "timer" },
  timeouts: { code: "handleBlockedClientsTimeout", tone: "waiting" },
  threadedReads: { code: "handleClientsWithPendingReadsUsingThreads", tone: "read" },
  fastExpiry: { code: "activeExpireCycle", tone: "timer" },
  unblocked: { code: "processUnblockedClients", tone: "execute" },
  flushAof: { code: "flushAppendOnlyFile", tone: "waiting" },
  replies: { code: "handleClientsWithPendingWrites", tone: "write" },
  close: { code: "freeClientsInAsyncFreeQueue", tone: "waiting" },
} as const satisfies Partial<Record<Place, { code: string; tone: Tone }>>;

interface CycleProps {
  readonly view: LoopView;
  readonly story: Story;
  readonly layout: LoopLayout;
  readonly lighting: Lighting;
}

/** The stations of one turn, each with its role in the Reactor pattern and its name in Redis. */
export function Cycle({ view, story, layout, lighting }: CycleProps): ReactNode {
  const { t } = useWords();
  const inspect = useInspect();
  const { step } = lighting;
  const { cron, sockets } = view;
  const live = story === "live";
  // A slow command's reply is buffered at its start, but does not exist until its end.
  const replies = sockets.unsent - Number(view.stalled);
  const period = SECOND / cron.hz;
  const node = (name: NodeName, children?: ReactNode): ReactNode => (
    <Node name={name} box={layout.nodes[name]} lighting={lighting}>
      {children}
    </Node>
  );
  const task = (name: keyof typeof TASKS, count = 0): ReactNode => (
    <Task name={name} lit={lighting.places.has(name)} count={count} />
  );
  const reactor = { title: t("roles.reactor"), code: "aeMain", text: t("reactor") };
  return (
    <>
      {node("poll", <ReadyList view={view} story={story} box={layout.nodes.poll} />)}
      {node("accept")}
      {node("read")}
      {node(
        "execute",
        view.stalled && step && (
          <Progress done={(view.now - step.start) / (step.end - step.start)} />
        ),
      )}
      {node("write", <span className={styles.aside}>{t("onlyWhenFull")}</span>)}
      {node(
        "timers",
        <>
          <span className={styles.countdown}>
            {!live
              ? t("cron.every", { time: formatDuration(period) })
              : cron.dueIn > 0
                ? t("cron.dueIn", { time: formatDuration(cron.dueIn) })
                : t("cron.due")}
          </span>
          <div className={styles.tasks}>
            {task("cronClients")}
            {task("cronExpiry")}
            {task("cronTables")}
          </div>
          {live && <Progress done={1 - cron.dueIn / period} />}
        </>,
      )}
      {node(
        "beforeSleep",
        <div className={styles.tasks}>
          {task("timeouts")}
          {view.threadedReads && task("threadedReads")}
          {task("fastExpiry")}
          {task("unblocked")}
          {view.appendOnly && task("flushAof")}
          {task("replies", live ? replies : 0)}
          {task("close")}
        </div>,
      )}
      <div className={styles.middle} style={layout.middle}>
        <button type="button" onClick={() => inspect({ note: reactor })}>
          <i>{reactor.title}</i> <code>{reactor.code}</code> {t("oneThread")}
        </button>
      </div>
    </>
  );
}

interface NodeProps {
  readonly name: NodeName;
  readonly box: Box;
  readonly lighting: Lighting;
  readonly children: ReactNode;
}

function Node({ name, box, lighting, children }: NodeProps): ReactNode {
  const { t } = useWords();
  const inspect = useInspect();
  const { code, tone, role } = NODES[name];
  const title = t(`nodes.${name}.title`);
  const badge = lighting.badges[name];
  return (
    <div
      role="group"
      aria-label={title}
      aria-current={lighting.lit.has(name) && "step"}
      className={styles.node}
      style={box}
      data-node={name}
      data-tone={tone}
    >
      <button
        type="button"
        className={styles.heading}
        onClick={() => inspect({ note: { title, code, text: t(`nodes.${name}.about`) } })}
      >
        <b>{title}</b>
        {role && <i>{t(`roles.${role}`)}</i>}
        {code && <code>{code}</code>}
      </button>
      {children}
      {badge && <span className={styles.badge}>{badge}</span>}
    </div>
  );
}

function Task(props: { name: keyof typeof TASKS; lit: boolean; count: number }): ReactNode {
  const { name, lit, count } = props;
  const { t } = useWords();
  const inspect = useInspect();
  const { code, tone } = TASKS[name];
  const title = t(`tasks.${name}.title`);
  return (
    <button
      type="button"
      aria-current={lit && "step"}
      data-task={name}
      data-tone={tone}
      onClick={() => inspect({ note: { title, code, text: t(`tasks.${name}.about`) } })}
    >
      {title}
      {count > 0 && <b>{formatCount(count)}</b>}
    </button>
  );
}

function Progress({ done }: { done: number }): ReactNode {
  return <span className={styles.progress} style={{ scale: `${Math.max(0, done)} 1` }} />;
}
