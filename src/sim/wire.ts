import type { Bytes } from "../common/bytes";
import type { Nanos } from "../common/time";
import { NETWORK_BYTE } from "./costs";
import type { Scheduler } from "./scheduler";

/** One direction of a connection: bytes leave one after another, and arrive in order. */
export interface Wire {
  readonly bytesInFlight: number;
  /** The share of the way that the latest bytes have come. */
  readonly progress: number;
  /** No bytes make a packet that opens or closes the connection. */
  carry(sentAt: Nanos, bytes: Bytes, arrive: (bytes: Bytes) => void): void;
}

/** What bytes leave through. Connections that share one wait for each other. */
export interface NetworkCard {
  readonly byteTime: Nanos;
  freeAt: Nanos;
}

/** A wire that no fault can reach. */
export class SureWire implements Wire {
  bytesInFlight = 0;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly delay: Nanos,
    private readonly card: NetworkCard = { byteTime: NETWORK_BYTE, freeAt: 0 },
  ) {}

  get progress(): number {
    return Math.min(1, Math.max(0, (this.scheduler.now - this.card.freeAt) / this.delay));
  }

  carry(sentAt: Nanos, bytes: Bytes, arrive: (bytes: Bytes) => void): void {
    const { card } = this;
    card.freeAt = Math.max(card.freeAt, sentAt) + bytes.length * card.byteTime;
    this.bytesInFlight += bytes.length;
    this.scheduler.at(card.freeAt + this.delay, () => {
      this.bytesInFlight -= bytes.length;
      arrive(bytes);
    });
  }
}
