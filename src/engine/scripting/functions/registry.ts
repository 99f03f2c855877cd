import { type Bytes, lowerCase } from "../../../common/bytes";
import { CommandError } from "../../commands/errors";
import type { ScriptFlags } from "../flags";
import type { FunctionEngine } from "./engine";

export interface StoredFunction {
  readonly name: Bytes;
  readonly description: Bytes | null;
  readonly flags: ScriptFlags;
}

export interface Library {
  readonly name: Bytes;
  /** The source with its `#!` line. It is all that is ever saved: loading runs it again. */
  readonly code: Bytes;
  readonly functions: readonly StoredFunction[];
  /** Of the code, the names and the descriptions. */
  readonly bytes: number;
}

export interface FoundFunction extends StoredFunction {
  readonly library: Library;
}

/**
 * The libraries of one server. Unlike cached scripts they count as data, so they are saved and
 * replicated, and they belong to no database. Redis: functionsLibCtx, functions.c.
 */
export class FunctionRegistry {
  readonly libraries = new Map<Bytes, Library>();
  bytes = 0;
  /** Made for the first library. */
  engine: FunctionEngine | undefined = undefined;
  /** One namespace for all libraries, in which case does not matter. */
  private readonly functions = new Map<Bytes, FoundFunction>();

  get functionCount(): number {
    return this.functions.size;
  }

  find(name: Bytes): FoundFunction | undefined {
    return this.functions.get(name) ?? this.functions.get(lowerCase(name));
  }

  /** Each takes the place of any library of its name. If a function's name is taken, none does. */
  add(libraries: readonly Library[]): void {
    const replaced = new Set(libraries.flatMap(({ name }) => this.libraries.get(name) ?? []));
    for (const { name } of libraries.flatMap(({ functions }) => functions)) {
      const holder = this.find(name)?.library;
      if (holder && !replaced.has(holder)) {
        throw new CommandError(`ERR Function ${name} already exists`);
      }
    }
    for (const library of replaced) this.remove(library);
    for (const library of libraries) {
      this.libraries.set(library.name, library);
      this.bytes += library.bytes;
      for (const stored of library.functions) {
        this.functions.set(lowerCase(stored.name), { ...stored, library });
      }
    }
  }

  remove(library: Library): void {
    this.libraries.delete(library.name);
    this.bytes -= library.bytes;
    for (const { name } of library.functions) this.functions.delete(lowerCase(name));
    this.engine?.release(library);
  }

  clear(): void {
    for (const library of this.libraries.values()) this.remove(library);
  }
}
