import { once } from "node:events";
import { connect } from "node:net";
import { setImmediate, setTimeout } from "node:timers/promises";
import { encodeCommand } from "../../src/common/resp/encode";
import type { Protocol, Reply } from "../../src/common/resp/reply";
import { MILLISECOND } from "../../src/common/time";
import { configFromPairs } from "../../src/engine/config/load";
import { NODE_LIMITS } from "../../src/engine/limits";
import { loadLua } from "../../src/engine/scripting/loader";
import { Server } from "../../src/engine/server/server";
import { StillHost } from "../../src/engine/still-host";
import { describe, Link, type Sent } from "./link";
import { LOOPBACK, type RunningServer, startRealRedis } from "./real-redis";
import { agreeAfter } from "./steps";

await loadLua();

const PATIENCE_MS = 10_000;
const HISTORY_SHOWN = 25;
/** MONITOR does not show it. */
const BARRIER = encodeCommand(["SLOWLOG", "LEN"]);

/** Our server and a real one, given the same bytes. */
export class Pair {
  readonly server: Server;
  readonly history: Sent[] = [];
  onRealEvent = () => {};
  private readonly host: StillHost;
  private readonly links: Link[] = [];
  private barrier: Link | undefined;

  private constructor(
    private readonly realServer: RunningServer,
    config: Record<string, string>,
    private readonly seed: number,
  ) {
    this.host = new StillHost(seed, Date.now(), NODE_LIMITS);
    const settings = Object.entries({ ...config, port: `${realServer.port}`, save: "" });
    this.server = new Server(this.host, configFromPairs(settings), []);
  }

  static async start(config: Readonly<Record<string, string>> = {}, seed = 0) {
    const settings = { "enable-debug-command": "yes", ...config };
    const realServer = await startRealRedis(settings);
    try {
      return new Pair(realServer, settings, seed);
    } catch (thrown) {
      await realServer.stop();
      throw thrown;
    }
  }

  /** `mask` applies to everything that this client receives, such as MONITOR's timestamps. */
  async connect(options: { protocol?: Protocol; mask?: (value: Reply) => unknown } = {}) {
    const link = await this.open(`client ${this.links.length + 1}`, options.mask);
    // The reply holds the client's id and the server's own description.
    if (options.protocol === 3) await link.ask("HELLO 3");
    return link;
  }

  /** Lets real time pass for both servers, then compares what they sent meanwhile. */
  async sleep(milliseconds: number) {
    await setTimeout(milliseconds);
    await this.compare(() => true);
  }

  async stop() {
    for (const link of this.links) link.realSocket.destroy();
    await this.realServer.stop();
  }

  /** Our server runs first, which tells how many replies to wait for from the real one. */
  async compare(needsBarrier: (link: Link) => boolean) {
    this.stepOurs();
    const uncertain = this.links.some(needsBarrier);
    await this.waitForReal();
    if (uncertain && this.server.running) await this.passBarrier();
    for (const link of this.links) link.compareFrames();
  }

  fail(link: Link, cause: Sent | undefined, ours: string, real: string): never {
    const end = cause ? this.history.lastIndexOf(cause) + 1 : this.history.length;
    const before = this.history.slice(0, end);
    const key = cause?.argv.at(1);
    const sameKey = before.slice(0, -HISTORY_SHOWN).filter(({ argv }) => key && argv.includes(key));
    const list = (title: string, sent: Sent[]) =>
      sent.length === 0 ? [] : [title, ...sent.slice(-HISTORY_SHOWN).map(describe)];
    throw new Error(
      [
        `Redis Lab differs from Redis (seed ${this.seed}, command ${end}), on ${link.name}:`,
        cause ? describe(cause) : "  (not the reply to a command)",
        `  ours: ${ours}`,
        `  real: ${real}`,
        ...list("Earlier commands with the same first argument:", sameKey),
        ...list("The commands that led to it:", before),
      ].join("\n"),
    );
  }

  private async open(name: string, mask?: (value: Reply) => unknown) {
    const socket = connect({ host: LOOPBACK, port: this.realServer.port, noDelay: true });
    await once(socket, "connect");
    const link = new Link(this, name, socket, mask && agreeAfter(mask));
    this.links.push(link);
    this.stepOurs();
    return link;
  }

  /** Notes where each command's output starts, so that a reply can be traced to its command. */
  private stepOurs() {
    const { server, links } = this;
    const { clock } = this.host;
    clock.now = Math.max(clock.now, (Date.now() - clock.epochMs) * MILLISECOND);
    const measure = () => links.map((l) => l.ours.received + (l.connection?.unsentBytes ?? 0));
    let produced = measure();
    server.trace = (event) => {
      if (event.kind !== "step" || event.step.name !== "execute") return;
      const { client } = event.step;
      const index = links.findIndex((link) => link.connection?.client.id === client);
      const link = index < 0 ? undefined : links[index];
      if (link && link.executed < link.sent.length)
        link.sent[link.executed++].start = produced[index];
    };
    while (server.loop.step()) produced = measure();
  }

  private async waitForReal() {
    const giveUp = new AbortController();
    const timeUp = setTimeout(PATIENCE_MS, true, { signal: giveUp.signal }).catch(() => true);
    while (!this.links.every((link) => link.caughtUp)) {
      const event = new Promise<false>((resolve) => (this.onRealEvent = () => resolve(false)));
      if (await Promise.race([event, timeUp])) break;
    }
    giveUp.abort();
  }

  /** After two round trips on a spare connection, Redis has read and answered all that came before. */
  private async passBarrier() {
    if (!this.barrier || this.barrier.closed) this.barrier = await this.open("barrier", () => null);
    for (let trip = 0; trip < 2; trip++) {
      this.barrier.write(BARRIER, BARRIER);
      this.stepOurs();
      await this.waitForReal();
    }
    await setImmediate();
  }
}
