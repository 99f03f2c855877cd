import type { Bytes } from "../../common/bytes";
import { MILLISECOND, type Nanos, SECOND } from "../../common/time";
import { SEND_BUFFER_BYTES } from "../costs";
import { type Scheduler, Timer } from "../scheduler";
import type { Wire } from "../wire";
import type { Message, Path } from "./path";

/** Linux doubles its wait up to two minutes. Here it stops at a second, so that healing shows soon. */
const FIRST_RETRY = 200 * MILLISECOND;
const LONGEST_RETRY = SECOND;
/** Linux's defaults: tcp_syn_retries and tcp_retries2. */
const CONNECT_TIMEOUT = 127 * SECOND;
const SEND_TIMEOUT = 924 * SECOND;
/** On a slow path a large write arrives bit by bit, in pieces that take this long. */
const PIECE_TIME = 50 * MILLISECOND;
const SMALLEST_PIECE = 1460;

interface Packet {
  readonly bytes: Bytes;
  readonly sentAt: Nanos;
  readonly arrive: (bytes: Bytes) => void;
  /** On the last piece of a write. */
  readonly message: Message | undefined;
  leftAt: Nanos;
  arrivesAt: Nanos;
}

/** What a wire needs of the connection that it is half of. */
export interface WireOwner {
  /** From the arrival of the first packet. */
  established: boolean;
  record(wire: PathWire, bytes: Bytes, sentAt: Nanos): Message;
  /** The sender's kernel has given the connection up. */
  failed(wire: PathWire, how: "reset" | "timedOut"): void;
}

/** TCP over a path that can fail: nothing is skipped or reordered, so what cannot pass waits. */
export class PathWire implements Wire {
  bytesInFlight = 0;
  /** Since when the oldest packet has been unable to pass. */
  stalledAt: Nanos | undefined = undefined;
  /** The sender no longer knows of the connection. */
  dead = false;
  /** Nor does the receiver, which answers anything with a reset. */
  unwanted = false;
  private packets: Packet[] = [];
  private first = 0;
  private freeAt: Nanos = 0;
  /** What has been delivered since the receiver was paused, and fills its buffer. */
  private unread = 0;
  private readonly timer = new Timer(() => this.advance());

  constructor(
    private readonly scheduler: Scheduler,
    private readonly owner: WireOwner,
    readonly path: Path,
    private readonly back: Path,
    private readonly delay: Nanos,
  ) {}

  get idle(): boolean {
    return this.first === this.packets.length;
  }

  get progress(): number {
    const trip = this.delay + this.path.addedDelay;
    return Math.min(1, Math.max(0, (this.scheduler.now - this.freeAt) / trip));
  }

  carry(sentAt: Nanos, bytes: Bytes, arrive: (bytes: Bytes) => void): void {
    if (this.dead) return;
    const { idle } = this;
    const message = bytes === "" ? undefined : this.owner.record(this, bytes, sentAt);
    const size = Math.max(SMALLEST_PIECE, Math.floor(PIECE_TIME / this.path.byteTime));
    let at = 0;
    do {
      const piece = bytes.slice(at, (at += size));
      const last = at >= bytes.length ? message : undefined;
      this.enqueue({ bytes: piece, sentAt, arrive, message: last, leftAt: 0, arrivesAt: 0 });
    } while (at < bytes.length);
    if (idle) this.scheduler.set(this.timer, this.packets[this.first].arrivesAt);
  }

  /** The path has changed, or the sender has died: only what `survives` goes on, at the new pace. */
  replan(survives: (packet: Pick<Packet, "sentAt" | "leftAt">) => boolean = () => true): void {
    const { now } = this.scheduler;
    const waiting = this.packets.slice(this.first);
    [this.packets, this.first, this.bytesInFlight] = [[], 0, 0];
    this.freeAt = Math.min(this.freeAt, now);
    for (const packet of waiting) {
      if (survives(packet)) this.enqueue(packet, packet.leftAt <= now);
      else if (packet.message) packet.message.fate = "lost";
    }
    if (this.idle) this.stalledAt = undefined;
    else if (this.stalledAt === undefined)
      this.scheduler.set(this.timer, this.packets[0].arrivesAt);
  }

  private enqueue(packet: Packet, hasLeft = false): void {
    const { path } = this;
    if (!hasLeft) {
      this.freeAt = Math.max(this.freeAt, packet.sentAt) + packet.bytes.length * path.byteTime;
      packet.leftAt = this.freeAt;
      packet.arrivesAt = this.freeAt + this.delay + path.addedDelay;
    }
    if (packet.message) {
      packet.message.arrivesAt = packet.arrivesAt;
      packet.message.fate = this.stalledAt === undefined ? "flying" : "stalled";
    }
    this.bytesInFlight += packet.bytes.length;
    this.packets.push(packet);
  }

  private get passable(): boolean {
    if (!this.path.to.process?.paused) this.unread = 0;
    // A handshake and a reset both need the way back.
    const needsAnswer = !this.owner.established || this.unwanted;
    return this.path.open && !(needsAnswer && this.back.cut) && this.unread < SEND_BUFFER_BYTES;
  }

  private advance(): void {
    if (this.idle) return;
    if (!this.passable) this.stall();
    else if (this.unwanted) this.owner.failed(this, "reset");
    else if (this.stalledAt !== undefined) this.sendAgain();
    else this.deliver();
  }

  private deliver(): void {
    const { bytes, arrive, message } = this.packets[this.first++];
    if (this.first * 2 >= this.packets.length) {
      this.packets.splice(0, this.first);
      this.first = 0;
    }
    this.bytesInFlight -= bytes.length;
    this.unread += bytes.length;
    if (message) [message.fate, message.arrivesAt] = ["delivered", this.scheduler.now];
    if (!this.idle) this.scheduler.set(this.timer, this.packets[this.first].arrivesAt);
    this.owner.established = true;
    arrive(bytes);
  }

  private stall(): void {
    const { now } = this.scheduler;
    if (this.dead) {
      this.replan(() => false);
      return;
    }
    if (this.stalledAt === undefined) {
      this.stalledAt = now;
      this.replan();
    }
    const waited = now - this.stalledAt;
    // A receiver that is only full still answers the probes.
    const silent = this.unread < SEND_BUFFER_BYTES;
    if (silent && waited >= (this.owner.established ? SEND_TIMEOUT : CONNECT_TIMEOUT)) {
      this.owner.failed(this, "timedOut");
    } else {
      this.scheduler.set(this.timer, now + Math.min(LONGEST_RETRY, waited + FIRST_RETRY));
    }
  }

  private sendAgain(): void {
    this.stalledAt = undefined;
    for (const packet of this.packets) packet.leftAt = Infinity;
    this.freeAt = this.scheduler.now;
    this.replan();
  }
}
