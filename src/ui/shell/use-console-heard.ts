import { useEffect, useState } from "react";
import { useSession } from "../session/context";

/** Whether a console has heard anything yet. */
export function useConsoleHeard(): boolean {
  const session = useSession();
  const [heard, setHeard] = useState(false);
  useEffect(() => session.onConsoleEvent(() => setHeard(true)), [session]);
  return heard;
}
