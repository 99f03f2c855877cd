import { createContext, useContext, useEffect } from "react";
import { useStore } from "zustand";
import type { Transport } from "../../lab/protocol";
import type { ViewName, ViewParams } from "../../lab/views/registry";
import type { Session, SessionState } from "./session";

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("A lab component needs a SessionContext above it");
  return session;
}

export function useLab<Selected>(select: (state: SessionState) => Selected): Selected {
  return useStore(useSession().store, select);
}

/** Never `undefined`: requests are compared as JSON, which would leave the view out. */
const NO_PARAMS = {};

type OptionalIfEmpty<Params> =
  Partial<Params> extends Params ? [params?: Params] : [params: Params];

/** Asks for a view, on every side, while the component is mounted. `params` must keep its identity. */
export function useWatch<Name extends ViewName>(
  name: Name,
  ...given: OptionalIfEmpty<ViewParams<Name>>
): void {
  const session = useSession();
  const params = (given[0] ?? NO_PARAMS) as ViewParams<Name>;
  useEffect(() => session.watch(name, params), [session, name, params]);
}

/** One value from the transport. Select little: frames arrive sixty times a second. */
export function useTransport<Selected>(
  select: (transport: Transport) => Selected,
): Selected | undefined {
  return useLab((state) => state.frame && select(state.frame.transport));
}
