import { describe, expect, test } from "vitest";
import { sandboxOf, TOPOLOGIES } from "../../../common/sandboxes";
import { describeScenario } from "../../../lab/setup";
import { Production } from "../../../scenarios/production";
import { loadScenario, scenarioIds } from "../../../scenarios/registry";
import { createI18n } from "../../i18n";
import { knobsAt, problemAt } from "../routing/resolve";
import { sandboxSteps } from "./sandbox-steps";
import { stepsOf } from "./steps";
import { topologySteps } from "./topology-steps";

describe.each([...TOPOLOGIES.map(sandboxOf), ...scenarioIds])("%s", async (id) => {
  const scenario = await loadScenario(id);
  const info = describeScenario(id, scenario);
  const steps = id === "sandbox" ? sandboxSteps : (topologySteps[id] ?? stepsOf(id));

  test.each(["en", "zh"])("has words in %s for exactly what it shows", async (language) => {
    const i18n = await createI18n(language);
    await i18n.loadNamespaces(["scenarios", "topologies"]);
    const { sandbox, scenarios, topologies, shell } = i18n.getDataByLanguage(language);
    const { guide, variants, knobs, moments, metrics } = scenarios[id] ?? {
      ...sandbox,
      ...topologies[id],
    };
    const names = (group) => Object.keys(group ?? {}).sort();
    expect(Object.keys(guide)).toEqual(steps.map((step) => step.id));
    for (const { id: step, blocks } of steps) {
      const texts = blocks.flatMap((block) => block.text ?? []);
      expect(names(guide[step])).toEqual(["title", ...texts].sort());
    }

    const casting = { variant: info.defaultVariant, seed: 1, epochMs: 0 };
    const run = new Production(scenario, { ...casting, knobs: knobsAt({ scenario: id }, info) });
    expect(names(variants)).toEqual([...info.variants].sort());
    expect(names(knobs)).toEqual(names(scenario.knobs));
    expect(names(moments)).toEqual(names(run.cast.moments));
    expect(names({ ...shell.metrics, ...metrics })).toEqual(
      expect.arrayContaining(names(run.summarise().metrics)),
    );
  });

  test("its knobs name only its own variants", () => {
    const named = info.knobs.flatMap(({ onIn, offIn, onlyIn }) => [onIn, offIn, onlyIn].flat());
    expect(named.filter((name) => name && !info.variants.includes(name))).toEqual([]);
  });

  test("invites only to places that exist", () => {
    const changes = steps.flatMap(({ blocks }) => blocks.flatMap((block) => block.go ?? []));
    expect(changes).not.toEqual([]);
    for (const change of changes) {
      expect(problemAt({ scenario: id, ...change }, info, steps.length)).toBeUndefined();
    }
  });
});
