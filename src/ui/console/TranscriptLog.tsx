import { Fragment, memo, type ReactNode, useLayoutEffect, useRef } from "react";
import { useSize } from "../kit/use-size";
import type { Client } from "./client/client";
import { type Appearance, linesOf } from "./client/spans";
import type { ClientState } from "./client/state";
import type { Entry } from "./client/transcript";
import styles from "./ClientPane.module.css";
import { Spans } from "./Spans";

interface TranscriptLogProps {
  readonly client: Client;
  readonly state: ClientState;
  readonly appearance: Appearance;
  readonly label: string;
  /** While the terminal draws the transcript, this copy is for screen readers and tests. */
  readonly visible: boolean;
}

/** How near the end, in pixels, still counts as following the output. */
const FOLLOW_DISTANCE = 24;

const EntryText = memo(function EntryText(props: {
  readonly entry: Entry;
  readonly appearance: Appearance;
  readonly coloured: boolean;
}): ReactNode {
  const lines = linesOf(props.entry, props.appearance);
  return (
    <div data-kind={props.entry.kind}>
      {props.coloured
        ? lines.map((line, at) => (
            <Fragment key={at}>
              <Spans line={line} />
              {"\n"}
            </Fragment>
          ))
        : lines.map((line) => `${line.map(({ text }) => text).join("")}\n`).join("")}
    </div>
  );
});

export const TranscriptLog = memo(function TranscriptLog({
  client,
  state,
  appearance,
  label,
  visible,
}: TranscriptLogProps): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastInput = client.transcript.entries.findLast(({ kind }) => kind === "input");
  const [measure, size] = useSize();

  useLayoutEffect(() => {
    following.current = true;
  }, [lastInput]);
  useLayoutEffect(() => {
    if (visible && following.current) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [state.revision, visible, appearance, size]);

  // Reading out a stream, or a long paste, would drown everything else.
  const floods = state.connection.mode === "monitoring" || state.queued > 0;
  return (
    <div ref={measure} className={visible ? styles.logFrame : styles.unseen}>
      <div
        ref={log}
        role="log"
        aria-label={label}
        aria-live={floods ? "off" : "polite"}
        tabIndex={visible ? 0 : undefined}
        className={visible ? styles.log : undefined}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_DISTANCE;
        }}
      >
        {client.transcript.entries.map((entry) => (
          <EntryText key={entry.id} entry={entry} appearance={appearance} coloured={visible} />
        ))}
      </div>
    </div>
  );
});
