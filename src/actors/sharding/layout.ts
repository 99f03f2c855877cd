import type { Bytes } from "../../common/bytes";
import { keySlot, SLOT_COUNT } from "../../common/key-slot";
import { Murmur64 } from "../../common/murmur";

export type Scheme = "modulo" | "ring" | "slots";

const HASHES = 2 ** 32;

/** A stretch of the circle of hashes, from the end of the one before. The whole circle is 1. */
export interface Arc {
  readonly end: number;
  readonly server: number;
}

/** A rule that takes a key to a server. It lives in the client: the servers know nothing of it. */
export interface Layout {
  readonly servers: number;
  /** Empty if neighbouring hashes have nothing to do with each other. */
  readonly arcs: readonly Arc[];
  /** Where a key lies on the circle. */
  position(key: Bytes): number;
  serverOf(key: Bytes): number;
  withOneMore(): Layout;
}

export function createLayout(scheme: Scheme, servers: number, points: number): Layout {
  if (scheme === "modulo") return modulo(servers);
  if (scheme === "ring") return ring(servers, points);
  const evenly = (_: unknown, slot: number): number => Math.floor((slot * servers) / SLOT_COUNT);
  return slotTable(servers, Uint8Array.from({ length: SLOT_COUNT }, evenly));
}

function hash(text: Bytes): number {
  return new Murmur64().hash(text, 0, 0).low;
}

function hashPosition(text: Bytes): number {
  return hash(text) / HASHES;
}

/** Even and simple, but another divisor gives nearly every key another remainder. */
function modulo(servers: number): Layout {
  return {
    servers,
    arcs: [],
    position: hashPosition,
    serverOf: (key) => hash(key) % servers,
    withOneMore: () => modulo(servers + 1),
  };
}

/** Consistent hashing: a key goes to the next point clockwise, so a new point takes only the arc before it. */
function ring(servers: number, points: number): Layout {
  const arcs = Array.from({ length: servers * points }, (_, index) => {
    const server = Math.floor(index / points);
    return { server, end: hashPosition(`s${server + 1}#${index % points}`) };
  }).sort((a, b) => a.end - b.end);
  return {
    servers,
    arcs,
    position: hashPosition,
    serverOf(key): number {
      const position = hashPosition(key);
      return (arcs.find(({ end }) => end >= position) ?? arcs[0]).server;
    },
    withOneMore: () => ring(servers + 1, points),
  };
}

/** A key's slot never changes. Only the table does, and it can be made exactly even. */
function slotTable(servers: number, owners: Uint8Array): Layout {
  const arcs: Arc[] = [];
  for (const [slot, server] of owners.entries()) {
    if (server !== owners[slot + 1]) arcs.push({ server, end: (slot + 1) / SLOT_COUNT });
  }
  return {
    servers,
    arcs,
    position: (key) => keySlot(key) / SLOT_COUNT,
    serverOf: (key) => owners[keySlot(key)],
    withOneMore(): Layout {
      const kept = new Array<number>(servers).fill(0);
      const fairShare = Math.round(SLOT_COUNT / (servers + 1));
      return slotTable(
        servers + 1,
        owners.map((owner) => (kept[owner]++ < fairShare ? owner : servers)),
      );
    },
  };
}
