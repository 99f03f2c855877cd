import type { Bytes } from "../../common/bytes";
import { isErrorReply, type Reply } from "../../common/resp/reply";
import type { Actor, Note } from "../actor";
import { REDIS_ERROR } from "./failure";
import type { TrafficLog } from "./traffic-log";

type Argument = Bytes | number;

const RETURNED: Note = { kind: "at", place: "app" };
/** Comparing and deleting must be one step, or a late holder could delete its successor's lock. */
export const DELETE_IF_EQUAL = `if redis.call('GET', KEYS[1]) ~= ARGV[1] then
  return 0
end
return redis.call('DEL', KEYS[1])`;

/** The client library as application code sees it. An error reply or a lost connection throws. */
export class Redis {
  constructor(
    private readonly send: (argv: readonly Bytes[]) => Actor<Reply>,
    private readonly log?: TrafficLog,
  ) {}

  *call(...argv: Argument[]): Actor<Reply> {
    this.log?.count("redisCalls");
    const reply = yield* this.send(argv.map(String));
    yield { kind: "answer", reply };
    if (isErrorReply(reply)) throw REDIS_ERROR;
    yield RETURNED;
    return reply;
  }

  *get(key: Bytes): Actor<Bytes | null> {
    const reply = yield* this.call("GET", key);
    return typeof reply === "string" ? reply : null;
  }

  /** False if NX or XX kept it from being set. */
  *set(key: Bytes, value: Argument, ...options: Argument[]): Actor<boolean> {
    return (yield* this.call("SET", key, value, ...options)) !== null;
  }

  del(key: Bytes): Actor<Reply> {
    return this.call("DEL", key);
  }

  delIfEqual(key: Bytes, value: Bytes): Actor<Reply> {
    return this.call("EVAL", DELETE_IF_EQUAL, 1, key, value);
  }
}
