// However a command spells an expiry, it is stored and propagated as a Unix time in milliseconds, so
// that a replica or a replayed log expires the key at the same instant. Redis: expire.c.
import type { Bytes } from "../../common/bytes";
import { addInt64, type Int64, toInt64 } from "../../common/numbers";
import { Notify } from "../keyspace/notifications";
import type { Client } from "../server/client";
import type { Server } from "../server/server";
import type { Argv } from "./definition";
import { CommandError } from "./errors";

/** Named as SET names them: seconds or milliseconds, from now or (`AT`) since 1970. */
export type TimeForm = "EX" | "PX" | "EXAT" | "PXAT";

export function isInSeconds(form: TimeForm): boolean {
  return form === "EX" || form === "EXAT";
}

export function isRelative(form: TimeForm): boolean {
  return form === "EX" || form === "PX";
}

export function invalidExpireTime(command: string): CommandError {
  return new CommandError(`ERR invalid expire time in '${command}' command`);
}

/** Undefined when it overflows 64 bits. */
export function toDeadline(amount: Int64, form: TimeForm, nowMs: number): Int64 | undefined {
  const milliseconds = isInSeconds(form) ? toMilliseconds(amount) : amount;
  if (milliseconds === undefined) return undefined;
  return isRelative(form) ? addInt64(milliseconds, nowMs) : milliseconds;
}

function toMilliseconds(seconds: Int64): Int64 | undefined {
  if (typeof seconds === "number" && Number.isSafeInteger(seconds * 1000)) return seconds * 1000;
  return toInt64(BigInt(seconds) * 1000n);
}

/** A replica, or a server that replays a log, stores the deadline and waits for the DEL. */
export function hasPassed({ nowMs, loading, replication }: Server, deadline: Int64): boolean {
  return deadline <= nowMs && !loading && !replication.master;
}

/** For a key that exists. A deadline that has passed deletes it, as `del` rather than `expired`. */
export function expireAt(client: Client, key: Bytes, deadline: Int64, conditions: Argv = []): void {
  const { db, server } = client;
  if (hasPassed(server, deadline)) {
    deleteInstead(client, key, server.config["lazyfree-lazy-expire"]);
    return;
  }
  db.setDeadline(key, deadline);
  db.changed(key, Notify.Generic, "expire");
  client.propagateAs = ["PEXPIREAT", key, String(deadline), ...conditions];
}

/** Deletes a key that exists, and propagates nothing but that. */
export function deleteInstead(client: Client, key: Bytes, lazily: boolean): void {
  client.db.delete(key, lazily);
  client.db.changed(key, Notify.Generic, "del");
  client.propagateAs = [lazily ? "UNLINK" : "DEL", key];
}

/** Says whether the key had a deadline. */
export function removeDeadline({ db }: Client, key: Bytes): boolean {
  const removed = db.persist(key);
  if (removed) db.changed(key, Notify.Generic, "persist");
  return removed;
}
