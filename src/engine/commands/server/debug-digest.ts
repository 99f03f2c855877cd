// A fingerprint of the data that ignores encodings and the order of hash tables, so that two servers
// can be compared. Redis: computeDatasetDigest, debug.c.
import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Bytes, toArray } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Database } from "../../keyspace/database";
import type { Value } from "../../keyspace/value";
import type { Client } from "../../server/client";
import { StreamValue } from "../../values/stream";
import type { Argv } from "../definition";

const TYPE_NUMBERS = { string: 0, list: 1, set: 2, zset: 3, hash: 4, "MBbloom--": 5, stream: 6 };

/** Making a hasher costs more than hashing a short string, so one is reset and used again. */
class Hasher {
  private readonly blank = sha1.create();
  private readonly state = sha1.create();
  private readonly result = new Uint8Array(sha1.outputLen);

  /** The result lasts until the next call. */
  hash(bytes: Uint8Array): Uint8Array {
    this.blank._cloneInto(this.state);
    this.state.update(bytes).digestInto(this.result);
    return this.result;
  }
}

class Fingerprint {
  private readonly bytes = new Uint8Array(sha1.outputLen);

  constructor(private readonly hasher = new Hasher()) {}

  /** An empty one, for a part of what this one covers. */
  branch(): Fingerprint {
    return new Fingerprint(this.hasher);
  }

  /** By XOR, so that the order of parts does not matter. */
  include(part: Bytes | Fingerprint): this {
    const hash = this.hasher.hash(typeof part === "string" ? toArray(part) : part.bytes);
    for (let i = 0; i < hash.length; i++) this.bytes[i] ^= hash[i];
    return this;
  }

  /** Hashing the result again makes the order matter. */
  append(part: Bytes): this {
    this.bytes.set(this.hasher.hash(this.include(part).bytes));
    return this;
  }

  /** As four big-endian bytes. */
  appendNumber(value: number): this {
    return this.append(
      String.fromCharCode(value >>> 24, (value >> 16) & 0xff, (value >> 8) & 0xff, value & 0xff),
    );
  }

  toReply(): Reply {
    return reply.status(bytesToHex(this.bytes));
  }
}

export function digestAll({ server }: Client): Reply {
  const total = new Fingerprint();
  for (const db of server.databases) {
    if (db.values.size > 0) total.appendNumber(db.id);
    db.values.forEach(({ key, value }) => {
      total.include(addValue(total.branch().append(key), db, key, value));
    });
  }
  return total.toReply();
}

/** A key past its deadline is still digested, and a missing one gives zeros. */
export function digestValues({ db }: Client, keys: Argv): Reply {
  const digestOf = (key: Bytes): Reply => {
    const value = db.values.find(key)?.value;
    return (value ? addValue(new Fingerprint(), db, key, value) : new Fingerprint()).toReply();
  };
  // Once for each key, however often it is named.
  const digests = new Map([...new Set(keys)].map((key) => [key, digestOf(key)]));
  return keys.map((key) => digests.get(key) ?? null);
}

/** Whether there is a deadline counts, but not when it is; nor do a stream's groups. */
function addValue(print: Fingerprint, db: Database, key: Bytes, value: Value): Fingerprint {
  print.appendNumber(TYPE_NUMBERS[value.type]);
  if (value instanceof StreamValue) {
    for (const { id, fields } of value.log.observe(0, value.length)) {
      print.append(`${id.ms}.${id.seq}`);
      for (const field of fields) print.append(field);
    }
  } else {
    for (const { bytes, detail } of value.elements(0, value.length)) {
      if (detail !== undefined) print.include(print.branch().append(bytes).append(detail));
      else if (value.type === "set") print.include(bytes);
      else print.append(bytes);
    }
  }
  return db.deadlines.peek(key) ? print.include("!!expire!!") : print;
}
