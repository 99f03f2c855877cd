import type { ReactNode } from "react";
import type { LoopView } from "../../../lab/views/loop";
import type { Size } from "../../kit/use-size";
import { pickSockets } from "../steps/pick-sockets";
import { SocketChips } from "../steps/SocketChips";
import { useWords } from "../steps/words";
import { Cycle } from "./Cycle";
import { layOutLoop, WIDE } from "./layout";
import { light } from "./lighting";
import { PathStrip, STRIP_HEIGHT } from "./PathStrip";
import { SocketTable } from "./SocketTable";
import type { Story } from "./use-story";
import { Wires } from "./Wires";

interface LoopFigureProps {
  readonly view: LoopView;
  readonly story: Story;
  readonly size: Size;
  readonly onChoose: (typed: boolean) => void;
}

export function LoopFigure({ view, story, size, onChoose }: LoopFigureProps): ReactNode {
  const lighting = light(view, story, useWords());
  const { step } = lighting;
  const live = story === "live";
  // Two sides on a low stage have room for the cycle and no more.
  const withStrip = size.width >= WIDE || size.height >= 290;
  const area = { width: size.width, height: size.height - (withStrip ? STRIP_HEIGHT : 0) };
  const layout = layOutLoop(area, view.sockets.total);
  const { picked, hidden } = pickSockets(view.sockets, layout.rows.length - 1);
  const listed = new Set(
    view.ready.entries.filter(({ state }) => state !== "served").map(({ client }) => client),
  );
  const readyRows = [
    live && (view.listener.backlog > 0 || listed.has(undefined)),
    ...picked.map(({ kernel, client }) =>
      live
        ? kernel.length > 0 || listed.has(client)
        : story === "typed" && client === view.typed?.client,
    ),
  ];
  return (
    <>
      <Wires
        size={area}
        layout={layout}
        lit={lighting.lit}
        whole={story === "typed"}
        readyRows={readyRows}
      />
      {layout.form === "chips" ? (
        <div>
          <SocketChips
            sockets={view.sockets}
            width={size.width}
            maxRows={layout.chipRows}
            active={live ? (step ? [step] : []) : undefined}
          />
        </div>
      ) : (
        <SocketTable {...{ view, layout, picked, hidden, story, step }} />
      )}
      <Cycle view={view} story={story} layout={layout} lighting={lighting} />
      {withStrip && <PathStrip view={view} story={story} width={size.width} onChoose={onChoose} />}
    </>
  );
}
