import { X } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SaveKind, SaveView } from "../../../lab/views/persistence";
import type { SaveStep } from "../../../sim/save-progress";
import { formatDuration } from "../../kit/format";
import styles from "./SaveLanes.module.css";

type Lane = "main" | "child";
type Plan = readonly (readonly [SaveStep, Lane])[];

const WRITING = ["write", "sync", "rename"] as const;
const FORKED: Plan = [["fork", "main"], ...WRITING.map((step) => [step, "child"] as const)];
const PLANS: Readonly<Record<SaveKind, Plan>> = {
  save: WRITING.map((step) => [step, "main"]),
  bgsave: FORKED,
  rewrite: [["increment", "main"], ...FORKED, ["manifest", "main"], ["delete", "main"]],
};

const WIDTHS: Partial<Record<SaveStep, number>> = { write: 1.5, rename: 1.1, manifest: 1.3 };

function stateOf(step: SaveStep, save: SaveView | undefined): SaveView["state"] | "ahead" {
  if (save?.times[step] === undefined) return "ahead";
  return step === save.step ? save.state : "done";
}

interface SaveLanesProps {
  readonly kind: SaveKind;
  /** Undefined until there has been one. */
  readonly save: SaveView | undefined;
}

/** The steps of a save, each in the lane of whoever takes it. Clients wait for the main thread's. */
export function SaveLanes({ kind, save }: SaveLanesProps): ReactNode {
  const { t } = useTranslation("persistence");
  const plan = PLANS[kind];
  const widths = plan.map(([step]) => `minmax(0, ${WIDTHS[step] ?? 1}fr)`);
  const firstOfChild = 2 + plan.findIndex(([, lane]) => lane === "child");
  const childAtWork = plan.some(
    ([step, lane]) => lane === "child" && stateOf(step, save) !== "ahead",
  );
  const progress = save && Math.floor((100 * save.writtenBytes) / (save.totalBytes || 1));
  return (
    <div
      className={styles.lanes}
      data-kind={kind}
      style={{ gridTemplateColumns: `auto ${widths.join(" ")}` }}
    >
      <b style={{ gridRow: 1 }}>{t("lanes.main")}</b>
      <b style={{ gridRow: 2 }}>{t("lanes.child")}</b>
      {plan.map(([step, lane], index) => {
        const state = stateOf(step, save);
        const time = save?.times[step];
        const partial = step === "write" && state !== "done" && time !== undefined;
        const style = {
          gridArea: `${lane === "main" ? 1 : 2} / ${index + 2}`,
          "--progress": `${partial ? progress : 100}%`,
        };
        const name = kind === "rewrite" && step === "write" ? "writeBase" : step;
        return (
          <div
            key={step}
            className={styles.step}
            style={style as CSSProperties}
            title={t(`stepAbout.${step}`)}
            data-lane={lane}
            data-state={state}
          >
            <span>
              {(kind === "rewrite" || state === "interrupted") && (
                <i>
                  {state === "interrupted" && (
                    <X size="1.1em" role="img" aria-label={t("lanes.cut")} />
                  )}
                  {kind === "rewrite" && index + 1}{" "}
                </i>
              )}
              {t(`steps.${name}`)}
            </span>
            <small>
              {partial && `${progress}% · `}
              {time !== undefined && formatDuration(time, 2)}
              {lane === "main" && time !== undefined && <em> {t("lanes.wait")}</em>}
            </small>
          </div>
        );
      })}
      {kind === "save" ? (
        <div className={styles.absent} style={{ gridArea: "2 / 2 / 3 / -1" }}>
          {t("lanes.noChild")}
        </div>
      ) : (
        <div
          className={styles.serving}
          data-on={childAtWork}
          style={{ gridArea: `1 / ${firstOfChild} / 2 / span ${WRITING.length}` }}
        >
          {t("lanes.serving")}
        </div>
      )}
    </div>
  );
}
