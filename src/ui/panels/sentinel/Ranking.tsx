import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Contender } from "../../../lab/views/sentinel";
import { formatCount } from "../../kit/format";
import styles from "./Lists.module.css";
import { type Criterion, decidingCriterion, type ViewProps } from "./story";

const SHOWN = 3;
const CRITERIA: readonly Criterion[] = ["priority", "offset", "runId"];

function meritOf(contender: Contender, criterion: Criterion): string {
  if (criterion === "runId") return contender.runId?.slice(0, 4) ?? "?";
  return formatCount(contender[criterion]);
}

/** The replicas side by side, compared row by row until one differs. */
export function Ranking({ view: { ranking, ranked, times } }: ViewProps): ReactNode {
  const { t } = useTranslation("sentinel");
  const best = ranked ? ranking.find(({ objection }) => !objection) : undefined;
  const deciding = ranked ? decidingCriterion(ranking) : undefined;
  // Until ODOWN a Sentinel reads the replicas only every ten seconds, so their offsets are old.
  const isFresh = ranked || times.odown !== undefined;
  const shown = ranking.slice(0, SHOWN).sort((a, b) => a.name.localeCompare(b.name));
  const weight = (row: number): string => {
    const decidingRow = deciding ? CRITERIA.indexOf(deciding) : Infinity;
    return row === decidingRow ? "decides" : row > decidingRow ? "moot" : "even";
  };
  return (
    <table className={styles.ranking}>
      <thead>
        <tr>
          <td />
          {shown.map((contender) => (
            <th key={contender.name} scope="col" data-best={contender === best}>
              <span>
                {contender === best && <Crown size="1.1em" />}
                {contender.name}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        <tr>
          <th scope="row">{t("choice.fit")}</th>
          {shown.map(({ name, objection }) => (
            <td key={name} data-unfit={isFresh && objection !== undefined}>
              {!isFresh ? "…" : objection ? t(`choice.objections.${objection}`) : "✓"}
            </td>
          ))}
        </tr>
        {CRITERIA.map((criterion, row) => (
          <tr key={criterion} data-weight={weight(row)}>
            <th scope="row">{t(`choice.${criterion}`)}</th>
            {shown.map((contender) => (
              <td key={contender.name} data-best={contender === best}>
                {criterion === "offset" && !isFresh ? "…" : meritOf(contender, criterion)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
