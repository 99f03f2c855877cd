import InlineWorker from "../../worker/main?worker&inline";

/** A page opened from file:// can load no other file, so the worker's code travels inside it. */
export function spawnWorker(): Worker {
  return new InlineWorker();
}
