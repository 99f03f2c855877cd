import type { DictIndex } from "../../engine/inspect/dict-index";
import type { Featured } from "./key-news";
import type { Surveys } from "./memory";

/** What one node's views keep from frame to frame. It lasts as long as the world, and is no part of its run. */
export interface ViewCache {
  /** For the keyspace: its rows, the members of the selected key, and the change on show. */
  keys?: DictIndex;
  members?: DictIndex;
  featured?: Featured;
  /** For the inspector: the keys that it offers, and what its drawings keep. */
  offered?: DictIndex;
  drawings?: WeakMap<object, unknown>;
  /** For the memory map. */
  surveys?: Surveys;
}
