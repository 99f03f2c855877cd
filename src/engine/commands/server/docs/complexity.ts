import type { CommandDefinition } from "../../definition";
import { factsByName } from "./name-lists";

const COSTS = factsByName({
  "O(N) for N arguments": `ACL|SETUSER BITFIELD BITFIELD_RO BLPOP BRPOP CLUSTER|ADDSLOTS CLUSTER|DELSLOTS
    COMMAND|GETKEYS COMMAND|GETKEYSANDFLAGS CONFIG|GET CONFIG|SET EXISTS GEOHASH GEOPOS HDEL HMGET HMSET HSET
    LPUSH LPUSHX MGET MSET MSETNX PFADD PFCOUNT PFMERGE PSUBSCRIBE PUBSUB|NUMSUB PUBSUB|SHARDNUMSUB RPUSH
    RPUSHX SADD SCRIPT|EXISTS SMISMEMBER SREM SSUBSCRIBE SUBSCRIBE TOUCH WATCH XACK XDEL ZMSCORE`,
  "O(N) for N items in the reply": `ACL|GETUSER ACL|LIST ACL|LOG ACL|USERS CLUSTER|GETKEYSINSLOT COMMAND
    COMMAND|DOCS COMMAND|INFO COMMAND|LIST HGETALL HKEYS HRANDFIELD HVALS LATENCY|HISTOGRAM LPOP MODULE|LIST
    RPOP SLOWLOG|GET SMEMBERS SPOP SRANDMEMBER XAUTOCLAIM XPENDING XRANGE XREAD XREADGROUP XREVRANGE
    ZRANDMEMBER`,
  "O(K+N) for K keys and N elements popped": "BLMPOP LMPOP",
  "O(N) for N bytes": `BITCOUNT BITOP BITPOS CLUSTER|KEYSLOT FUNCTION|LOAD FUNCTION|RESTORE GETRANGE
    SCRIPT|LOAD SUBSTR`,
  "O(1), amortised, plus the bytes written": "APPEND SETRANGE",
  "O(N*M) for strings of N and M bytes": "LCS",
  "O(N) for N keys stored": "FLUSHALL FLUSHDB KEYS SAVE SHUTDOWN",
  "O(N) for N elements in the values": "COPY DEL DUMP MIGRATE RESTORE RESTORE-ASKING",
  "O(1) for each key; a thread frees its elements": "UNLINK",
  "O(1) a call, and O(N) to visit all N items": "HSCAN SCAN SSCAN ZSCAN",
  "O(N) for N elements passed or returned": "LINDEX LINSERT LPOS LRANGE LREM LSET",
  "O(N) for N entries removed": `DISCARD FUNCTION|FLUSH LTRIM SCRIPT|FLUSH SLOWLOG|RESET XGROUP|DESTROY
    XTRIM`,
  "O(1), and O(N) to trim N entries": "XADD",
  "O(log N) for N pending entries": "XCLAIM",
  "O(N) for N members in all the sets": "SDIFF SDIFFSTORE SUNION SUNIONSTORE",
  "O(N*K) for K sets, the smallest with N members": "SINTER SINTERCARD SINTERSTORE ZINTERCARD",
  "O(N*K+M*log M) for K sets, the smallest with N members, and M results": "ZINTER ZINTERSTORE",
  "O(N+M*log M) for N elements read and M results": "SORT SORT_RO ZUNION ZUNIONSTORE",
  "O(L+N*log N) for L members in all, N of them in the first set": "ZDIFF ZDIFFSTORE",
  "O(log N) for N members": "BZPOPMAX BZPOPMIN GEODIST ZCOUNT ZINCRBY ZLEXCOUNT ZRANK ZREVRANK",
  "O(M*log N) to add or remove M of N members": "BZMPOP GEOADD ZADD ZMPOP ZPOPMAX ZPOPMIN ZREM",
  "O(M+log N) for N members, M of them in range": `GEORADIUS GEORADIUS_RO GEORADIUSBYMEMBER
    GEORADIUSBYMEMBER_RO GEOSEARCH GEOSEARCHSTORE ZRANGE ZRANGEBYLEX ZRANGEBYSCORE ZRANGESTORE ZREMRANGEBYLEX
    ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREVRANGE ZREVRANGEBYLEX ZREVRANGEBYSCORE`,
  "O(N+M) for N subscribers and M patterns": "PUBLISH PUNSUBSCRIBE",
  "O(N) for N subscribers": "SPUBLISH SUNSUBSCRIBE UNSUBSCRIBE",
  "O(N) for N channels in use": "PUBSUB|CHANNELS PUBSUB|SHARDCHANNELS",
  "O(N) for N clients": "CLIENT|KILL CLIENT|LIST CLIENT|UNPAUSE SWAPDB",
  "O(log N) for N clients": "CLIENT|UNBLOCK",
  "O(N) for N users": "ACL|LOAD ACL|SAVE",
  "O(N) for a user with N passwords": "AUTH",
  "O(N) for N functions": "FUNCTION|DUMP FUNCTION|LIST",
  "O(N) for N samples": "MEMORY|USAGE",
  "O(N) for N slots": "CLUSTER|ADDSLOTSRANGE CLUSTER|DELSLOTSRANGE",
  "O(N) for N nodes": `CLUSTER|COUNT-FAILURE-REPORTS CLUSTER|LINKS CLUSTER|NODES CLUSTER|RESET
    CLUSTER|SHARDS CLUSTER|SLOTS`,
  "Grows with the memory in use": "MEMORY|MALLOC-STATS MEMORY|PURGE",
  "That of what it runs": "DEBUG EVAL EVAL_RO EVALSHA EVALSHA_RO EXEC FCALL FCALL_RO",
  "": "LOLWUT MONITOR PFDEBUG PFSELFTEST PSYNC SYNC",
});

/** Of Redis's own commands; one that is not listed takes constant time. */
export function complexityOf({ name, run }: CommandDefinition): string | undefined {
  return (COSTS.get(name) ?? (run ? "O(1)" : "That of the subcommand")) || undefined;
}
