import { Leaderboard, type SearchCost } from "../../actors/structures/leaderboard";
import { findExhibit, type ViewSource } from "./source";

export interface SearchesView {
  /** Every size that the list will reach, and the measurements so far. */
  readonly sizes: readonly number[];
  readonly costs: readonly SearchCost[];
}

export function searchesView(source: ViewSource): SearchesView | undefined {
  const board = findExhibit(source, Leaderboard);
  return board && { sizes: board.sizes, costs: [...board.costs] };
}
