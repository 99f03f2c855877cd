import { type Bytes, fromArray, toArray, toBytes, toText } from "../common/bytes";
import { isErrorReply, type Reply } from "../common/resp/reply";
import { leastReplyBytes } from "../common/resp/size";
import { NO_REPLY } from "../engine/commands/definition";
import { describeLimit } from "../engine/limits";
import type { Client } from "../engine/server/client";
import { processCommand } from "../engine/server/dispatch";
import type { Server } from "../engine/server/server";
import type { StillClock } from "../engine/still-host";
import { advanceClock } from "./advance";
import { type Redis, type RedisArgument, RedisError, type RedisReply } from "./api";
import { presentReply } from "./replies";

/** Enters the engine at dispatch, with no RESP or socket between. */
export class DirectClient implements Redis {
  private readonly client: Client;
  private readonly inbox: Reply[] = [];

  constructor(
    private readonly server: Server,
    private readonly clock: StillClock,
  ) {
    this.client = server.createClient({ send: (value) => void this.inbox.push(value) });
  }

  call(command: string, ...args: RedisArgument[]): RedisReply {
    return presentReply(this.run(command, args), this.client.protocol, toText);
  }

  callBytes(command: string, ...args: RedisArgument[]): RedisReply<Uint8Array> {
    return presentReply(this.run(command, args), this.client.protocol, toArray);
  }

  takeMessages(): RedisReply[] {
    return this.inbox.splice(0).map((value) => presentReply(value, this.client.protocol, toText));
  }

  advance(milliseconds: number): void {
    advanceClock(this.server, this.clock, milliseconds);
  }

  connect(): Redis {
    return new DirectClient(this.server, this.clock);
  }

  close(): void {
    this.client.close();
  }

  private run(command: string, args: readonly RedisArgument[]): Reply {
    const { client, inbox, server } = this;
    if (!server.running) throw new RedisError("ERR the server has shut down");
    if (client.closed) throw new RedisError("ERR this client is closed; connect() gives another");
    const argv = new Array<Bytes>(args.length + 1);
    argv[0] = this.encode(command, 0);
    for (let i = 0; i < args.length; i++) argv[i + 1] = this.encode(args[i], i + 1);

    client.lastActiveMs = server.nowMs;
    const unread = inbox.length;
    const { dirty, limits } = server;
    const outcome = processCommand(client, argv);
    server.tracking.broadcast();
    server.persistence.aof.log.flush();
    if (client.closeAfterReply) client.close();
    if (outcome === NO_REPLY) {
      if (!client.wait) return null;
      server.blocking.cancel(client);
      throw new RedisError(`ERR ${command} would block, and nothing can run while a call waits`);
    }
    // An invalidation or a keyspace event may have followed the reply.
    if (inbox[inbox.length - 1] === outcome) inbox.pop();
    else if (inbox.includes(outcome, unread)) inbox.splice(inbox.lastIndexOf(outcome), 1);
    if (isErrorReply(outcome)) throw new RedisError(toText(outcome.text));
    // After a write it is too late to refuse.
    if (server.dirty === dirty && leastReplyBytes(outcome) > limits.replyBytes) {
      throw new RedisError(describeLimit(limits, "replyBytes"));
    }
    return outcome;
  }

  /** Takes `unknown`, since a caller in plain JavaScript must not store the text "undefined". */
  private encode(argument: unknown, position: number): Bytes {
    if (typeof argument === "string") return this.withinLimit(toBytes(argument));
    if (typeof argument === "bigint") return String(argument);
    if (typeof argument === "number") {
      // String() would round the last digits of a large integer.
      const isLarge = Number.isInteger(argument) && !Number.isSafeInteger(argument);
      return String(isLarge ? BigInt(argument) : argument);
    }
    if (argument instanceof Uint8Array) return fromArray(this.withinLimit(argument));
    const found = argument === null ? "null" : Array.isArray(argument) ? "array" : typeof argument;
    throw new TypeError(
      `Argument ${position} must be a string, number, bigint or Uint8Array, but got ${found}`,
    );
  }

  private withinLimit<Sized extends Bytes | Uint8Array>(bytes: Sized): Sized {
    const { limits } = this.server;
    if (bytes.length > limits.valueBytes) throw new RedisError(describeLimit(limits, "valueBytes"));
    return bytes;
  }
}
