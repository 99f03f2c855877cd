import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { KnobInfo, Knobs, ScenarioInfo } from "../../../lab/protocol";
import { Button } from "../../kit/Button";
import { UNIT_SYMBOLS, useKnobFormat } from "../../kit/knob-format";
import { Popover } from "../../kit/Popover";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab } from "../../session/context";
import { usePlace } from "../routing/place-context";
import { defaultKnobs, knobsAt, newSeed, SEEDS } from "../routing/resolve";
import styles from "./Controls.module.css";
import { NumberField } from "./NumberField";

/** A variant may hold it on or off, so its knob alone does not say how it stands. */
function isSwitch({ onIn, offIn }: KnobInfo): boolean {
  return (onIn ?? offIn) !== undefined;
}

function mattersTo(variants: readonly string[], { onlyIn }: KnobInfo): boolean {
  return !onlyIn || variants.some((variant) => onlyIn.includes(variant));
}

function HeldBy({ knob }: { readonly knob: KnobInfo }): ReactNode {
  const { t } = useTranslation();
  const text = useScenarioText();
  const variants = useLab((state) => state.setup?.variants) ?? [];
  if (!mattersTo(variants, knob)) {
    const titles = knob.onlyIn?.map((variant) => text.variant(variant).title) ?? [];
    return <b> {t("controls.onlyIn", { titles })}</b>;
  }
  return (["onIn", "offIn"] as const).flatMap((held) =>
    variants
      .filter((variant) => knob[held]?.includes(variant))
      .map((variant) => (
        <b key={variant}> {t(`controls.${held}`, { ...text.variant(variant) })}</b>
      )),
  );
}

function Knob({ knob, value }: { readonly knob: KnobInfo; readonly value: number }): ReactNode {
  const { t } = useTranslation();
  const { title, about } = useScenarioText().knob(knob.name);
  const formatKnob = useKnobFormat();
  const { go, highlight } = usePlace();
  // A live knob does not make a new run, so Back has nowhere to return to.
  const turn = (to: number): void => go({ knobs: { [knob.name]: to } }, { replace: knob.live });
  return (
    <div role="group" aria-label={title} data-lit={highlight === knob.name}>
      <div className={styles.knobHead}>
        <strong>{title}</strong>
        <span className={styles.effect}>
          {t(knob.live ? "controls.live" : "controls.restarts")}
        </span>
        {!knob.choices && (
          <NumberField
            label={title}
            unit={knob.unit && UNIT_SYMBOLS[knob.unit]}
            range={knob}
            value={value}
            onCommit={turn}
          />
        )}
      </div>
      <div className={styles.stops}>
        {knob.stops.map((stop) => (
          <button key={stop} aria-pressed={stop === value} onClick={() => turn(stop)}>
            {formatKnob(knob, stop)}
          </button>
        ))}
      </div>
      <small>
        {about}
        <HeldBy knob={knob} />
      </small>
    </div>
  );
}

function Seed(): ReactNode {
  const { t } = useTranslation();
  const { go } = usePlace();
  const seed = useLab((state) => state.setup?.seed);
  if (seed === undefined) return null;
  return (
    <div>
      <div className={styles.knobHead}>
        <strong>{t("controls.seed")}</strong>
        <span className={styles.effect}>{t("controls.restarts")}</span>
        <Button small onClick={() => go({ seed: newSeed(seed) })}>
          {t("controls.newSeed")}
        </Button>
        <NumberField
          label={t("controls.seed")}
          range={SEEDS}
          value={seed}
          onCommit={(chosen) => go({ seed: chosen })}
        />
      </div>
      <small>{t("controls.seedAbout")}</small>
    </div>
  );
}

/** One button that shows the knobs' values, and opens them all. */
export function KnobControls({ info }: { readonly info: ScenarioInfo }): ReactNode {
  const { t } = useTranslation();
  const text = useScenarioText();
  const formatKnob = useKnobFormat();
  const { place, go, highlight = "" } = usePlace();
  const values = knobsAt(place, info);
  const variants = useLab((state) => state.setup?.variants) ?? [];
  const preset = (label: string, knobs: Knobs): ReactNode => (
    <button
      aria-pressed={info.knobs.every(({ name }) => knobs[name] === values[name])}
      onClick={() => go({ knobs })}
    >
      {label}
    </button>
  );

  const lit = highlight === "knobs" || highlight in values;
  const trigger = (
    <Button className={styles.knobs} data-lit={lit} title={t("controls.knobs")}>
      <SlidersHorizontal size="1.05em" role="img" aria-label={t("controls.knobs")} />
      {info.knobs
        .filter((knob) => !isSwitch(knob) && mattersTo(variants, knob))
        .map((knob) => (
          <span key={knob.name}>
            {text.knob(knob.name).title} <b>{formatKnob(knob, values[knob.name])}</b>
          </span>
        ))}
    </Button>
  );
  return (
    <Popover trigger={trigger} label={t("controls.knobs")}>
      <div className={styles.stops}>
        {preset(t("controls.readable"), knobsAt({ scenario: info.id }, info))}
        {preset(t("controls.fullSize"), defaultKnobs(info))}
      </div>
      {info.knobs.map((knob) => (
        <Knob key={knob.name} knob={knob} value={values[knob.name]} />
      ))}
      <Seed />
    </Popover>
  );
}
