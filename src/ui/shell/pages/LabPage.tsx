import { type ReactNode, useMemo } from "react";
import { useTranslation } from "react-i18next";
import { isSandbox, SANDBOX, TAB_IS_FULL, topologyOf } from "../../../common/sandboxes";
import type { ScenarioInfo } from "../../../lab/protocol";
import { useWordsOf } from "../../kit/scenario-text";
import { useLab } from "../../session/context";
import type { Step } from "../guide/blocks";
import { Guide } from "../guide/Guide";
import { TopologyTabs } from "../guide/TopologyTabs";
import { type CurrentPlace, PlaceContext, withChange } from "../routing/place-context";
import { parameterProblem, problemAt } from "../routing/resolve";
import { hrefOf, type Place, type Route } from "../routing/route";
import { usePlaceSync } from "../routing/use-place-sync";
import type { Navigate } from "../routing/use-route";
import { Trail } from "../Trail";
import { useArea } from "../use-area";
import { useCatalogue } from "../use-catalogue";
import { Workbench } from "../Workbench";
import { ProblemPage } from "./ProblemPage";

type Catalogue = readonly ScenarioInfo[] | undefined;

function useInfo(scenario: string | undefined, catalogue: Catalogue): ScenarioInfo | undefined {
  const open = useLab(({ info }) => (info?.id === scenario ? info : undefined));
  return catalogue?.find(({ id }) => id === scenario) ?? open;
}

function checked(
  route: Route,
  info: ScenarioInfo | undefined,
  catalogue: Catalogue,
  steps: readonly Step[] | undefined,
): Route {
  if (route.page === "problem" && route.problem.kind === "number") {
    // A misspelt name is the likelier fault, and the more useful one to hear about.
    const { name, scenario = SANDBOX } = route.problem;
    const knobs = catalogue?.find(({ id }) => id === scenario)?.knobs ?? [];
    const misspelt = catalogue && parameterProblem(name, scenario, knobs);
    return misspelt ? { page: "problem", problem: misspelt } : route;
  }
  if (route.page !== "lab") return route;
  const { scenario } = route.place;
  if (!info && catalogue && !isSandbox(scenario)) {
    return { page: "problem", problem: { kind: "scenario", name: scenario } };
  }
  const problem = info && problemAt(route.place, info, steps?.length ?? Infinity);
  return problem ? { page: "problem", problem } : route;
}

interface LabProps {
  readonly place: Place;
  readonly info: ScenarioInfo | undefined;
  readonly steps: readonly Step[] | undefined;
  readonly navigate: Navigate;
}

function Lab({ place, info, steps, navigate }: LabProps): ReactNode {
  const [area, setArea] = useArea();
  const here = useMemo((): CurrentPlace => {
    const go: CurrentPlace["go"] = (change, options) =>
      navigate(hrefOf(withChange(place, change)), options);
    return { place, info, steps: steps ?? [], go };
  }, [place, info, steps, navigate]);
  // Until the new scenario is open, a command would go to the one before.
  const switching = useLab(({ setup }) => setup !== undefined && setup.scenario !== place.scenario);
  const topology = topologyOf(place.scenario);
  return (
    <PlaceContext value={here}>
      <Workbench hidden={switching} area={area} onArea={setArea}>
        {topology && <TopologyTabs open={topology} />}
        <Guide onShowStage={() => setArea("stage")} />
      </Workbench>
    </PlaceContext>
  );
}

interface LabPageProps {
  readonly address: Route;
  readonly navigate: Navigate;
}

/** A sandbox or a scenario, at the place that the address names, or else why there is no such place. */
export function LabPage({ address, navigate }: LabPageProps): ReactNode {
  const { t } = useTranslation();
  const scenario = address.page === "lab" ? address.place.scenario : undefined;
  const { catalogue, steps, failure } = useCatalogue(scenario);
  const info = useInfo(scenario, catalogue);
  const route = checked(address, info, catalogue, steps);
  const place = route.page === "lab" ? route.place : undefined;
  const meant = catalogue?.find(
    ({ id }) => route.page === "problem" && id === route.problem.scenario,
  );
  const words = useWordsOf(meant?.id ?? scenario);
  const refusal = useLab((state) => (place ? state.error : undefined)) ?? failure;
  usePlaceSync(place, info);

  if (refusal === TAB_IS_FULL) {
    return <ProblemPage title={t("problem.tabFullTitle")} message={t("problem.tabFull")} />;
  }
  if (refusal !== undefined) return <ProblemPage message={t("problem.refused", { refusal })} />;
  if (route.page === "problem") {
    const start = meant && {
      href: hrefOf({ scenario: meant.id }),
      title: words("title", meant.id),
    };
    return (
      <ProblemPage
        message={t(`problem.${route.problem.kind}`, { ...route.problem })}
        start={start}
      />
    );
  }
  return (
    <>
      <Trail above={words("topic", "")} title={words("title", "Redis Lab")} />
      {place && <Lab {...{ place, info, steps, navigate }} />}
    </>
  );
}
