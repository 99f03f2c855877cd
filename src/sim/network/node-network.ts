import type { Bytes } from "../../common/bytes";
import { MILLISECOND } from "../../common/time";
import type { Socket, Transport } from "../../engine/loop/sockets";
import { deadEnd } from "../../engine/loop/peers";
import type { Network, Peer } from "../../engine/network";
import type { PeerProtocol } from "../../engine/trace";
import { closingError, Link, SAME_RACK } from "../link";
import type { RedisProcess } from "../process";
import { BlockingCall } from "./blocking-call";
import type { Place } from "./path";

/** The network as one run of one node's server sees it. */
export class NodeNetwork implements Network {
  private readonly kept = new Map<string, BlockingCall>();

  constructor(
    private readonly process: RedisProcess,
    private readonly place: Place,
  ) {}

  get keptConnections(): number {
    return [...this.kept.values()].filter((call) => call.open).length;
  }

  dial(host: Bytes, port: number, socket: Socket, protocol: PeerProtocol): Transport {
    const target = this.resolve(host);
    if (!target) return deadEnd(socket, "No route to host");
    const { process, place } = this;
    const link = new Link(
      target,
      {
        writable: () => socket.drained(),
        received: (bytes) => socket.deliver(bytes),
        closed: (_how, error) => socket.hangUp(error),
      },
      { ...SAME_RACK, from: place, peer: { port, protocol } },
    );
    return {
      peerAddress: `${target.ip}:${port}`,
      get localAddress(): string {
        return link.localAddress;
      },
      send: (bytes) => link.send(bytes),
      close: () => link.close(closingError(process.life)),
    };
  }

  connect(host: Bytes, port: number, timeoutMs: number): Peer | undefined {
    const target = this.resolve(host)?.place;
    if (!target) return undefined;
    const address = `${target.ip}:${port}`;
    const patience = timeoutMs * MILLISECOND;
    let call = this.kept.get(address);
    if (!call?.open) {
      call = new BlockingCall(this.process, this.place, target);
      if (!call.connect(port, patience)) return undefined;
      this.kept.set(address, call);
    }
    return { exchange: call.exchange.bind(call, patience) };
  }

  private resolve(host: Bytes): RedisProcess | undefined {
    const isSelf = host === "127.0.0.1" || host === "localhost";
    return isSelf ? this.process : this.process.sim.network.nodeAt(host);
  }
}
