// MEMORY USAGE must not walk a huge value, so it weighs the first few parts and takes the rest to be
// like them. One outsized element among the first, or none, skews the answer. Redis: objectComputeSize.
import type { Value } from "../keyspace/value";
import { OBJECT_HEADER_BYTES, sdsAllocated } from "../structures/allocation";
import type { Quicklist } from "../structures/quicklist";
import type { StreamLog } from "../structures/stream-log";
import { HashValue } from "../values/hash";
import { ListValue } from "../values/list";
import { SetValue } from "../values/set";
import { SortedSetValue } from "../values/sorted-set";
import { IndexedRanking } from "../values/sorted-set-skiplist";
import { StreamValue } from "../values/stream";
import type { Meter } from "../work";

/** The value's size as `samples` of its elements or nodes suggest it. */
export function estimateBytes(value: Value, samples: number, meter: Meter): number {
  const parts = value instanceof StreamValue ? value.log.nodes.size : value.freeEffort;
  meter.chargeEntries(Math.min(samples, parts), parts);
  // A shared integer costs nothing, yet Redis counts its header.
  const exact = Math.max(value.bytes, OBJECT_HEADER_BYTES);
  return samples >= parts ? exact : Math.floor(exact + samplingError(value, samples));
}

function samplingError(value: Value, samples: number): number {
  if (value instanceof ListValue) return listError(value.items, samples);
  if (value instanceof StreamValue) return streamError(value.log, samples);
  if (value instanceof HashValue) return scaledStrings(value, samples) - value.stringBytes;
  if (value instanceof SetValue) return scaledStrings(value, samples) - value.memberBytes;
  const ranking = value instanceof SortedSetValue && value.ranking;
  // The heights of skiplist nodes are chance alone, so they are counted exactly.
  return ranking instanceof IndexedRanking
    ? scaledStrings(value, samples) - ranking.memberBytes
    : 0;
}

function scaledStrings(value: Value, samples: number): number {
  let sampled = 0;
  for (const { bytes, detail = "" } of value.elements(0, samples)) {
    sampled += sdsAllocated(bytes.length);
    if (value.type === "hash") sampled += sdsAllocated(detail.length);
  }
  return (sampled / samples) * value.length;
}

function listError({ head, nodeCount, nodeBytes }: Quicklist, samples: number): number {
  let sampled = 0;
  for (let node = head, left = samples; node && left > 0; node = node.next, left--) {
    sampled += node.countedBytes;
  }
  return Math.floor((sampled / samples) * nodeCount) - nodeBytes;
}

/** The last node is seldom full, so it is weighed by itself. */
function streamError({ nodes, bytes }: StreamLog, samples: number): number {
  let sampled = 0;
  for (let leaf = nodes.first, left = samples; leaf && left > 0; leaf = leaf.next, left--) {
    sampled += leaf.item.bytes;
  }
  const estimate = Math.floor(sampled / samples) * (nodes.size - 1) + (nodes.last?.item.bytes ?? 0);
  return nodes.bytes + estimate - bytes;
}
