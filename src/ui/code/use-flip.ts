import type { KnobInfo } from "../../lab/protocol";
import { usePlace } from "../shell/routing/place-context";
import { fixedBy, type OpenRun, sidesUsing } from "./choose";

/** Flips a switch. If the open variants hold it fixed, it moves to a variant that does not. */
export function useFlip(): (run: OpenRun, knob: KnobInfo) => void {
  const { go } = usePlace();
  return (run, knob): void => {
    const { info, setup } = run;
    const isFree = (variant: string): boolean => fixedBy(variant, knob) === undefined;
    if (setup.variants.some(isFree)) {
      go({ knobs: { [knob.name]: 1 - setup.knobs[knob.name] } }, { replace: knob.live });
      return;
    }
    const stateOf = (name: string): number => Number(sidesUsing(run, [name]).includes(0));
    // What the old variant held off stays off.
    const kept = info.knobs.filter(({ offIn }) => offIn).map(({ name }) => name);
    const knobs = Object.fromEntries(kept.map((name) => [name, stateOf(name)]));
    knobs[knob.name] = 1 - stateOf(knob.name);
    go({ knobs, variant: info.variants.find(isFree), beside: undefined });
  };
}
