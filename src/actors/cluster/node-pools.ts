import type { Bytes } from "../../common/bytes";
import type { Reply } from "../../common/resp/reply";
import type { Nanos } from "../../common/time";
import type { Place } from "../../sim/network/path";
import type { RedisProcess } from "../../sim/process";
import type { Actor } from "../actor";
import { REDIS_DOWN } from "../app/failure";
import { Redis } from "../app/redis";
import { RedisClient } from "../redis-client";

/** A client's connections to many servers: as many to each as there are calls under way. */
export class NodePools {
  private readonly idle = new Map<RedisProcess, RedisClient[]>();

  constructor(
    private readonly place: Place | undefined,
    private readonly patience: Nanos,
  ) {}

  /** Sends the commands down one connection, and gives the last one's reply if it came in time. */
  *call(node: RedisProcess, ...commands: (readonly Bytes[])[]): Actor<Reply | undefined> {
    const idle = this.idle.get(node) ?? [];
    this.idle.set(node, idle);
    const connection = idle.pop() ?? new RedisClient(node, this.place);
    let answer: Reply | undefined;
    for (const argv of commands) {
      answer = yield* connection.call(argv, this.patience);
      if (answer === undefined) return undefined;
    }
    idle.push(connection);
    return answer;
  }

  /** One server, as application code sees it. */
  at(node: RedisProcess): Redis {
    return new Redis((argv) => this.callOrFail(node, argv));
  }

  private *callOrFail(node: RedisProcess, argv: readonly Bytes[]): Actor<Reply> {
    const answer = yield* this.call(node, argv);
    if (answer === undefined) throw REDIS_DOWN;
    return answer;
  }
}
