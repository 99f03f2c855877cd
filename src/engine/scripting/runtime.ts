// The entry of the chunk that is loaded on first use. Outside it, import these modules only as types.
import type { Server } from "../server/server";
import { FunctionEngine } from "./functions/engine";
import { Sandbox } from "./sandbox";
import { compileLua, type LuaBinary } from "./vm/binary";

export class LuaRuntime {
  private constructor(private readonly binary: LuaBinary) {}

  static async compile(): Promise<LuaRuntime> {
    return new LuaRuntime(await compileLua());
  }

  createSandbox(server: Server): Sandbox {
    return new Sandbox(this.binary, server, "eval");
  }

  createFunctionEngine(server: Server): FunctionEngine {
    return new FunctionEngine(new Sandbox(this.binary, server, "function"), server);
  }
}
