import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TopologyView } from "../../../lab/views/topology";
import type { Fault } from "../../../sim/network/faults";
import { Button } from "../../kit/Button";
import { useSize } from "../../kit/use-size";
import { Figure } from "./Figure";
import { LedgerStrip } from "./LedgerStrip";
import { LetterCard } from "./LetterCard";
import { MachineCard } from "./MachineCard";
import { Overview } from "./Overview";
import styles from "./TopologyPanel.module.css";

/** In a narrower world the inspector lies over the figure, and only while something is open. */
const ROOMY = 760;

export interface Choice {
  readonly machine?: string;
  readonly message?: number;
}

interface WorldProps {
  readonly view: TopologyView;
  /** The most writes in one bar of any side's ledger. */
  readonly tallest: number;
  readonly choice: Choice | undefined;
  readonly onChoose: (choice: Choice | undefined) => void;
  readonly onFault: (fault: Fault) => void;
}

export function World({ view, tallest, choice, onChoose, onFault }: WorldProps): ReactNode {
  const { t } = useTranslation("topology");
  const [ref, { width }] = useSize();
  const roomy = width >= ROOMY;
  const machine = view.machines.find(({ name }) => name === choice?.machine);
  const message = choice?.message;
  const open = machine !== undefined || message !== undefined;
  const close = (): void =>
    onChoose(message !== undefined && machine ? { machine: machine.name } : undefined);
  const strike = (fault: Fault): void => {
    onFault(fault);
    if (!roomy) onChoose(undefined);
  };
  return (
    <div ref={ref} className={styles.world} onKeyDown={({ key }) => key === "Escape" && close()}>
      <div className={styles.main}>
        <Figure view={view} choice={choice} onChoose={onChoose} />
        {view.ledger && <LedgerStrip view={view} ledger={view.ledger} tallest={tallest} />}
      </div>
      {(roomy || open) && (
        <section
          className={styles.inspector}
          data-floating={!roomy}
          tabIndex={0}
          aria-label={t("inspector")}
        >
          {open && (
            <Button
              small
              tone="quiet"
              className={styles.close}
              aria-label={t("close")}
              onClick={close}
            >
              <X size="1.2em" />
            </Button>
          )}
          {message !== undefined ? (
            <LetterCard key={message} id={message} found={view.letter} />
          ) : machine ? (
            <MachineCard
              key={machine.name}
              view={view}
              machine={machine}
              onFault={strike}
              onOpen={(id) => onChoose({ machine: machine.name, message: id })}
            />
          ) : (
            <Overview view={view} onFault={onFault} />
          )}
        </section>
      )}
    </div>
  );
}
