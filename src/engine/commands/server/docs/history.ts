import { splitNames } from "./name-lists";

export interface Change {
  readonly version: string;
  readonly text: string;
  /** The keywords and placeholders that it brought. */
  readonly added: readonly string[];
}

/** Under the commands that share them: a version, then either `+` and what it added, or a sentence. */
const CHANGES: Readonly<Record<string, string>> = {
  "ACL|GETUSER ACL|SETUSER":
    "6.2.0 Covers channels too; 7.0.0 Covers selectors, and keys for reading or writing alone",
  AUTH: "6.0.0 + username",
  BGSAVE: "3.2.2 + SCHEDULE",
  "BITCOUNT BITPOS": "7.0.0 + BYTE BIT",
  "BLPOP BRPOP BRPOPLPUSH BZPOPMAX BZPOPMIN": "6.0.0 The timeout may have a fraction",
  "CLIENT|KILL":
    "2.8.12 Takes filters; 2.8.12 + ID TYPE; 3.2.0 + MASTER; 5.0.0 + REPLICA; 6.2.0 + LADDR",
  "CLIENT|LIST":
    "2.8.12 Shows id; 5.0.0 + TYPE; 6.0.0 Shows user; 6.2.0 + ID; " +
    "7.0.0 Shows resp, multi-mem, rbs and rbp; 7.0.3 Shows ssub",
  "CLIENT|PAUSE": "6.2.0 + WRITE ALL",
  "CLUSTER|MEET": "4.0.0 + cluster_bus_port",
  "CLUSTER|SLOTS": "4.0.0 Shows node ids; 7.0.0 Shows host names",
  "COMMAND|INFO": "7.0.0 Works without a name",
  "CONFIG|GET CONFIG|SET INFO": "7.0.0 Takes several at once",
  EXISTS: "3.0.3 Takes several at once",
  "HDEL LPUSH RPUSH SADD SREM ZREM": "2.4.0 Takes several at once",
  "HSET LPUSHX RPUSHX": "4.0.0 Takes several at once",
  "EXPIRE EXPIREAT PEXPIRE PEXPIREAT": "7.0.0 + NX XX GT LT",
  "FLUSHALL FLUSHDB": "4.0.0 + ASYNC; 6.2.0 + SYNC",
  GEOADD: "6.2.0 + NX XX CH",
  "GEORADIUS GEORADIUS_RO": "6.2.0 + ANY",
  "GEORADIUS GEORADIUSBYMEMBER GEOSEARCH GEOSEARCHSTORE": "7.0.0 A unit may be in upper case",
  HELLO: "6.2.0 Works without a version",
  "LPOP RPOP": "6.2.0 + count",
  MIGRATE: "3.0.0 + COPY REPLACE; 3.0.6 + KEYS; 4.0.7 + AUTH; 6.0.0 + AUTH2",
  "PTTL TTL": "2.8.0 Gives -2 for a missing key",
  RENAMENX: "3.2.0 The two names may be the same",
  "RESTORE RESTORE-ASKING": "3.0.0 + REPLACE; 5.0.0 + ABSTTL; 5.0.0 + IDLETIME FREQ",
  SCAN: "6.0.0 + TYPE",
  "SCRIPT|FLUSH": "6.2.0 + ASYNC SYNC",
  SET: "2.6.12 + EX PX NX XX; 6.0.0 + KEEPTTL; 6.2.0 + GET EXAT PXAT; 7.0.0 NX may go with GET",
  SHUTDOWN: "7.0.0 + NOW FORCE ABORT",
  "SLOWLOG|GET": "4.0.0 Shows the client's address and name",
  SPOP: "3.2.0 + count",
  SRANDMEMBER: "2.6.0 + count",
  XADD: "6.2.0 + NOMKSTREAM MINID LIMIT; 7.0.0 An id may leave its sequence number to the server",
  XAUTOCLAIM: "7.0.0 Also lists the pending entries that were deleted",
  "XGROUP|CREATE XGROUP|SETID": "7.0.0 Takes ENTRIESREAD",
  "XINFO|STREAM": "6.0.0 Takes FULL",
  "XINFO|GROUPS XINFO|STREAM": "7.0.0 Shows the counters from which a group's lag follows",
  XPENDING: "6.2.0 + IDLE",
  "XRANGE XREVRANGE": "6.2.0 A bound may be exclusive",
  XSETID: "7.0.0 + ENTRIESADDED MAXDELETEDID",
  XTRIM: "6.2.0 + MINID LIMIT",
  ZADD: "2.4.0 Takes several at once; 3.0.2 + NX XX CH INCR; 6.2.0 + GT LT",
  ZRANGE: "6.2.0 + BYSCORE BYLEX REV LIMIT",
  ZRANGEBYSCORE: "2.0.0 + WITHSCORES",
  ZREVRANGEBYSCORE: "2.1.6 A bound may be exclusive",
};

const ROWS = Object.entries(CHANGES).map(([list, changes]) => ({
  names: splitNames(list),
  changes,
}));

/** How a command has changed since it came, oldest first. */
export function historyOf(name: string): Change[] {
  return ROWS.filter(({ names }) => names.includes(name))
    .flatMap(({ changes }) => changes.split("; "))
    .map((change) => {
      const [version, ...words] = change.split(" ");
      const added = words[0] === "+" ? words.slice(1) : [];
      const text = added.length > 0 ? `Gained ${added.join(", ")}` : words.join(" ");
      return { version, text: `${text}.`, added };
    });
}
