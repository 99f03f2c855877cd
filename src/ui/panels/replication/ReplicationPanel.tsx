import { ArrowLeftRight, Crown, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ReplicationView } from "../../../lab/views/replication";
import { Button } from "../../kit/Button";
import { Foot } from "../../kit/Foot";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useSession, useWatch } from "../../session/context";
import { mostEventful, narrate } from "./caption";
import { Handshake } from "./Handshake";
import { highestLag, LagChart } from "./LagChart";
import { ReplicaRow } from "./ReplicaRow";
import styles from "./ReplicationPanel.module.css";
import { Ring } from "./Ring";
import { RingNotes } from "./RingNotes";
import { Stream } from "./Stream";

const CUES = [
  ["cut", Unplug],
  ["promote", Crown],
  ["failover", ArrowLeftRight],
] as const;

function Family({
  view,
  highest,
}: {
  readonly view: ReplicationView;
  readonly highest: number;
}): ReactNode {
  const { replicas, lag } = view;
  const speaker = mostEventful(view);
  return (
    <div className={styles.family} data-charted={lag !== undefined}>
      <Ring view={view} />
      <RingNotes view={view} replica={speaker} />
      <div className={styles.replicas} tabIndex={replicas.length > 2 ? 0 : undefined}>
        {replicas.map((replica) => (
          <ReplicaRow key={replica.name} view={view} replica={replica} />
        ))}
      </div>
      <div className={styles.lists}>
        {speaker && <Handshake view={view} replica={speaker} />}
        <Stream view={view} />
      </div>
      {lag && <LagChart view={view} lag={lag} highest={highest} />}
    </div>
  );
}

function Actions({ views }: { readonly views: readonly ReplicationView[] }): ReactNode {
  const { t } = useTranslation("replication");
  const session = useSession();
  const name = views[0].replicas.at(0)?.name;
  return (
    <>
      {CUES.map(([cue, Icon]) => (
        <Button
          key={cue}
          small
          disabled={!name}
          title={t(`cues.${cue}.about`)}
          onClick={() => session.act({ type: "cue", cue })}
        >
          <Icon size="1.2em" />
          {t(`cues.${cue}.title`)}
        </Button>
      ))}
    </>
  );
}

export default function ReplicationPanel(): ReactNode {
  const { t } = useTranslation("replication");
  useWatch("replication");
  const views = useViews("replication");
  if (views.length === 0) return null;

  const highest = highestLag(views);
  return (
    <>
      <SidesOf views={views}>{(view) => <Family view={view} highest={highest} />}</SidesOf>
      <Foot caption={narrate(views, t)}>{views[0].lag && <Actions views={views} />}</Foot>
    </>
  );
}
