// Short ways to declare a knob.
import type { Knob, Knobs } from "./scenario";

export type Traits = Pick<Knob, "unit" | "onlyIn"> & Partial<Pick<Knob, "live">>;

/** Any whole number from the first stop to the last. It is live unless it says otherwise. */
export function dial(initial: number, stops: readonly number[], traits: Traits = {}): Knob {
  const [min, max] = [stops[0], stops[stops.length - 1]];
  return { min, max, default: initial, stops, live: true, ...traits };
}

/** The first choice is the default. */
export function choice(choices: readonly string[], traits: Traits = {}): Knob {
  return { ...dial(0, [...choices.keys()], traits), choices };
}

/** An optional line of code, which the named variants always run. */
export function toggle(...onIn: string[]): Knob {
  return { ...choice(["off", "on"]), onIn };
}

/** Whether each switch is on right now, by its knob or by the variant. */
export function switches<Name extends string>(
  declared: Readonly<Record<Name, Knob>>,
  { knobs, variant }: { readonly knobs: Knobs<NoInfer<Name>>; readonly variant: string },
): Readonly<Record<Name, boolean>> {
  const use = {} as Record<Name, boolean>;
  for (const name of Object.keys(declared) as Name[]) {
    const always = declared[name].onIn?.includes(variant) === true;
    const never = declared[name].offIn?.includes(variant) === true;
    const get = (): boolean => always || (!never && knobs[name] === 1);
    Object.defineProperty(use, name, { get, enumerable: true });
  }
  return use;
}

/** Settings in which each knob, as it is turned, stands in for the fixed value of its name. */
export function overlay<Settings extends object>(fixed: Settings, knobs: Knobs): Settings {
  const settings = { ...fixed };
  for (const name of Object.keys(knobs)) {
    Object.defineProperty(settings, name, { get: () => knobs[name], enumerable: true });
  }
  return settings;
}
