import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FileView } from "../../../lab/views/disk-files";
import type { PersistenceView } from "../../../lab/views/persistence";
import styles from "./DiskFigure.module.css";
import { FileList } from "./FileList";
import { PageGrid } from "./PageGrid";
import { RiskChart } from "./RiskChart";
import { SaveLanes } from "./SaveLanes";
import { SaveRules } from "./SaveRules";
import { StatusLine } from "./StatusLine";
import type { FigureName } from "./Toolbar";
import { WritePath } from "./WritePath";

interface DiskFigureProps {
  readonly figure: FigureName;
  /** Beside another there is room for less. */
  readonly paired: boolean;
  readonly view: PersistenceView;
  /** Shared by both sides, so that they can be compared by eye. */
  readonly scales: { readonly highestRisk: number; readonly largestFile: number };
  readonly onOpen: (file: FileView) => void;
}

/** One server: a mechanism above, and its files below. */
export function DiskFigure({ figure, paired, view, scales, onOpen }: DiskFigureProps): ReactNode {
  const { t } = useTranslation("persistence");
  const isRewrite = figure === "rewrite";
  const save = (view.save?.kind === "rewrite") === isRewrite ? view.save : undefined;
  const chart = (
    <div className={styles.chart}>
      <RiskChart view={view} highest={scales.highestRisk} />
    </div>
  );
  return (
    <figure
      className={styles.figure}
      data-figure={figure}
      data-paired={paired}
      aria-label={t(`figures.${figure}`)}
    >
      {figure === "path" && (
        <div className={styles.columns}>
          <WritePath view={view} highest={scales.highestRisk} />
          {chart}
        </div>
      )}
      {figure === "snapshot" && (
        <div className={styles.columns}>
          <div className={styles.stack}>
            <SaveLanes save={save} kind={save?.kind ?? "bgsave"} />
            <PageGrid save={save} />
          </div>
          <div className={styles.stack}>
            <SaveRules snapshots={view.snapshots} />
            {chart}
          </div>
        </div>
      )}
      {isRewrite && <SaveLanes save={save} kind="rewrite" />}
      <StatusLine view={view} figure={figure} />
      <FileList view={view} scale={isRewrite ? scales.largestFile : undefined} onOpen={onOpen} />
    </figure>
  );
}
