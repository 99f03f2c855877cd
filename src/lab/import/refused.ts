import { toBytes } from "../../common/bytes";
import { FileError } from "../../engine/persistence/file-error";
import type { Refusal } from "./protocol";

/** Ends an import. It has no sentence, because the page words it in the user's language. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.problem.kind);
  }

  /** Lays a refusal, ours or the engine's, at one file's door. Anything else is a fault, and stays so. */
  static about(file: string, thrown: unknown): unknown {
    if (thrown instanceof Refused) return new Refused({ ...thrown.refusal, file });
    if (!(thrown instanceof FileError)) return thrown;
    return new Refused({ problem: thrown.problem, file, said: toBytes(thrown.message) });
  }
}
