import type { TFunction } from "i18next";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ShardingView } from "../../../lab/views/sharding";
import { Button } from "../../kit/Button";
import { Foot } from "../../kit/Foot";
import { formatShare } from "../../kit/format";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useSession, useWatch } from "../../session/context";
import { Circle } from "./Circle";
import { Flows } from "./Flows";
import { Misses } from "./Misses";
import styles from "./ShardingPanel.module.css";

const DOT_KINDS = ["stayed", "missing", "refilled"] as const;

function narrate(views: readonly ShardingView[], t: TFunction<"sharding">): string {
  const [{ names, additions, arcs }] = views;
  if (additions.length === 0) return t("caption.before", { servers: names.length });
  const [share, other] = views.map(({ movedShare }) => formatShare(movedShare));
  const facts = { share, other, name: names.at(-1), fair: formatShare(1 / names.length) };
  if (views.length > 1) return t("caption.compared", facts);
  return t(arcs.length === 0 ? "caption.scattered" : "caption.handed", facts);
}

function Figure({ view }: { readonly view: ShardingView }): ReactNode {
  const { t } = useTranslation("sharding");
  return (
    <div className={styles.figure}>
      <Circle view={view} />
      <p className={styles.legend}>
        {DOT_KINDS.map((kind) => (
          <span key={kind} data-kind={kind}>
            {t(`dots.${kind}`)}
          </span>
        ))}
      </p>
      <Flows view={view} />
      <Misses view={view} />
    </div>
  );
}

export default function ShardingPanel(): ReactNode {
  const { t } = useTranslation("sharding");
  const session = useSession();
  useWatch("sharding");
  const views = useViews("sharding");
  if (views.length === 0) return null;
  return (
    <>
      <SidesOf views={views}>{(view) => <Figure view={view} />}</SidesOf>
      <Foot caption={narrate(views, t)}>
        <Button
          small
          disabled={!views[0].canGrow}
          onClick={() => session.act({ type: "cue", cue: "add" })}
        >
          <Plus size="1.2em" />
          {t("add")}
        </Button>
      </Foot>
    </>
  );
}
