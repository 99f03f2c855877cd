export interface Page {
  readonly start: number;
  readonly pageSize: number;
  /** How far paging can go. */
  readonly reachable: number;
}

/** The page that holds `focus`, or else the nearest one. */
export function pageAround(focus: number, pageSize: number, reachable: number): Page {
  const start = Math.floor(Math.max(0, Math.min(focus, reachable - 1)) / pageSize) * pageSize;
  return { start, pageSize, reachable };
}
