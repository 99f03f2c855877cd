import { HeartPulse } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../kit/Button";
import { Foot } from "../../kit/Foot";
import { SidesOf } from "../../kit/Sides";
import { useTravel } from "../../kit/use-travel";
import { useViews } from "../../kit/use-views";
import { useSession, useWatch } from "../../session/context";
import { narrate } from "./caption";
import { type Choice, World } from "./World";

/** The real seconds that a dot takes to cross a link. */
const CROSSING = 0.7;

export default function TopologyPanel(): ReactNode {
  const { t } = useTranslation("topology");
  const session = useSession();
  const views = useViews("topology");
  const [choice, setChoice] = useState<Choice & { readonly side: number }>();
  const travel = useTravel(CROSSING);
  useWatch(
    "topology",
    useMemo(() => ({ travel, ...choice }), [travel, choice]),
  );
  if (views.length === 0) return null;

  const repair = (): void => {
    views.forEach(({ remedies }, side) => {
      for (const fault of remedies) session.act({ type: "fault", side, fault });
    });
  };
  const tallest = Math.max(1, ...views.map(({ ledger }) => ledger?.tallest ?? 0));
  return (
    <>
      <SidesOf views={views}>
        {(view, side) => (
          <World
            view={view}
            tallest={tallest}
            choice={choice?.side === side ? choice : undefined}
            onChoose={(next) => setChoice(next && { ...next, side })}
            onFault={(fault) => session.act({ type: "fault", side, fault })}
          />
        )}
      </SidesOf>
      <Foot caption={narrate(views, t)}>
        <Button
          small
          disabled={views.every(({ remedies }) => remedies.length === 0)}
          onClick={repair}
        >
          <HeartPulse size="1.2em" />
          {t("repair")}
        </Button>
      </Foot>
    </>
  );
}
