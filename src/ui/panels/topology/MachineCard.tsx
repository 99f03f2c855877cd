import {
  ArrowRightToLine,
  Gauge,
  type LucideIcon,
  Pause,
  Play,
  RotateCw,
  Scissors,
  Skull,
  Snail,
  Unplug,
  ZapOff,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { MILLISECOND } from "../../../common/time";
import type { TopologyView } from "../../../lab/views/topology";
import type { Machine } from "../../../lab/views/topology-machines";
import type { Fault } from "../../../sim/network/faults";
import { Button } from "../../kit/Button";
import { formatBytes } from "../../kit/format";
import { toneOf } from "./Dots";
import styles from "./Inspector.module.css";
import { effectOf, factsOf, kindOf } from "./words";

const DELAY = 500 * MILLISECOND;
const BYTES_PER_SECOND = 2048;

interface CardProps {
  readonly view: TopologyView;
  readonly machine: Machine;
  readonly onFault: (fault: Fault) => void;
  readonly onOpen: (id: number) => void;
}

type Offer = readonly [LucideIcon, Fault];

function offersFor({ name: node, role, condition }: Machine): Offer[] {
  if (role === "client") return [];
  const restart: Offer = [RotateCw, { kind: "restart", node }];
  if (condition === "killed" || condition === "off") return [restart];
  return [
    [Skull, { kind: "kill", node }],
    [ZapOff, { kind: "power", node }],
    condition === "paused" ? [Play, { kind: "resume", node }] : [Pause, { kind: "pause", node }],
    restart,
  ];
}

/** One machine: what can be done to it, what it is, and what it has last said and heard. */
export function MachineCard({ view, machine, onFault, onOpen }: CardProps): ReactNode {
  const { t } = useTranslation("topology");
  const [company, setCompany] = useState<readonly string[]>([]);
  const { name } = machine;
  const a = [name, ...company];
  const pathOffers: Offer[] = [
    [Scissors, { kind: "partition", a }],
    [ArrowRightToLine, { kind: "partition", a, oneWay: true }],
    [Snail, { kind: "delay", a, delay: DELAY }],
    [Gauge, { kind: "bandwidth", a, bytesPerSecond: BYTES_PER_SECOND }],
    [Unplug, { kind: "reset", a }],
  ];
  const toggle = (other: string): void =>
    setCompany(
      company.includes(other) ? company.filter((each) => each !== other) : [...company, other],
    );
  return (
    <>
      <h3 className={styles.title}>
        {name} <code>{machine.address}</code>
      </h3>
      <div className={styles.faults}>
        {[...offersFor(machine), ...pathOffers].map(([Icon, fault], at) => (
          <Button
            key={at}
            small
            title={t(`faults.${kindOf(fault)}.about`)}
            onClick={() => onFault(fault)}
          >
            <Icon size="1.1em" />
            {fault.kind === "delay" || fault.kind === "bandwidth"
              ? effectOf(fault, t)
              : t(`faults.${kindOf(fault)}.button`)}
          </Button>
        ))}
      </div>
      <div role="group" aria-label={t("company")} className={styles.company}>
        {t("company")}
        {view.machines.map(
          (other) =>
            other !== machine && (
              <button
                key={other.name}
                aria-pressed={company.includes(other.name)}
                onClick={() => toggle(other.name)}
              >
                {other.name}
              </button>
            ),
        )}
      </div>
      <p className={styles.note}>{factsOf(machine, t)}</p>
      <div role="group" aria-label={t("talks")} className={styles.talks}>
        {view.talks?.map((talk) => (
          <button
            key={`${talk.from} ${talk.to} ${talk.purpose}`}
            data-tone={toneOf(talk)}
            onClick={() => onOpen(talk.id)}
          >
            <span>
              {talk.from} → {talk.to}
            </span>
            <code>{talk.text || t(`purposes.${talk.purpose}`)}</code>
            <span>{talk.fate === "stalled" ? t("fates.stalled") : formatBytes(talk.size)}</span>
          </button>
        ))}
      </div>
    </>
  );
}
