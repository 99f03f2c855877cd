/** Two groups of machines, by name. Without `b`, it is everyone else. One way means from `a`. */
export interface Sides {
  readonly a: readonly string[];
  readonly b?: readonly string[];
  readonly oneWay?: boolean;
}

/** Whether a fault lies on the way from one machine to another. */
export function separates({ a, b, oneWay }: Sides, from: string, to: string): boolean {
  const leads = (start: string, end: string): boolean =>
    a.includes(start) && !a.includes(end) && (b?.includes(end) ?? true);
  return leads(from, to) || (oneWay !== true && leads(to, from));
}
