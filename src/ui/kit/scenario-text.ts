import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useLab } from "../session/context";

export interface Described {
  readonly title: string;
  readonly about: string;
}

export type ScenarioText = Record<"variant" | "knob" | "moment", (name: string) => Described>;

/** The open scenario's words for the names that the lab sends as data. */
export function useScenarioText(): ScenarioText {
  const { t } = useTranslation("scenarios");
  const scenario = useLab((state) => state.setup?.scenario);
  return useMemo(() => {
    const describe = (group: string) => (name: string) => ({
      title: t(`${scenario}.${group}.${name}.title`, name),
      about: t(`${scenario}.${group}.${name}.about`, ""),
    });
    return { variant: describe("variants"), knob: describe("knobs"), moment: describe("moments") };
  }, [t, scenario]);
}
