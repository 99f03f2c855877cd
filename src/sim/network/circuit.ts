import type { Bytes } from "../../common/bytes";
import type { Nanos } from "../../common/time";
import type { SimulatedNetwork } from "./network";
import { headOf, type Message, type Place, type Purpose } from "./path";
import { PathWire, type WireOwner } from "./path-wire";

export const RESET = "Connection reset by peer";

/** How each end's kernel tells its program that the connection has broken. */
interface Ends {
  caller(error: string): void;
  callee(error: string): void;
}

/** One TCP connection between two machines, as the network sees it. */
export class Circuit implements WireOwner {
  established = false;
  /** From the caller, and back. */
  readonly wires: readonly [PathWire, PathWire];

  constructor(
    private readonly network: SimulatedNetwork,
    readonly caller: Place,
    readonly callee: Place,
    delay: Nanos,
    readonly purpose: Purpose,
    private readonly ends: Ends,
  ) {
    const [there, back] = [network.path(caller, callee), network.path(callee, caller)];
    const { scheduler } = network.sim;
    this.wires = [
      new PathWire(scheduler, this, there, back, delay),
      new PathWire(scheduler, this, back, there, delay),
    ];
    network.circuits.add(this);
  }

  record(wire: PathWire, bytes: Bytes, sentAt: Nanos): Message {
    const message: Message = {
      id: this.network.messages++,
      purpose: this.purpose,
      answer: wire === this.wires[1],
      head: headOf(bytes),
      size: bytes.length,
      sentAt,
      arrivesAt: sentAt,
      fate: "flying",
    };
    wire.path.record(message, this.network.messagesPerPath);
    return message;
  }

  /** An end has been told that the other has closed, so no fault can matter to it any more. */
  finish(): void {
    this.network.circuits.delete(this);
  }

  failed(wire: PathWire, how: "reset" | "timedOut"): void {
    const side = this.wires.indexOf(wire);
    const other = this.wires[1 - side];
    this.abandon(wire, () => false);
    if (other.dead || !this.established) this.finish();
    this.ends[side === 0 ? "caller" : "callee"](how === "reset" ? RESET : "Connection timed out");
  }

  /** As a firewall does that has forgotten the connection. */
  reset(): void {
    for (const wire of this.wires) this.failed(wire, "reset");
  }

  /** A killed process never sends what it was about to. Without power, nor does its kernel. */
  crash(place: Place): void {
    const { now } = this.network.sim.scheduler;
    for (const wire of this.wires.filter(({ path }) => path.from === place)) {
      if (place.powered) wire.replan(({ sentAt }) => sentAt <= now);
      else if (this.established || wire === this.wires[0]) {
        const onTheWay = this.established && wire.stalledAt === undefined;
        this.abandon(wire, ({ leftAt }) => onTheWay && leftAt <= now);
      }
    }
    const [out, back] = this.wires;
    if (out.dead && (back.dead || !this.established)) this.finish();
  }

  private abandon(wire: PathWire, survives: Parameters<PathWire["replan"]>[0]): void {
    wire.dead = true;
    wire.replan(survives);
    this.wires[1 - this.wires.indexOf(wire)].unwanted = true;
  }
}
