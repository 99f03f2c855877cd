import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import type { PeerProtocol } from "../../engine/trace";
import { NETWORK_BYTE } from "../costs";
import type { RedisProcess } from "../process";

const KEPT_BYTES = 8 * 1024;
/** A busy path would otherwise remember only its last instant. */
const SAMPLE_GAP = 50 * MILLISECOND;

/** A machine: a node if it has a process, and otherwise a place for clients. */
export interface Place {
  readonly name: string;
  readonly ip: string;
  readonly process?: RedisProcess;
  powered: boolean;
}

export type Purpose = PeerProtocol | "client";

/** One write to a socket, as observers see it. */
export interface Message {
  readonly id: number;
  readonly purpose: Purpose;
  /** Whether it goes back to the end that opened the connection. */
  readonly answer: boolean;
  readonly head: Bytes;
  readonly size: number;
  readonly sentAt: Nanos;
  /** While it is in flight, the time that it is expected. */
  arrivesAt: Nanos;
  fate: "flying" | "stalled" | "delivered" | "lost";
}

/** The way from one machine to another, with what the faults have done to it. */
export class Path {
  cut = false;
  addedDelay: Nanos = 0;
  /** For each connection. */
  bytesPerSecond = Infinity;
  /** The latest messages, and a sample that reaches further back. Both are oldest first. */
  readonly latest: Message[] = [];
  readonly sample: Message[] = [];

  constructor(
    readonly from: Place,
    readonly to: Place,
  ) {}

  get open(): boolean {
    return !this.cut && this.to.powered;
  }

  get byteTime(): Nanos {
    return Math.max(NETWORK_BYTE, SECOND / this.bytesPerSecond);
  }

  record(message: Message, capacity: number): void {
    keep(this.latest, message, capacity);
    const gap = Math.max(SAMPLE_GAP, (2 * this.addedDelay) / capacity);
    const sampledAt = this.sample.at(-1)?.sentAt ?? -Infinity;
    if (message.sentAt >= sampledAt + gap) keep(this.sample, message, capacity);
  }
}

export function headOf(bytes: Bytes): Bytes {
  return bytes.slice(0, KEPT_BYTES);
}

function keep(messages: Message[], message: Message, capacity: number): void {
  messages.push(message);
  while (messages.length > capacity) messages.shift();
}
