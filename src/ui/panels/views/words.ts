import type { TFunction } from "i18next";
import type { Observer } from "../../../lab/views/views-model";

export type Words = TFunction<"views">;

export function formatSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

/** Its part in the latest election, if it has had one. */
export function ballotText({ ballot, majority }: Observer, t: Words): string | undefined {
  if (!ballot) return undefined;
  const wait = ballot.kind === "waiting" ? formatSeconds(ballot.ms) : "";
  return t(`ballots.${ballot.kind}`, { ...ballot, wait, majority });
}
