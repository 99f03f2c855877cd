import { useCallback, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { isSandbox, SANDBOX } from "../../common/sandboxes";
import type { ScenarioInfo } from "../../lab/protocol";
import { useSession } from "../session/context";
import type { Step } from "./guide/blocks";
import { sandboxSteps } from "./guide/sandbox-steps";

interface Loaded {
  readonly catalogue?: readonly ScenarioInfo[];
  readonly guides: Readonly<Record<string, readonly Step[] | undefined>>;
}

interface Known extends Pick<Loaded, "catalogue"> {
  /** Of the scenario's guide. */
  readonly steps?: readonly Step[];
  readonly failure?: string;
}

/** What a page needs to know of scenarios. A sandbox waits for no scenario's code or words. */
export function useCatalogue(scenario: string | undefined): Known {
  const session = useSession();
  const { i18n } = useTranslation();
  const [{ catalogue, guides }, setLoaded] = useState<Loaded>({
    guides: { [SANDBOX]: sandboxSteps },
  });
  const [failure, setFailure] = useState<string>();
  const inSandbox = isSandbox(scenario);
  const steps =
    scenario !== undefined && Object.hasOwn(guides, scenario) ? guides[scenario] : undefined;
  const missing = inSandbox ? !steps : !catalogue;

  const load = useCallback(async (): Promise<Loaded> => {
    const words = i18n.loadNamespaces(inSandbox ? "topologies" : "scenarios");
    if (inSandbox) {
      const [{ topologySteps }] = await Promise.all([import("./guide/topology-steps"), words]);
      return { guides: topologySteps };
    }
    const [all, { stepsOf }] = await Promise.all([
      session.scenarios(),
      import("./guide/steps"),
      words,
    ]);
    return { catalogue: all, guides: Object.fromEntries(all.map(({ id }) => [id, stepsOf(id)])) };
  }, [session, i18n, inSandbox]);

  useEffect(() => {
    if (!missing) return;
    load().then(
      (more) =>
        setLoaded((known) => ({ ...known, ...more, guides: { ...known.guides, ...more.guides } })),
      (error: unknown) => setFailure(String(error)),
    );
  }, [load, missing]);
  return { catalogue, steps, failure: missing ? failure : undefined };
}
