import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Caption } from "../../kit/Caption";
import { formatCount } from "../../kit/format";
import { SidesOf } from "../../kit/Sides";
import { useDetail } from "../../kit/use-detail";
import { useViews } from "../../kit/use-views";
import { useWatch } from "../../session/context";
import { describeCpu } from "./caption";
import { CostBar } from "./CostBar";
import styles from "./Cpu.module.css";
import { Lanes } from "./Lanes";

export default function CpuPanel(): ReactNode {
  useWatch("cpu");
  const { t } = useTranslation("cpu");
  const views = useViews("cpu");
  const [detail, showDetail] = useDetail();
  const dearest = Math.max(...views.map(({ requestTime }) => requestTime));
  return (
    <>
      <SidesOf views={views}>
        {(view) => (
          <>
            <p className={styles.heading}>
              <span>{t(`designs.${view.design}`)}</span>
              <b>{t("rate", { n: formatCount(Number(view.perSecond.toPrecision(3))) })}</b>
            </p>
            <Lanes view={view} onDetail={showDetail} />
            <CostBar view={view} dearest={dearest} onDetail={showDetail} />
          </>
        )}
      </SidesOf>
      <Caption>{detail ?? describeCpu(views, t)}</Caption>
    </>
  );
}
