import type { KeyboardEvent, ReactNode, SyntheticEvent } from "react";
import { useTranslation } from "react-i18next";
import type { TopologyView } from "../../../lab/views/topology";
import { useSize } from "../../kit/use-size";
import { useTransport } from "../../session/context";
import { Borders } from "./Borders";
import { Dots } from "./Dots";
import styles from "./Figure.module.css";
import { isChip } from "./layout";
import { Links } from "./Links";
import { MachineMark } from "./MachineMark";
import { useGround } from "./use-ground";
import { detailOf, gravityOf, suspicionOf } from "./words";
import type { Choice } from "./World";

interface FigureProps {
  readonly view: TopologyView;
  readonly choice: Choice | undefined;
  readonly onChoose: (choice: Choice | undefined) => void;
}

export function Figure({ view, choice, onChoose }: FigureProps): ReactNode {
  const { t } = useTranslation("topology");
  const [ref, area] = useSize();
  const ground = useGround(view, area);
  const playing = useTransport((transport) => transport.playing);
  const { layout } = ground;
  // One handler for all, so that a machine which has not changed is not drawn again.
  const choose = ({ target }: SyntheticEvent): void => {
    const machine = (target as Element).closest<SVGElement>("[data-name]")?.dataset.name;
    onChoose(
      machine === choice?.machine && choice?.message === undefined ? undefined : { machine },
    );
  };
  const chooseByKey = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    choose(event);
  };
  return (
    <div ref={ref} className={styles.figure} data-playing={playing}>
      {area.width > 0 && (
        <svg width={area.width} height={area.height} role="group" aria-label={t("figure")}>
          <Borders standing={view.standing} ground={ground} />
          <Links view={view} layout={layout} />
          <Dots
            view={view}
            layout={layout}
            area={area}
            chosen={choice?.message}
            onOpen={(message) => onChoose({ message })}
          />
          <g onClick={choose} onKeyDown={chooseByKey}>
            {view.machines.map((machine) => {
              const { name, role, condition } = machine;
              const spot = layout.get(name);
              if (!spot) return null;
              const isCard = role !== "client" && !isChip(spot);
              return (
                <MachineMark
                  key={name}
                  {...{ name, role, condition, spot }}
                  chosen={name === choice?.machine}
                  detail={isCard ? detailOf(machine, t) : undefined}
                  suspicion={isCard ? suspicionOf(machine) : undefined}
                  gravity={gravityOf(machine)}
                />
              );
            })}
          </g>
        </svg>
      )}
    </div>
  );
}
