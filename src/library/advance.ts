import type { Bytes } from "../common/bytes";
import { MILLISECOND } from "../common/time";
import type { Database } from "../engine/keyspace/database";
import type { Server } from "../engine/server/server";
import type { StillClock } from "../engine/still-host";

/** Enough for cron to finish shrinking and rehashing the tables, and to refresh its rates. */
const SETTLING_TICKS = 20;
const KEYS_SAMPLED_PER_TICK = 20;

/**
 * A short span runs every cron tick in it. A year holds 300 million ticks, so a span in which
 * sampling would have reached every key anyway is skipped, all but its last few ticks.
 */
export function advanceClock(server: Server, clock: StillClock, milliseconds: number): void {
  const fits = server.nowMs + milliseconds <= Number.MAX_SAFE_INTEGER;
  if (!Number.isFinite(milliseconds) || milliseconds < 0 || !fits) {
    throw new RangeError(
      `advance takes a finite number of milliseconds from 0, not ${milliseconds}`,
    );
  }
  const tickMs = 1000 / server.cron.hz;
  const deadlines = server.databases.reduce((sum, db) => sum + db.deadlines.size, 0);
  const spareMs = Math.floor(milliseconds - SETTLING_TICKS * tickMs);
  const skippedMs = spareMs > (deadlines / KEYS_SAMPLED_PER_TICK) * tickMs ? spareMs : 0;
  if (skippedMs > 0) skip(server, clock, skippedMs);

  const end = clock.now + Math.round((milliseconds - skippedMs) * MILLISECOND);
  while (server.running && server.cron.dueAt <= end) {
    clock.now = server.cron.dueAt;
    while (server.loop.step());
  }
  clock.now = end;
  server.refreshTime();
}

/** Moves the wall clock alone, and expires the keys of that time in the order of their deadlines. */
function skip(server: Server, clock: StillClock, milliseconds: number): void {
  clock.epochMs += milliseconds;
  const now = server.refreshTime();
  if (!server.expiry.enabled) return;
  const due: { db: Database; key: Bytes; deadline: number }[] = [];
  for (const db of server.databases) {
    db.deadlines.observe(({ key, value }) => {
      if (now > value) due.push({ db, key, deadline: Number(value) });
    });
  }
  for (const { db, key } of due.sort((a, b) => a.deadline - b.deadline)) {
    db.expire(key);
    server.finishCommand();
  }
}
