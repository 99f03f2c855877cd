import type { Bytes } from "../../common/bytes";
import type { Reply } from "../../common/resp/reply";
import type { Actor } from "../actor";
import type { ConnectionPool } from "./connection-pool";
import { NO_CONNECTION } from "./failure";
import type { PooledConnection } from "./pooled-connection";

type Execute = (pool: ConnectionPool, command: readonly Bytes[]) => Actor<Reply>;
type Borrow = (pool: ConnectionPool) => Actor<PooledConnection>;
type GiveBack = (pool: ConnectionPool, conn: PooledConnection) => Actor;

export const execute: Execute = function* (pool, command) {
  const conn = yield* borrow(pool);
  try {
    return yield* conn.call(command);
  } finally {
    yield* giveBack(pool, conn);
  }
};

export const borrow: Borrow = function* (pool) {
  const ok = yield* pool.waitTurn();
  if (!ok) throw NO_CONNECTION;
  const conn = pool.takeIdle();
  if (conn) return conn;
  return yield* pool.open();
};

// eslint-disable-next-line require-yield -- The build makes each line announce itself.
export const giveBack: GiveBack = function* (pool, conn) {
  const { idle, maxIdle } = pool;
  const full = idle.length >= maxIdle;
  if (full || conn.broken) conn.close();
  else pool.keep(conn);
  pool.endTurn();
};
