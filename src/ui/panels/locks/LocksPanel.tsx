import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { LocksView } from "../../../lab/views/locks";
import type { CodeMark } from "../../code/listed";
import { useCodeMarks } from "../../code/marks";
import { Foot } from "../../kit/Foot";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useWatch } from "../../session/context";
import { Actions } from "./Actions";
import { narrate } from "./caption";
import { longestLease } from "./geometry";
import { KeyCard } from "./KeyCard";
import { Legend } from "./Legend";
import styles from "./LocksPanel.module.css";
import { Timeline } from "./Timeline";

function markCode(views: readonly LocksView[], t: TFunction<"locks">): CodeMark[] {
  return views.flatMap(({ lanes }, side) =>
    lanes.flatMap(({ name, statement, state }): CodeMark[] => {
      if (!statement || !state || state.phase === "down") return [];
      const label = views.length === 1 ? name : t(side === 0 ? "left" : "right", { name });
      return [{ ...statement, kind: state.phase === "waiting" ? "crowd" : "current", label }];
    }),
  );
}

export default function LocksPanel(): ReactNode {
  const { t } = useTranslation("locks");
  useWatch("locks");
  const views = useViews("locks");
  useCodeMarks(markCode(views, t));
  if (views.length === 0) return null;

  const longest = longestLease(views);
  return (
    <>
      <SidesOf views={views}>
        {(view) => (
          <div className={styles.side}>
            <Timeline view={view} longestLease={longest} />
            <KeyCard view={view} />
          </div>
        )}
      </SidesOf>
      <Legend />
      <Foot caption={narrate(views, t)}>
        <Actions views={views} />
      </Foot>
    </>
  );
}
