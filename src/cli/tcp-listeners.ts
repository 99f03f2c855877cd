import type { Server as Listener } from "node:net";
import type { Config } from "../engine/config/settings";
import type { Server } from "../engine/server/server";
import { blockingCall } from "./blocking-thread";
import { type Endpoint, endpointsOf, listenOnTcp } from "./listeners";

/** The server's TCP ports, which CONFIG SET port and bind can move. */
export class TcpListeners {
  listeners: Listener[] = [];
  private applied: Pick<Config, "bind" | "port">;
  private moving: Promise<void> | undefined;
  private probe: ((endpoints: Endpoint[]) => string | undefined) | undefined;

  constructor(private readonly server: Server) {
    this.applied = { bind: server.config.bind, port: server.config.port };
  }

  async open(): Promise<void> {
    const { bind, port } = this.server.config;
    this.listeners = await listenOnTcp(this.server, bind, port);
    this.applied = { bind, port };
  }

  /** Node binds too late for a command's reply, so another thread tries the addresses first. */
  closeAndProbe(bind: readonly string[], port: number): boolean {
    // The new addresses may overlap the old.
    for (const listener of this.listeners.splice(0)) listener.close();
    this.probe ??= blockingCall(findObstacle);
    const obstacle = this.probe(endpointsOf(bind, port));
    if (obstacle) this.server.log("warning", `Cannot move the server: ${obstacle}`);
    return !obstacle;
  }

  /** Listens wherever the settings say once the running command is over. */
  followConfig(): Promise<void> {
    const { server } = this;
    const report = (thrown: unknown): void => server.log("warning", (thrown as Error).message);
    return (this.moving ??= Promise.resolve()
      .then(() => this.open())
      .catch((thrown: unknown) => {
        // Another process has taken the port since the probe.
        report(thrown);
        Object.assign(server.config, this.applied);
        return this.open().catch(report);
      })
      .finally(() => (this.moving = undefined)));
  }
}

/** Runs on the other thread, under the rules of `blockingCall`. */
async function findObstacle(endpoints: Endpoint[]): Promise<string | undefined> {
  const { createServer } = process.getBuiltinModule("node:net");
  const events = process.getBuiltinModule("node:events");
  const probes: Listener[] = [];
  let obstacle: string | undefined;
  for (const { options, forgiven } of endpoints) {
    const probe = createServer((socket) => socket.destroy()).listen(options);
    probes.push(probe);
    await events.once(probe, "listening").catch((thrown: unknown) => {
      const { code = "", message } = thrown as NodeJS.ErrnoException;
      if (!forgiven.includes(code)) obstacle ??= message;
    });
  }
  for (const probe of probes) probe.close();
  return obstacle;
}
