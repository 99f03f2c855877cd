import { isGeneralPanel } from "../../../common/panels";
import { DRAW_STOPPED_SERVER } from "../../panels/registry";

interface Setting {
  /** The first of the scenario's own panels. */
  readonly main: string | undefined;
  readonly manyServers: boolean;
}

/** Whether a stopped server is this panel's lesson, which the card that reports one would hide. */
export function drawsOutage(panel: string, { main, manyServers }: Setting): boolean {
  if (DRAW_STOPPED_SERVER.includes(panel)) return true;
  // A panel that is not about one server goes on drawing the rest of the network.
  if (manyServers && !isGeneralPanel(panel)) return true;
  // Persistence scenarios crash on purpose, and the gap in the curve is what that cost.
  return main === "persistence" && panel === "throughput";
}
