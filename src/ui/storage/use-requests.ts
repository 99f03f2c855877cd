import { useState } from "react";
import { messageOf } from "../../common/message-of";
import type { DataRequest } from "../../lab/sandbox/protocol";
import { useSession } from "../session/context";

export interface Requests {
  readonly busy: boolean;
  /** Why the latest one failed. */
  readonly failure: string | undefined;
  readonly send: (request: DataRequest) => void;
  readonly track: (work: Promise<unknown>) => void;
}

/** What the status bar has asked of the lab, and how it went. */
export function useRequests(): Requests {
  const session = useSession();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const track = (work: Promise<unknown>): void => {
    setBusy(true);
    setFailure(undefined);
    void work.catch((error: unknown) => setFailure(messageOf(error))).finally(() => setBusy(false));
  };
  return { busy, failure, track, send: (request) => track(session.manageData(request)) };
}
