import { once } from "node:events";
import { connect, type Socket } from "node:net";
import { expect } from "vitest";
import { spawn } from "../../src/actors/actor";
import { RedisClient } from "../../src/actors/redis-client";
import { encodeCommand } from "../../src/common/resp/encode";
import type { Reply } from "../../src/common/resp/reply";
import { ReplyParser } from "../../src/common/resp/reply-parser";
import { SECOND } from "../../src/common/time";
import { ClusterGroup } from "./cluster";
import { type RunningNode, startProcessCluster } from "./real-cluster";
import { LOOPBACK } from "./real-redis";
import { type Command, toArgv } from "./steps";

const NAMES = ["A", "B", "C", "A1", "B1", "C1"];

interface Member {
  readonly id: string;
  readonly ip: string;
  readonly port: number;
}

/** A simulated cluster and a real one of the same shape. In commands and replies, `$B` is B's id. */
export class ClusterPair {
  readonly group = new ClusterGroup(1, { config: { "enable-debug-command": "yes" } });
  readonly ours: Member[] = NAMES.map((name) => ({
    id: this.group.id(name),
    ip: this.group.node(name).ip,
    port: 6379,
  }));
  readonly real: Member[];
  private readonly sockets: Socket[] = [];

  private constructor(private readonly nodes: RunningNode[]) {
    this.real = nodes.map(({ id, port }) => ({ id, port, ip: LOOPBACK }));
  }

  static async start() {
    const programs = NAMES.map(() => ["redis-server"]);
    const config = { "cluster-node-timeout": "2000", "enable-debug-command": "yes" };
    return new ClusterPair(await startProcessCluster(programs, config));
  }

  async stop() {
    for (const socket of this.sockets) socket.destroy();
    await Promise.all(this.nodes.map((node) => node.stop()));
  }

  /** One connection to the node of that name in each cluster. */
  connect(name: string) {
    const { group } = this;
    const client = new RedisClient(group.node(name));
    const parser = new ReplyParser();
    const socket = connect(this.real[NAMES.indexOf(name)].port, LOOPBACK).setEncoding("latin1");
    this.sockets.push(socket.on("data", (bytes: string) => parser.feed(bytes)));

    const send = (command: Command) => {
      client.send(fill(command, this.ours));
      socket.write(encodeCommand(fill(command, this.real)), "latin1");
      group.run(SECOND / 1000);
    };
    const both = async () => {
      let ours: Reply | undefined;
      spawn(
        (function* () {
          ours = yield* client.receive();
        })(),
      );
      group.until(() => ours !== undefined, 5 * SECOND);
      let real = parser.next();
      for (; real === undefined; real = parser.next()) await once(socket, "data");
      return [mask(ours, this.ours), mask(real, this.real)];
    };
    const receive = async (cause: Command = "") => {
      const [ours, real] = await both();
      expect(ours, `${name}> ${toArgv(cause).join(" ")}`).toBe(real);
      return ours;
    };
    const run = async (...commands: Command[]) => {
      const replies: string[] = [];
      for (const command of commands) {
        send(command);
        replies.push(await receive(command));
      }
      return replies.join("\n");
    };
    const ask = (command: Command) => (send(command), both());
    return { send, receive, run, ask };
  }
}

/** `@B` stands for two arguments: B's address and port. */
function fill(command: Command, members: Member[]) {
  return toArgv(command).flatMap((word) => {
    const member = members.at(NAMES.indexOf(word.slice(1)));
    if (!member || !/^[$@][A-C]1?$/.test(word)) return word;
    return word.startsWith("$") ? member.id : [member.ip, `${member.port}`];
  });
}

function mask(value: Reply | undefined, members: Member[]) {
  let text = JSON.stringify(value);
  for (const [index, { id, ip, port }] of members.entries()) {
    text = text.replaceAll(id, `$${NAMES[index]}`);
    for (const address of [`${ip}:${port}`, `"${ip}",${port}`]) {
      text = text.replaceAll(address, `@${NAMES[index]}`);
    }
  }
  return text;
}
