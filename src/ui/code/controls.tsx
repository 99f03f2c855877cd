// The words in a listing that are also controls.
import type { ReactNode } from "react";
import type { KnobInfo } from "../../lab/protocol";
import { useKnobFormat } from "../kit/knob-format";
import { useScenarioText } from "../kit/scenario-text";
import { usePlace } from "../shell/routing/place-context";
import { type OpenRun, sidesUsing } from "./choose";
import styles from "./Listing.module.css";
import { useFlip } from "./use-flip";

interface ControlProps {
  readonly run: OpenRun;
  readonly knob: KnobInfo;
}

/** `knobs.ttl`, with its value to choose. */
export function Constant({ run, knob }: ControlProps): ReactNode {
  const { go } = usePlace();
  const format = useKnobFormat();
  const { title, about } = useScenarioText().knob(knob.name);
  const value = run.setup.knobs[knob.name];
  const values = [...new Set([...knob.stops, value])].sort((a, b) => a - b);
  const turn = (to: number): void => go({ knobs: { [knob.name]: to } }, { replace: knob.live });
  return (
    <label className={styles.constant} title={about}>
      knobs.{knob.name}
      <select aria-label={title} value={value} onChange={(event) => turn(+event.target.value)}>
        {values.map((each) => (
          <option key={each} value={each}>
            {format(knob, each)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** `use.jitter`, with a box to tick. */
export function Switch({ run, knob }: ControlProps): ReactNode {
  const flip = useFlip();
  const { title, about } = useScenarioText().knob(knob.name);
  const { variants } = run.setup;
  const using = sidesUsing(run, [knob.name]).length;
  const everywhere = using === variants.length;
  return (
    <label className={styles.switch} title={about}>
      <input
        type="checkbox"
        aria-label={title}
        checked={everywhere}
        ref={(box) => {
          if (box) box.indeterminate = using > 0 && !everywhere;
        }}
        onChange={() => flip(run, knob)}
      />
      use.{knob.name}
    </label>
  );
}
