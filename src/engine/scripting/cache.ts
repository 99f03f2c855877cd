import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Bytes, detach, lowerCase, toArray } from "../../common/bytes";
import type { Outcome } from "../commands/definition";
import { CommandError, enforceLimit } from "../commands/errors";
import type { Server } from "../server/server";
import { sdsAllocated } from "../structures/allocation";
import { Work } from "../work";
import { CompileError } from "./compile-error";
import { parseShebang, type ScriptFlags } from "./flags";
import { requireLua } from "./loader";
import type { ScriptRun } from "./run";
import type { Sandbox } from "./sandbox";

export interface Script {
  readonly sha: string;
  readonly body: Bytes;
  readonly flags: ScriptFlags | undefined;
}

export function sha1Hex(bytes: Bytes): string {
  return bytesToHex(sha1(toArray(bytes)));
}

/** Every script that EVAL or SCRIPT LOAD has seen. Redis 7.0 never evicts one. Redis: eval.c. */
export class ScriptCache {
  /** Of the texts and their names. */
  bytes = 0;
  private readonly bySha = new Map<string, Script>();
  /** Spares EVAL a SHA-1 on every call. */
  private readonly byBody = new Map<Bytes, Script>();
  /** Scripts keep nothing between runs, so the state can be dropped at any time and made again. */
  private state: { sandbox: Sandbox; compiled: Map<Script, number> } | undefined = undefined;

  constructor(private readonly server: Server) {}

  get size(): number {
    return this.bySha.size;
  }

  get heapBytes(): number {
    return this.state?.sandbox.heapBytes ?? 0;
  }

  find(sha: Bytes): Script | undefined {
    this.server.environment.meter.charge(Work.DictLookup);
    return this.bySha.get(sha) ?? this.bySha.get(lowerCase(sha));
  }

  /** Compiles a script that is new. */
  load(body: Bytes): Script {
    const { environment, limits } = this.server;
    // SHA-1 takes about as long for a byte as Lua for an instruction.
    environment.meter.charge(Work.LuaInstruction, body.length);
    const known = this.byBody.get(body);
    if (known) return known;
    enforceLimit(limits, "dataBytes", this.bytes + body.length);
    const script = { flags: parseShebang(body), sha: sha1Hex(body), body: detach(body) };
    this.compile(script);
    this.bySha.set(script.sha, script);
    this.byBody.set(script.body, script);
    this.bytes += sdsAllocated(script.sha.length) + sdsAllocated(body.length);
    return script;
  }

  run(script: Script, run: ScriptRun, keys: readonly Bytes[], args: readonly Bytes[]): Outcome {
    const { sandbox, reference } = this.compile(script);
    return sandbox.run(run, reference, keys, args);
  }

  flush(): void {
    this.bySha.clear();
    this.byBody.clear();
    this.bytes = 0;
    this.state = undefined;
  }

  /** WebAssembly memory never shrinks, so a state that has grown large is let go too. */
  dropSpentState(): void {
    const sandbox = this.state?.sandbox;
    if (sandbox?.broken || sandbox?.bloated) this.state = undefined;
  }

  private compile(script: Script): { sandbox: Sandbox; reference: number } {
    this.dropSpentState();
    this.state ??= { sandbox: requireLua().createSandbox(this.server), compiled: new Map() };
    const { sandbox, compiled } = this.state;
    let reference = compiled.get(script);
    if (reference === undefined) {
      // The line break stays, so that errors give the right line numbers.
      const source = script.flags ? script.body.slice(script.body.indexOf("\n")) : script.body;
      try {
        reference = sandbox.compileScript(source);
      } catch (thrown) {
        if (!(thrown instanceof CompileError)) throw thrown;
        throw new CommandError(`ERR Error compiling script (new function): ${thrown.message}`);
      }
      compiled.set(script, reference);
    }
    return { sandbox, reference };
  }
}
