import type { PathEvent } from "../../../engine/structures/probe";
import { KeyHistory } from "../../observers/keys";
import { observerOf } from "../source";
import type { Subject } from "./drawing";

/** What the key's last command reported on a structure, if that still describes it. */
export function eventsIn({ source, db, key, path }: Subject, structure: object): PathEvent[] {
  if (!path || path.truncated) return [];
  const changed = observerOf(source, KeyHistory).changesTo(db.id, key).at(-1);
  return changed && changed.time > path.time ? [] : (path.events.get(structure) ?? []);
}

/** Finding a window in a chain or a block is a walk, so it is only repeated after a change. */
export function remembered<Figure>(
  subject: Subject,
  owner: object,
  describe: () => Figure,
): Figure {
  const { source, db, key, path, viewport, cache } = subject;
  // Delivering and acknowledging a stream's entries changes no key, but counts as dirty.
  const version = JSON.stringify([
    db.id,
    key,
    observerOf(source, KeyHistory).count,
    source.server.dirty,
    path?.serial,
    viewport,
  ]);
  let kept = cache.get(owner) as { version: string; figure: Figure } | undefined;
  if (kept?.version !== version) cache.set(owner, (kept = { version, figure: describe() }));
  return kept.figure;
}
