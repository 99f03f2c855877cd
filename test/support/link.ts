import type { Socket as NetSocket } from "node:net";
import type { Bytes } from "../../src/common/bytes";
import { quote } from "../../src/common/quoting";
import { encodeCommand } from "../../src/common/resp/encode";
import { isTagged, type Reply } from "../../src/common/resp/reply";
import { ReplyParser } from "../../src/common/resp/reply-parser";
import type { Socket } from "../../src/engine/loop/sockets";
import type { Pair } from "./pair";
import { LOOPBACK } from "./real-redis";
import { type Agreement, type Command, type Step, toArgv } from "./steps";

const BYTES_SHOWN = 600;

interface Frame {
  readonly value: Reply;
  readonly bytes: Bytes;
  readonly start: number;
}

export interface Sent {
  readonly link: Link;
  readonly argv: Bytes[];
  readonly agree: Agreement | undefined;
  /** Where its output starts in our server's stream, once it has run. */
  start?: number;
  answered?: true;
}

/** What one server has sent on one connection, cut into replies. */
class Inbox {
  readonly frames: Frame[] = [];
  received = 0;
  closed = false;
  private readonly parser = new ReplyParser();
  private unframed = "";

  feed(bytes: Bytes) {
    this.received += bytes.length;
    this.unframed += bytes;
    this.parser.feed(bytes);
    for (let value = this.parser.next(); value !== undefined; value = this.parser.next()) {
      const length = this.unframed.length - this.parser.buffered;
      const start = this.received - this.unframed.length;
      this.frames.push({ value, bytes: this.unframed.slice(0, length), start });
      this.unframed = this.unframed.slice(length);
    }
  }
}

/** One client, connected to both servers. */
export class Link {
  readonly ours = new Inbox();
  readonly real = new Inbox();
  readonly sent: Sent[] = [];
  executed = 0;
  private readonly ourSocket: Socket;
  private readonly compared: Reply[] = [];

  constructor(
    private readonly pair: Pair,
    readonly name: string,
    readonly realSocket: NetSocket,
    private readonly agree: Agreement | undefined,
  ) {
    realSocket.setEncoding("latin1");
    realSocket.on("data", (bytes: Bytes) => {
      this.real.feed(bytes);
      pair.onRealEvent();
    });
    // A reset is followed by "close", which is what gets compared.
    realSocket.on("error", () => undefined);
    realSocket.on("close", () => {
      this.real.closed = true;
      pair.onRealEvent();
    });
    this.ourSocket = pair.server.sockets.connect({
      peerAddress: `${LOOPBACK}:${realSocket.localPort}`,
      localAddress: `${LOOPBACK}:${realSocket.remotePort}`,
      send: (bytes) => (this.ours.feed(bytes), true),
      close: () => (this.ours.closed = true),
    });
  }

  /** Whether both servers have closed the connection. */
  get closed() {
    return this.ours.closed && this.real.closed;
  }

  get connection() {
    return this.pair.server.connections.on(this.ourSocket);
  }

  /** Sends the steps as one pipeline, and returns what `receive` would. */
  async run(steps: readonly Step[]) {
    const bytes = steps.map((step) => this.record(step)).join("");
    this.write(bytes, bytes);
    await this.pair.compare((link) => link === this && this.ours.frames.length !== steps.length);
    return this.compared.splice(0);
  }

  /** Sends any bytes. Their replies are compared exactly, and so is whether the connection closes. */
  async sendRaw(bytes: Bytes) {
    this.pair.history.push({ link: this, argv: ["(raw)", bytes], agree: undefined });
    this.write(bytes, bytes);
    return this.receive();
  }

  /** Compares whatever is on its way, and returns this client's replies that were not yet returned. */
  async receive() {
    await this.pair.compare(() => true);
    return this.compared.splice(0);
  }

  /** Returns both replies uncompared. The commands may differ, to follow up a random reply. */
  async ask(command: Command, realCommand = command) {
    let replies: { ours: Reply; real: Reply } | undefined;
    const agree: Agreement = (ours, real) => Boolean((replies = { ours, real }));
    this.write(this.record({ command, agree }), encodeCommand(toArgv(realCommand)));
    await this.pair.compare(() => false);
    const agreed = this.compared.pop();
    if (agreed === undefined) throw new Error(`No reply to ${toArgv(command).join(" ")}`);
    return replies ?? { ours: agreed, real: agreed };
  }

  async close() {
    this.ourSocket.hangUp();
    this.realSocket.end();
    await this.receive();
  }

  write(ours: Bytes, real: Bytes) {
    this.realSocket.write(real, "latin1");
    this.ourSocket.deliver(ours);
  }

  record(step: Step) {
    const { command, agree } =
      typeof step !== "string" && "agree" in step ? step : { command: step, agree: undefined };
    const sent = { link: this, argv: toArgv(command), agree };
    this.sent.push(sent);
    this.pair.history.push(sent);
    return encodeCommand(sent.argv);
  }

  get caughtUp() {
    const { ours, real } = this;
    return real.closed || (!ours.closed && real.frames.length >= ours.frames.length);
  }

  compareFrames() {
    const ourFrames = this.ours.frames.splice(0);
    const realFrames = this.real.frames.splice(0);
    for (let i = 0; i < Math.max(ourFrames.length, realFrames.length); i++) {
      const ours = ourFrames.at(i);
      const real = realFrames.at(i);
      while (
        (this.sent.at(1)?.start ?? Infinity) <= (ours?.start ?? Infinity) &&
        this.executed > 1
      ) {
        this.sent.shift();
        this.executed--;
      }
      const cause = this.sent.at(0);
      // A step's leniency covers its own reply, and not the messages around it.
      const isReply = ours && cause && !cause.answered && !isPush(ours.value);
      if (isReply) cause.answered = true;
      const agree = (isReply ? cause.agree : undefined) ?? this.agree;
      if (!ours || !real || (ours.bytes !== real.bytes && !agree?.(ours.value, real.value))) {
        this.pair.fail(this, isReply ? cause : undefined, show(ours?.bytes), show(real?.bytes));
      }
      this.compared.push(ours.value);
    }
    if (this.ours.closed !== this.real.closed) {
      const [ours, real] = [this.ours, this.real].map(({ closed }) => (closed ? "closed" : "open"));
      this.pair.fail(this, undefined, ours, real);
    }
  }
}

function isPush(value: Reply) {
  return isTagged(value) && value.kind === "push";
}

function show(bytes: Bytes | undefined) {
  if (bytes === undefined) return "(nothing)";
  const rest = bytes.length > BYTES_SHOWN ? `... (${bytes.length} bytes)` : "";
  return quote(bytes.slice(0, BYTES_SHOWN)) + rest;
}

export function describe({ link, argv }: Sent) {
  const words = argv.map((word) => (/^[!#-&(-[\]-~]{1,80}$/.test(word) ? word : show(word)));
  return `  ${link.name}> ${words.join(" ").slice(0, 2 * BYTES_SHOWN)}`;
}
