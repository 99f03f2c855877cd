import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "../../kit/Caption";
import { formatCount } from "../../kit/format";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useWatch } from "../../session/context";
import { CostChart } from "./CostChart";

export default function SearchesPanel(): ReactNode {
  const { t } = useTranslation("skiplist");
  useWatch("searches");
  const views = useViews("searches");
  const [chosen, setChosen] = useState<{ side: number; size: number }>();
  if (views.length === 0) return null;

  const { costs } = views.at(chosen?.side ?? 0) ?? views[0];
  const cost = costs.find(({ size }) => size === chosen?.size) ?? costs.at(-1);
  const highest = Math.max(0, ...views.flatMap((view) => view.costs.map(({ most }) => most)));
  const facts = cost && {
    ...cost,
    size: formatCount(cost.size),
    mean: cost.mean.toFixed(1),
    plain: formatCount(cost.size / 2),
  };
  return (
    <>
      <SidesOf views={views}>
        {(view, side) => (
          <CostChart
            view={view}
            highest={highest}
            marked={cost}
            onChoose={(size) => setChosen(size === chosen?.size ? undefined : { side, size })}
          />
        )}
      </SidesOf>
      <Caption>{facts ? t("cost.caption", facts) : t("cost.waiting")}</Caption>
    </>
  );
}
