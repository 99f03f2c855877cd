import { type Nanos, SECOND } from "../../common/time";
import { useTransport } from "../session/context";

/** How long, in the run's time, a dot must travel to be seen moving for `realSeconds`. */
export function useTravel(realSeconds: number): Nanos {
  return realSeconds * (useTransport(({ speed }) => Math.min(speed, SECOND)) ?? SECOND);
}
