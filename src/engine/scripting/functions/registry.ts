import { type Bytes, lowerCase } from "../../../common/bytes";
import { CommandError } from "../../commands/errors";
import { sdsAllocated } from "../../structures/allocation";

export interface StoredFunction {
  readonly name: Bytes;
  readonly description: Bytes | null;
  readonly flags: readonly string[];
}

export interface Library {
  readonly name: Bytes;
  /** The source with its `#!` line. It is all that is ever saved: loading runs it again. */
  readonly code: Bytes;
  readonly functions: readonly StoredFunction[];
}

/**
 * The libraries of one server. Unlike cached scripts they count as data, so they are saved and
 * replicated, and they belong to no database. Redis: functionsLibCtx, functions.c.
 */
export class FunctionRegistry {
  readonly libraries = new Map<Bytes, Library>();
  /** What their code takes. */
  bytes = 0;
  /** One namespace for all libraries, in which case does not matter. */
  private readonly functions = new Map<Bytes, StoredFunction>();

  get functionCount(): number {
    return this.functions.size;
  }

  find(name: Bytes): StoredFunction | undefined {
    return this.functions.get(name) ?? this.functions.get(lowerCase(name));
  }

  /** Each takes the place of any library of its name. If a function's name is taken, none does. */
  add(libraries: readonly Library[]): void {
    const replaced = libraries.flatMap(({ name }) => this.libraries.get(name) ?? []);
    const leaving = new Set(replaced.flatMap(({ functions }) => functions));
    const arriving = libraries.flatMap(({ functions }) => functions);
    for (const { name } of arriving) {
      const holder = this.find(name);
      if (holder && !leaving.has(holder))
        throw new CommandError(`ERR Function ${name} already exists`);
    }
    for (const library of replaced) this.remove(library);
    for (const library of libraries) {
      this.libraries.set(library.name, library);
      this.bytes += sdsAllocated(library.code.length);
    }
    for (const stored of arriving) this.functions.set(lowerCase(stored.name), stored);
  }

  remove(library: Library): void {
    this.libraries.delete(library.name);
    this.bytes -= sdsAllocated(library.code.length);
    for (const { name } of library.functions) this.functions.delete(lowerCase(name));
  }

  clear(): void {
    for (const library of this.libraries.values()) this.remove(library);
  }
}
