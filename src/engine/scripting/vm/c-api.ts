/** An address in the WebAssembly memory, or for a function its slot in the table. */
export type Pointer = number;
/** A lua_State. */
export type Thread = Pointer;

type Action<Arguments extends number[] = []> = (thread: Thread, ...rest: Arguments) => void;
type Query<Arguments extends number[] = []> = (thread: Thread, ...rest: Arguments) => number;
type One = [number];
type Two = [number, number];
type Three = [number, number, number];

/** The exports that the lab uses. Those named lua* are in the Lua 5.1 manual; the rest are Emscripten's. */
export interface CApi {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  readonly __indirect_function_table: {
    get(slot: Pointer): (...operands: number[]) => number;
    set(slot: Pointer, callee: unknown): void;
    grow(slots: number): Pointer;
  };
  __wasm_call_ctors(): void;
  emscripten_stack_init(): void;
  stackSave(): Pointer;
  stackRestore(top: Pointer): void;
  setThrew(threw: number, value: number): void;
  malloc(bytes: number): Pointer;
  free(address: Pointer): void;

  luaL_newstate(): Thread;
  luaopen_base: Query;
  luaopen_table: Query;
  luaopen_string: Query;
  luaopen_math: Query;

  lua_gettop: Query;
  lua_settop: Action<One>;
  lua_checkstack: Query<One>;
  lua_pushvalue: Action<One>;
  lua_insert: Action<One>;
  lua_remove: Action<One>;
  lua_replace: Action<One>;
  lua_xmove: Action<Two>;

  lua_type: (thread: Thread, index: number) => Type;
  lua_isnumber: Query<One>;
  lua_toboolean: Query<One>;
  lua_tonumber: Query<One>;
  lua_tolstring: Query<Two>;
  lua_topointer: Query<One>;
  lua_tocfunction: Query<One>;
  lua_objlen: Query<One>;

  lua_pushnil: Action;
  lua_pushboolean: Action<One>;
  lua_pushnumber: Action<One>;
  lua_pushlstring: Action<Two>;
  lua_pushlightuserdata: Action<One>;
  lua_pushcclosure: Action<Two>;
  lua_createtable: Action<Two>;
  lua_newthread: Query;
  lua_pushthread: Query;
  lua_newuserdata: Query<One>;

  lua_rawget: Action<One>;
  lua_rawset: Action<One>;
  lua_rawgeti: Action<Two>;
  lua_rawseti: Action<Two>;
  lua_next: Query<One>;
  lua_getmetatable: Query<One>;
  lua_setmetatable: Query<One>;
  luaL_ref: Query<One>;
  luaL_unref: Action<Two>;

  luaL_loadbuffer: (thread: Thread, ...textLengthName: Three) => Status;
  lua_call: Action<Two>;
  lua_pcall: Query<Three>;
  lua_resume: (thread: Thread, argumentCount: number) => Status;
  lua_yield: Query<One>;
  lua_status: (thread: Thread) => Status;
  lua_gc: Query<Two>;
  lua_sethook: Query<Three>;
  lua_getstack: Query<Two>;
  lua_getinfo: Query<Two>;

  lua_error: (thread: Thread) => never;
  luaL_argerror: (thread: Thread, argument: number, message: Pointer) => never;
  luaL_where: Action<One>;
  lua_concat: Action<One>;
  luaL_checknumber: Query<One>;
  luaL_checklstring: Query<Two>;
  luaL_checktype: Action<Two>;
  luaL_checkany: Action<One>;
}

export enum Type {
  None = -1,
  Nil,
  Boolean,
  LightUserdata,
  Number,
  String,
  Table,
  Function,
  Userdata,
  Thread,
}

export enum Status {
  Ok,
  Yielded,
  RuntimeError,
  SyntaxError,
  MemoryError,
}

export const REGISTRY = -10000;
export const GLOBALS = -10002;
export const ALL_RESULTS = -1;

export function upvalue(position: number): number {
  return GLOBALS - position;
}
