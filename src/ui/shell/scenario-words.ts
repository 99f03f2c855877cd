import { useTranslation } from "react-i18next";

export interface ScenarioWords {
  /** The part of the syllabus that a scenario belongs to. */
  readonly topic: string;
  readonly title: string;
  readonly about: string;
}

/** Describes any scenario, open or not. */
export function useScenarioWords(): (scenario: string) => ScenarioWords {
  const { t } = useTranslation("scenarios");
  return (scenario) => ({
    topic: t(`${scenario}.topic`, ""),
    title: t(`${scenario}.title`, "Redis Lab"),
    about: t(`${scenario}.about`, ""),
  });
}
