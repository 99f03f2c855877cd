import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "../../kit/Caption";
import { SidesOf } from "../../kit/Sides";
import { useDetail } from "../../kit/use-detail";
import { useViews } from "../../kit/use-views";
import { useWatch } from "../../session/context";
import { describeTrips } from "./caption";
import { Progress } from "./Progress";
import { Sequence } from "./Sequence";

export default function TripsPanel(): ReactNode {
  useWatch("trips");
  const { t } = useTranslation("trips");
  const views = useViews("trips");
  const [detail, showDetail] = useDetail();
  const span = Math.max(...views.map((view) => view.span));
  return (
    <>
      <SidesOf views={views}>
        {(view) => (
          <>
            <Sequence view={view} span={span} onDetail={showDetail} />
            <Progress view={view} />
          </>
        )}
      </SidesOf>
      <Caption>{detail ?? describeTrips(views, t)}</Caption>
    </>
  );
}
