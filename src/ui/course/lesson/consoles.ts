// A lesson types into the learner's own consoles, so that every reply is the engine's.
import { useEffect } from "react";
import type { StoreApi } from "zustand";
import type { Exchange } from "../../../lessons/lesson";
import type { Client } from "../../console/client/client";
import { type Dock, dockOf, MOST_TABS, type Tab } from "../../console/dock";
import { useSession } from "../../session/context";
import type { Session } from "../../session/session";

export function until<State>(
  store: StoreApi<State>,
  holds: (state: State) => boolean,
): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!holds(store.getState())) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = store.subscribe(check);
    check();
  });
}

export function stageIsSet({ store }: Session): Promise<void> {
  return until(store, ({ opening, frame }) => !opening && !frame?.transport.busy);
}

/** Until the client has its reply, or waits for something that only another can do. */
function hasAnswered({ store }: Client): Promise<void> {
  return until(
    store,
    ({ busy, queued, connection: { mode, stalled, script } }) =>
      (!busy && queued === 0) || mode === "blocked" || Boolean(stalled ?? script),
  );
}

/** Opening or closing a console would take the keyboard out of the lesson. */
function keepFocusAway(dock: Dock): void {
  dock.takeFocusRequest(dock.store.getState().activeId);
}

/** Makes one side's first or second console the active one, and opens it if need be. */
function turnTo(dock: Dock, side: number, number: number): Client {
  const tabs = (): readonly Tab[] => dock.store.getState().tabs;
  const onSide = (): Tab[] => tabs().filter((tab) => tab.side === side);
  if (onSide().length === 1 && number > 1 && tabs().length < MOST_TABS) {
    dock.activate(onSide()[0].id);
    dock.open();
    keepFocusAway(dock);
  }
  const { id, client } = onSide().at(number - 1) ?? onSide().at(0) ?? tabs()[0];
  dock.activate(id);
  return client;
}

/** Where in a console's transcript the output of one exchange begins. */
export interface Sent {
  readonly client: Client;
  readonly after: number;
}

/** Types an exchange's command once the stage is set, and waits for the reply. */
export async function send(
  session: Session,
  side: number,
  { command, console: number }: Exchange,
  signal: AbortSignal,
  onSent?: (sent: Sent) => void,
): Promise<void> {
  await stageIsSet(session);
  if (signal.aborted) return;
  const client = turnTo(dockOf(session), side, number);
  const last = client.transcript.entries.findLast(({ kind }) => command || kind === "input");
  if (command) session.runInConsole(command);
  onSent?.({ client, after: last?.id ?? -1 });
  await hasAnswered(client);
}

/** What was said to an earlier step's server would mislead beside this one's. */
export function useFreshConsoles(): void {
  const session = useSession();
  useEffect(() => {
    const dock = dockOf(session);
    const wipe = (): void => {
      for (const { client } of dock.store.getState().tabs) {
        client.startOver();
        client.clear();
      }
      turnTo(dock, 0, 1);
    };
    // The old connections' last words arrive just after the new run.
    return session.store.subscribe(({ stagings }, before) => {
      if ((stagings ?? 0) !== (before.stagings ?? 0)) queueMicrotask(wipe);
    });
  }, [session]);
}

/** Shows the consoles side by side while a step talks through two of them. */
export function useSplitConsoles(wanted: boolean): void {
  const session = useSession();
  useEffect(() => {
    const dock = dockOf(session);
    if (!wanted || dock.store.getState().split) return;
    const before = dock.store.getState().tabs.map(({ id }) => id);
    dock.setSplit(true);
    const added = dock.store.getState().tabs.find(({ id }) => !before.includes(id));
    const rejoin = (): void => {
      removeEventListener("pagehide", rejoin);
      dock.setSplit(false);
      if (added && dock.store.getState().tabs.length > 1) dock.close(added.id);
      keepFocusAway(dock);
    };
    // The dock is saved, and the next visit would take the split for the learner's own.
    addEventListener("pagehide", rejoin);
    return rejoin;
  }, [session, wanted]);
}
