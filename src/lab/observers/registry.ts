import { BloomHistory } from "./bloom";
import { ClientHistory } from "./clients";
import { DiskHistory } from "./disk";
import { EvictionHistory } from "./eviction";
import { ExpiryHistory } from "./expiry";
import { KeyHistory } from "./keys";
import { LatencyHistory } from "./latency";
import { FootprintHistory } from "./footprint";
import { GrowthHistory } from "./growth";
import type { ObserverClass } from "./observer";
import { PathHistory } from "./paths";

/** Every node gets one of each. They are part of the first download, unlike the views that read them. */
export const OBSERVERS: readonly ObserverClass[] = [
  KeyHistory,
  DiskHistory,
  BloomHistory,
  ClientHistory,
  EvictionHistory,
  ExpiryHistory,
  PathHistory,
  LatencyHistory,
  FootprintHistory,
  GrowthHistory,
];
