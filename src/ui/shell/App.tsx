import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { isSandbox, SANDBOX } from "../../common/sandboxes";
import type { ScenarioInfo } from "../../lab/protocol";
import { useLab } from "../session/context";
import styles from "./App.module.css";
import type { Step } from "./guide/blocks";
import { Header } from "./Header";
import { ProblemPage } from "./pages/ProblemPage";
import { ScenarioList } from "./pages/ScenarioList";
import { type CurrentPlace, PlaceContext } from "./routing/place-context";
import { parameterProblem, problemAt } from "./routing/resolve";
import type { Place, Route } from "./routing/route";
import { usePlaceSync } from "./routing/use-place-sync";
import { type Navigate, useRoute } from "./routing/use-route";
import { useCatalogue } from "./use-catalogue";
import { Workbench } from "./Workbench";
import { WorkerNotice } from "./WorkerNotice";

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

function currentPlace(
  place: Place,
  info: ScenarioInfo | undefined,
  steps: readonly Step[] | undefined,
  navigate: Navigate,
): CurrentPlace {
  const go: CurrentPlace["go"] = (change, options) => {
    const knobs = { ...place.knobs, ...change.knobs };
    navigate({ ...place, ...change, knobs, time: undefined }, options);
  };
  return { place, info, steps: steps ?? [], go };
}

export function App(): ReactNode {
  const { t } = useTranslation();
  const [address, navigate] = useRoute();
  const scenario = address.page === "lab" ? address.place.scenario : undefined;
  const { catalogue, steps, failure } = useCatalogue(scenario);
  const info = useInfo(scenario, catalogue);
  const route = checked(address, info, catalogue, steps);
  const place = route.page === "lab" ? route.place : undefined;
  const refusal = useLab((state) => (place ? state.error : undefined)) ?? failure;
  usePlaceSync(place, info);

  // The workbench stays mounted behind other pages, so that consoles keep their transcripts.
  const here = useMemo(
    () => place && currentPlace(place, info, steps, navigate),
    [place, info, steps, navigate],
  );
  const [last, setLast] = useState<CurrentPlace>();
  if (here?.info && here !== last) setLast(here);
  const current = here ?? last;

  // Until the new scenario is open, a command would go to the one before.
  const switching = useLab(({ setup }) => setup !== undefined && setup.scenario !== scenario);
  const inLab = place !== undefined && refusal === undefined && !switching;
  return (
    <div className={styles.app}>
      <Header route={route} />
      <main className={styles.main}>
        {route.page === "scenarios" && !refusal && <ScenarioList scenarios={catalogue} />}
        {route.page === "problem" && !refusal && (
          <ProblemPage
            message={t(`problem.${route.problem.kind}`, { ...route.problem })}
            scenario={catalogue?.find(({ id }) => id === route.problem.scenario)?.id}
          />
        )}
        {refusal !== undefined && <ProblemPage message={t("problem.refused", { refusal })} />}
        {current && (
          <PlaceContext value={current}>
            <Workbench hidden={!inLab} />
          </PlaceContext>
        )}
        <WorkerNotice />
      </main>
    </div>
  );
}
