import { lazy, type ReactNode, Suspense, useCallback, useEffect, useRef } from "react";
import type { KeysQuery, KeysView } from "../../../lab/views/keys";
import { Caption } from "../../kit/Caption";
import { useLab, useTransport } from "../../session/context";
import { narrate } from "./caption";
import { EmptyKeyspace } from "./EmptyKeyspace";
import styles from "./Keyspace.module.css";
import { useKeyWords } from "./words";

// A first visit has no keys, and should not wait for the code that draws them.
const KeyBrowser = lazy(() => import("./KeyBrowser"));

interface KeyspaceProps {
  readonly side: number;
  readonly query: KeysQuery;
  readonly onAsk: (side: number, change: Partial<KeysQuery>) => void;
}

/** Every frame brings a new copy of the view. This keeps the old one until they really differ. */
function useSteadyView(side: number): KeysView | undefined {
  const kept = useRef<{ seen?: KeysView; view?: KeysView; json?: string }>({});
  return useLab(({ frame }) => {
    const seen = frame?.worlds[side]?.views.keys;
    if (seen && seen !== kept.current.seen) {
      const json = JSON.stringify(seen);
      const same = json === kept.current.json && !seen.unsettled;
      kept.current = { seen, json, view: same ? kept.current.view : seen };
    }
    return kept.current.view;
  });
}

/** One server's keys, beside the value of one of them. */
export function Keyspace({ side, query, onAsk }: KeyspaceProps): ReactNode {
  const words = useKeyWords();
  const view = useSteadyView(side);
  const playing = useTransport(({ playing }) => playing);
  const ask = useCallback((change: Partial<KeysQuery>) => onAsk(side, change), [onAsk, side]);

  // A paused lab sends no frames of its own, and a long search goes on only with each frame.
  useEffect(() => {
    if (playing || !view?.unsettled) return undefined;
    const request = requestAnimationFrame(() => ask({}));
    return (): void => cancelAnimationFrame(request);
  }, [ask, playing, view]);

  if (!view) return null;
  const empty = view.sizes.every((size) => size === 0);
  return (
    <>
      {empty ? (
        <EmptyKeyspace />
      ) : (
        <Suspense fallback={<div className={styles.keyspace} />}>
          <KeyBrowser view={view} query={query} ask={ask} />
        </Suspense>
      )}
      <Caption>{narrate(view, words)}</Caption>
    </>
  );
}
