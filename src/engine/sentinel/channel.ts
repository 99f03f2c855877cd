import type { Bytes } from "../../common/bytes";
import { ipOf } from "../../common/host-and-port";
import { encodeCommand } from "../../common/resp/encode";
import type { Reply } from "../../common/resp/reply";
import { ReplyParser } from "../../common/resp/reply-parser";
import type { Argv } from "../commands/definition";
import type { PeerHandler, PeerLink } from "../loop/peer-link";
import type { Server } from "../server/server";
import type { Address } from "./address";

export type ReplyHandler = (reply: Reply) => void;

/** A Sentinel is an ordinary client of what it watches, but one that never waits for a reply. */
export class Channel implements PeerHandler {
  readonly openedMs: number;
  heardMs: number;
  /** Hears what comes unasked, once the channel has subscribed. */
  onMessage: ReplyHandler | undefined = undefined;
  private readonly link: PeerLink;
  private readonly parser = new ReplyParser();
  private readonly waiting: (ReplyHandler | undefined)[] = [];

  constructor(
    private readonly server: Server,
    private readonly address: Address,
  ) {
    this.openedMs = this.heardMs = server.nowMs;
    this.link = server.peers.connect(address.host, address.port, "sentinel", this);
  }

  /** Also while it is still connecting. */
  get open(): boolean {
    return this.link.state !== "closed";
  }

  get pending(): number {
    return this.open ? this.waiting.length : 0;
  }

  /** This machine's address, as the far end sees it. */
  get localIp(): Bytes | undefined {
    return this.link.state === "open" ? ipOf(this.link.socket.localAddress) : undefined;
  }

  /** One write. `onReply` hears the reply to each of the commands. */
  send(commands: readonly Argv[], onReply?: ReplyHandler): void {
    this.waiting.push(...commands.map(() => onReply));
    this.link.send(commands.map(encodeCommand).join(""));
  }

  close(): void {
    this.link.close();
  }

  connected(): void {
    this.address.ip = ipOf(this.link.socket.peerAddress);
  }

  received(bytes: Bytes): void {
    this.heardMs = this.server.refreshTime();
    this.parser.feed(bytes);
    for (let reply = this.next(); reply !== undefined; reply = this.next()) {
      (this.waiting.length > 0 ? this.waiting.shift() : this.onMessage)?.(reply);
    }
  }

  closed(reason: string): void {
    const { host, port } = this.address;
    this.server.log("debug", `Sentinel's link to ${host}:${port} has ended: ${reason}`);
  }

  private next(): Reply | undefined {
    try {
      return this.open ? this.parser.next() : undefined;
    } catch {
      this.close();
      this.closed("Protocol error");
      return undefined;
    }
  }
}
