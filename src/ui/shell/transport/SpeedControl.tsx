import type { TFunction } from "i18next";
import { Gauge } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { MICROSECOND, MILLISECOND, SECOND } from "../../../common/time";
import type { Transport } from "../../../lab/protocol";
import { Button } from "../../kit/Button";
import { formatDuration } from "../../kit/format";
import { Popover } from "../../kit/Popover";
import { useSession, useTransport } from "../../session/context";
import { speedIndex, SPEEDS } from "./speed";
import styles from "./Transport.module.css";

const PRESETS = [10 * MICROSECOND, MILLISECOND, SECOND, Infinity];
/** A figure that changed on every frame could not be read. */
const READOUT_MS = 400;
/** How far from the chosen speed still counts as keeping it. */
const TOLERANCE = 1.25;

function describeSpeed(t: TFunction, speed: number): string {
  if (speed === Infinity) return t("speed.flatOut");
  if (speed === SECOND) return t("speed.realTime");
  return `1 s = ${formatDuration(speed, 2)}`;
}

function describeActual(t: TFunction, transport: Transport | undefined): string | undefined {
  if (!transport?.playing || transport.busy || transport.actualSpeed === 0) return undefined;
  const { speed, actualSpeed, lagging } = transport;
  const actual = describeSpeed(t, actualSpeed);
  if (speed === Infinity) return actual;
  if (lagging) return t("speed.lagging", { actual });
  return actualSpeed > speed * TOLERANCE ? t("speed.skipping") : undefined;
}

/** What the run really does, where that is not what was asked for. */
function useActualSpeed(): string | undefined {
  const { t } = useTranslation();
  const { store } = useSession();
  const [actual, setActual] = useState<string>();
  useEffect(() => {
    let timer: number | undefined;
    const read = (): void => {
      timer = undefined;
      setActual(describeActual(t, store.getState().frame?.transport));
    };
    const readSoon = (): void => void (timer ??= window.setTimeout(read, READOUT_MS));
    const unsubscribe = store.subscribe(readSoon);
    readSoon();
    return (): void => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [t, store]);
  return actual;
}

function SpeedChoices({ speed }: { readonly speed: number }): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  // The slider holds its own position: the worker's answer comes a frame later.
  const [index, setIndex] = useState(() => speedIndex(speed));
  const choose = (chosen: number): void => {
    setIndex(chosen);
    session.act({ type: "speed", speed: SPEEDS[chosen] });
  };
  return (
    <div className={styles.speedChoices}>
      <strong>{describeSpeed(t, speed)}</strong>
      <input
        type="range"
        aria-label={t("speed.label")}
        aria-valuetext={describeSpeed(t, SPEEDS[index])}
        max={SPEEDS.length - 1}
        value={index}
        onChange={(event) => choose(event.target.valueAsNumber)}
      />
      <div>
        {PRESETS.map((preset) => (
          <Button key={preset} small onClick={() => choose(speedIndex(preset))}>
            {describeSpeed(t, preset)}
          </Button>
        ))}
      </div>
      <small>{t("speed.about")}</small>
    </div>
  );
}

export function SpeedControl(): ReactNode {
  const { t } = useTranslation();
  const speed = useTransport((transport) => transport.speed) ?? SECOND;
  const actual = useActualSpeed();
  const trigger = (
    <Button className={styles.speed} title={t("speed.label")}>
      <Gauge size="1.1em" role="img" aria-label={t("speed.label")} />
      <span>
        {describeSpeed(t, speed)}
        {actual && <small>{actual}</small>}
      </span>
    </Button>
  );
  return (
    <Popover trigger={trigger} label={t("speed.label")} side="top">
      <SpeedChoices speed={speed} />
    </Popover>
  );
}
