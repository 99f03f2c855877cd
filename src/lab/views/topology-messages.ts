import type { Nanos } from "../../common/time";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { Message, Path, Purpose } from "../../sim/network/path";
import { busReader } from "./topology-bus";
import { respReader } from "./topology-resp";

const MAX_DOTS = 400;
/** Of the messages that wait on one path. */
const STALLED_DOTS = 4;
const MAX_TALKS = 24;

export interface Label {
  /** In the protocol's own words. Empty if the message has no name. */
  readonly text: string;
  readonly notable: boolean;
  readonly error?: boolean;
}

export interface Line {
  readonly name?: string;
  readonly value: string;
}

/** How one protocol's bytes are read. `label` is called for every dot, so it must be quick. */
export interface Reader {
  label(message: Message): Label;
  read(message: Message, network: SimulatedNetwork): Line[];
}

const READERS: Readonly<Record<Purpose, Reader>> = {
  client: respReader,
  replication: respReader,
  sentinel: respReader,
  bus: busReader,
};

export interface Envelope extends Label, Pick<Message, "id" | "purpose" | "size" | "fate"> {
  readonly from: string;
  readonly to: string;
}

export interface Dot extends Envelope {
  /** The share of the way that it has come. */
  readonly at: number;
}

export interface Letter extends Envelope, Pick<Message, "sentAt" | "arrivesAt"> {
  readonly lines: readonly Line[];
}

/** A real trip takes microseconds, so each is drawn out to `travel`, and an answer waits its turn. */
export function findDots({ paths }: SimulatedNetwork, now: Nanos, travel: Nanos): Dot[] {
  const shareOf = ({ sentAt, arrivesAt, answer, purpose, fate }: Message): number => {
    const start = sentAt + (answer && purpose !== "replication" ? travel : 0);
    return (now - start) / Math.max(travel, fate === "stalled" ? 0 : arrivesAt - sentAt);
  };
  const moving = (message: Message): boolean => {
    const share = shareOf(message);
    return share >= 0 && share < 1 && message.fate !== "lost" && message.fate !== "stalled";
  };
  const queueLength = paths.size > MAX_DOTS / STALLED_DOTS ? 1 : STALLED_DOTS;
  const found: [Message, Path][] = [];
  for (const path of paths.values()) {
    const { from, to, cut, latest, sample } = path;
    if (from === to) continue;
    const shown = latest.filter(({ fate }) => fate === "stalled").slice(-queueLength);
    // What passed just before a cut would be seen to cross it.
    if (!cut) {
      const missed = (message: Message): boolean =>
        moving(message) && !sample.includes(message) && labelOf(message).notable;
      shown.push(...sample.filter(moving), ...latest.filter(missed));
    }
    for (const message of shown) found.push([message, path]);
  }
  // Thinned by id, so that a dot which is shown stays shown.
  const stride = Math.ceil(found.length / MAX_DOTS);
  return found
    .filter(([{ id }]) => id % stride === 0)
    .map(([message, path]) => ({
      ...envelopeOf(message, path),
      at: Math.max(0, Math.min(1, shareOf(message))),
    }));
}

/** The latest message of each protocol on each path that leaves or reaches a machine. */
export function findTalks({ paths }: SimulatedNetwork, name: string): Envelope[] {
  const own = [...paths.values()].filter(({ from, to }) => from.name === name || to.name === name);
  return own.slice(0, MAX_TALKS).flatMap((path) => {
    const byPurpose = new Map(path.latest.map((message) => [message.purpose, message]));
    return [...byPurpose.values()]
      .sort((a, b) => (a.purpose < b.purpose ? -1 : 1))
      .map((message) => envelopeOf(message, path));
  });
}

/** Undefined once the record has let it go. */
export function openLetter(network: SimulatedNetwork, id: number): Letter | undefined {
  for (const path of network.paths.values()) {
    const message = [...path.latest, ...path.sample].find((each) => each.id === id);
    if (!message) continue;
    const { sentAt, arrivesAt, purpose } = message;
    const lines = READERS[purpose].read(message, network);
    return { ...envelopeOf(message, path), sentAt, arrivesAt, lines };
  }
  return undefined;
}

function labelOf(message: Message): Label {
  return READERS[message.purpose].label(message);
}

function envelopeOf(message: Message, { from, to }: Path): Envelope {
  const { id, purpose, size, fate } = message;
  return { id, purpose, size, fate, from: from.name, to: to.name, ...labelOf(message) };
}
