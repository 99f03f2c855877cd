// What the address bar says, as data.
import type { Nanos } from "../../../common/time";
import type { Knobs } from "../../../lab/protocol";

export const SANDBOX = "sandbox";

/** A place in a lab. What is left out takes the scenario's opening value. */
export interface Place {
  readonly scenario: string;
  readonly variant?: string;
  readonly beside?: string;
  readonly seed?: number;
  readonly knobs?: Knobs;
  /** The moves of a race, a digit each. A hyphen parts the left side's from the right's. */
  readonly order?: string;
  readonly panel?: string;
  /** The page of the explanation, from 1. */
  readonly step?: number;
  /** Where to pause on arrival. */
  readonly time?: Nanos;
}

/** Why an address leads nowhere. `name` and `value` are the user's own text. */
export interface Problem {
  readonly kind: "route" | "scenario" | "parameter" | "number" | "choice" | "range";
  readonly name: string;
  readonly value?: string;
  readonly allowed?: string;
  /** The scenario that the address was probably meant for. */
  readonly scenario?: string;
}

export type Route =
  | { readonly page: "lab"; readonly place: Place }
  | { readonly page: "scenarios" }
  | { readonly page: "problem"; readonly problem: Problem };

export const SCENARIOS_HREF = "#/scenarios";

export function parseRoute(hash: string): Route {
  const [, path = "", query = ""] = /^#?\/?(.*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  if (path === "scenarios" || path === "scenario") return { page: "scenarios" };
  const scenario = path === "" || path === SANDBOX ? SANDBOX : /^scenario\/(.+)$/.exec(path)?.[1];
  if (scenario === undefined) return { page: "problem", problem: { kind: "route", name: hash } };

  const { variant, beside, order, panel, ...rest } = Object.fromEntries(new URLSearchParams(query));
  if (order && !/^\d*(-\d*)?$/.test(order)) {
    return { page: "problem", problem: { kind: "number", name: "order", value: order, scenario } };
  }
  for (const [name, value] of Object.entries(rest)) {
    if (!/^\d+$/.test(value) || !Number.isSafeInteger(Number(value))) {
      return { page: "problem", problem: { kind: "number", name, value, scenario } };
    }
  }
  const numbers = Object.entries(rest).map(([name, value]) => [name, Number(value)] as const);
  const { seed, step, t: time, ...knobs } = Object.fromEntries(numbers);
  return {
    page: "lab",
    place: { scenario, variant, beside, seed, knobs, order, panel, step, time },
  };
}

export function hrefOf(place: Place): string {
  const { scenario, variant, beside, seed, knobs, order, panel, step, time } = place;
  const given = Object.entries({ variant, beside, seed, ...knobs, order, panel, step, t: time })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(value)]);
  const path = scenario === SANDBOX ? "#/sandbox" : `#/scenario/${scenario}`;
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given).toString()}`;
}
