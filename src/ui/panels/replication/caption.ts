import type { TFunction } from "i18next";
import { SECOND } from "../../../common/time";
import type { Phase, ReplicaState, ReplicationView } from "../../../lab/views/replication";
import { formatBytes } from "../../kit/format";
import type { replication } from "../../locales/en/replication";

/** How long the sentence stays on a sync that has ended. */
const LINGER = 4 * SECOND;
const WORST_FIRST: readonly Phase[] = [
  "stranded",
  "orphaned",
  "snapshot",
  "resumable",
  "handshake",
  "forked",
  "down",
];

type Situation = keyof typeof replication.caption;

/** The replica with the most to tell: one in trouble, or else the latest to synchronise. */
export function mostEventful({ replicas }: ReplicationView): ReplicaState | undefined {
  const troubled = WORST_FIRST.flatMap((worst) => replicas.filter(({ phase }) => phase === worst));
  const spokeAt = ({ transcript }: ReplicaState): number => transcript.at(0)?.at ?? 0;
  return troubled.at(0) ?? replicas.toSorted((a, b) => spokeAt(b) - spokeAt(a)).at(0);
}

function diagnose({ now, waiting }: ReplicationView, replica?: ReplicaState): Situation {
  if (!replica) return "alone";
  const { phase, gap, sync } = replica;
  if (phase === "stranded") return gap === "overwritten" ? "lapped" : "strange";
  if (phase === "snapshot") return (replica.offset > 0 && sync?.refusal) || "first";
  if (phase === "resumable" && waiting > 0) return "waitingInVain";
  if (phase !== "streaming") return phase;
  if (sync?.doneAt !== undefined && now - sync.doneAt < LINGER && sync.refusal !== "first") {
    return sync.refusal ? "reloaded" : "resumed";
  }
  if (waiting > 0) return "waiting";
  return replica.behind ? "streaming" : "inStep";
}

export function narrate(views: readonly ReplicationView[], t: TFunction<"replication">): string {
  const describe = (view: ReplicationView, form: "long" | "short"): string => {
    const replica = mostEventful(view);
    return t(`caption.${diagnose(view, replica)}.${form}`, {
      master: replica?.via ?? view.master.name,
      name: replica?.name,
      behind: formatBytes(replica?.behind ?? 0),
      missed: formatBytes(replica?.sync?.bytes ?? 0),
      snapshot: formatBytes(replica?.snapshot?.size ?? 0),
    });
  };
  const [left, right] = views.map((view) => describe(view, "short"));
  return views.length === 1 || left === right
    ? describe(views[0], "long")
    : t("both", { left, right });
}
