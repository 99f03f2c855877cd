import type { Bytes } from "../../common/bytes";
import type { Actor } from "../actor";
import { pageOf, type Path } from "./layers";

export const showPrice: (path: Path, id: number) => Actor<Bytes | null> = function* (path, id) {
  const { browser, cdn, nginx, local, redis, orm, db, missed, use } = path;
  let row: Bytes | null = null;
  if (use.browser) row = yield* browser.get(id);
  if (use.cdn) row ??= yield* cdn.get(id);
  if (use.nginx) row ??= yield* nginx.get(id);
  if (use.local) row ??= yield* local.get(id);
  if (use.redis) row ??= yield* redis.get(id);
  if (use.orm) row ??= yield* orm.get(id);
  row ??= yield* db.query(id, readPage(path, id));
  if (row) for (const cache of missed) yield* cache.put(id, row);
  return row;
};

export const readPage: (path: Path, id: number) => Actor = function* (path, id) {
  const { pages, disk, use } = path;
  const page = pageOf(id);
  if (use.pages && (yield* pages.has(page))) return;
  yield* disk.read(page);
  if (use.pages) pages.add(page);
};

export const editPrice: (path: Path, id: number, row: Bytes) => Actor = function* (path, id, row) {
  const { redis, orm, db, use } = path;
  yield* db.update(id, row, readPage(path, id));
  orm.evict(id);
  if (use.invalidate) yield* redis.del(id);
};
