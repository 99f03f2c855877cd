import type { Moving } from "./resharding";

export const moveSlot: Moving = function* (slot, from, to) {
  yield* to.set(slot, "IMPORTING", from);
  yield* from.set(slot, "MIGRATING", to);
  let keys = yield* from.keysIn(slot);
  while (keys.length > 0) {
    yield* from.migrate(keys, to);
    keys = yield* from.keysIn(slot);
  }
  yield* to.set(slot, "NODE", to);
  yield* from.set(slot, "NODE", to);
};
