import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TopologyView } from "../../../lab/views/topology";
import { useSize } from "../../kit/use-size";
import { useTransport } from "../../session/context";
import { Borders } from "./Borders";
import { Dots } from "./Dots";
import styles from "./Figure.module.css";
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
          {view.machines.map((machine) => {
            const { name, role, condition } = machine;
            const spot = layout.get(name);
            const chosen = name === choice?.machine;
            return (
              spot && (
                <g
                  key={name}
                  role="button"
                  tabIndex={0}
                  aria-label={`${name}, ${t(`roles.${role}`)}, ${t(`conditions.${condition}`)}`}
                  aria-pressed={chosen}
                  className={styles.target}
                  onClick={() => onChoose(chosen ? undefined : { machine: name })}
                  onKeyDown={(event) => {
                    if (event.key !== "Enter" && event.key !== " ") return;
                    event.preventDefault();
                    event.stopPropagation();
                    onChoose({ machine: name });
                  }}
                >
                  <MachineMark
                    {...{ name, role, condition, spot }}
                    title={t(`roles.${role}`)}
                    detail={detailOf(machine, t)}
                    suspicion={suspicionOf(machine)}
                    gravity={gravityOf(machine)}
                  />
                </g>
              )
            );
          })}
        </svg>
      )}
    </div>
  );
}
