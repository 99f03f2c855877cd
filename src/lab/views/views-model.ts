// What Cluster's nodes and Sentinels believe, in terms that fit both.
import type { Condition } from "./topology-machines";

export type Verdict = "PFAIL" | "FAIL" | "SDOWN" | "ODOWN";

/** What one node believes of another. */
export interface Opinion {
  readonly role: "master" | "replica" | "sentinel";
  /** A replica's master, by name. */
  readonly follows?: string;
  /** A master's config epoch. */
  readonly epoch?: number;
  /** A master that has no slots, as after it has been replaced. */
  readonly slotless?: boolean;
  readonly verdict?: Verdict;
  /** How much of the timeout has passed with no answer, from 0 to 1. */
  readonly silence: number;
  /** While it is only suspected: those who are known to agree. */
  readonly agreeing?: number;
}

/** A node's part in the latest election. */
export type Ballot =
  | { readonly kind: "waiting"; readonly ms: number; readonly rank: number }
  | { readonly kind: "asking" | "won"; readonly epoch: number; readonly votes?: number }
  | { readonly kind: "voted"; readonly epoch: number; readonly name: string }
  | { readonly kind: "stale" };

export interface Mark {
  readonly kind: "suspected" | "failed" | "told" | "stood" | "voted" | "won" | "followed";
  readonly about: string;
  readonly epoch: number;
  /** Like every time here, in milliseconds since the run began. */
  readonly at: number;
}

/** It lasts until the next one. */
export interface Stretch {
  readonly standing: "master" | "replica" | "sentinel" | "down" | "stopped";
  readonly since: number;
}

export interface Beliefs {
  /** Its current epoch. */
  readonly epoch: number;
  /** How many must agree that a node has failed. */
  readonly quorum: number;
  /** How many votes win an election. */
  readonly majority: number;
  /** It answers CLUSTERDOWN. */
  readonly down: boolean;
  /** By column. Undefined for a node that it does not know. */
  readonly opinions: readonly (Opinion | undefined)[];
  readonly ballot?: Ballot;
  readonly marks: readonly Mark[];
  readonly stretches: readonly Stretch[];
}

export interface Subject {
  readonly name: string;
  readonly condition: Condition;
}

export type Observer = Subject & Beliefs;

/** The columns, and the time. */
export interface Roster {
  /** As a cluster's node or a Sentinel. */
  readonly ids: readonly (string | undefined)[];
  readonly ips: readonly string[];
  readonly names: readonly string[];
  readonly wallMs: number;
  /** The wall clock when the run began. */
  readonly startMs: number;
}
