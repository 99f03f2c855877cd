import { type CApi, type Pointer, REGISTRY, type Thread, Type } from "./c-api";

const TYPE_NAMES = "nil boolean userdata number string table function userdata thread".split(" ");

/** The part of Lua's C API that passes only numbers, and so needs nothing of the machine's memory. */
export abstract class LuaStack {
  abstract readonly c: CApi;
  /** The coroutine whose stack the methods act on. Inside a LuaFunction, the one that called it. */
  abstract thread: Thread;

  get top(): number {
    return this.c.lua_gettop(this.thread);
  }

  set top(index: number) {
    this.c.lua_settop(this.thread, index);
  }

  pop(count = 1): void {
    this.c.lua_settop(this.thread, -count - 1);
  }

  /** A function starts with room for 20 more values, and can have 8,000. */
  checkStack(extra: number): boolean {
    return this.c.lua_checkstack(this.thread, extra) !== 0;
  }

  insert(index: number): void {
    this.c.lua_insert(this.thread, index);
  }

  remove(index: number): void {
    this.c.lua_remove(this.thread, index);
  }

  replace(index: number): void {
    this.c.lua_replace(this.thread, index);
  }

  type(index: number): Type {
    return this.c.lua_type(this.thread, index);
  }

  typeName(index: number): string {
    return TYPE_NAMES[this.type(index)] ?? "no value";
  }

  /** Also true of a string that reads as a number. */
  isNumber(index: number): boolean {
    return this.c.lua_isnumber(this.thread, index) !== 0;
  }

  /** Whether an optional argument is missing or nil. */
  isAbsent(argument: number): boolean {
    return this.type(argument) <= Type.Nil;
  }

  toBoolean(index: number): boolean {
    return this.c.lua_toboolean(this.thread, index) !== 0;
  }

  toNumber(index: number): number {
    return this.c.lua_tonumber(this.thread, index);
  }

  toPointer(index: number): Pointer {
    return this.c.lua_topointer(this.thread, index);
  }

  length(index: number): number {
    return this.c.lua_objlen(this.thread, index);
  }

  pushValue(index: number): void {
    this.c.lua_pushvalue(this.thread, index);
  }

  pushNil(): void {
    this.c.lua_pushnil(this.thread);
  }

  pushBoolean(value: boolean): void {
    this.c.lua_pushboolean(this.thread, value ? 1 : 0);
  }

  pushNumber(value: number): void {
    this.c.lua_pushnumber(this.thread, value);
  }

  pushLightUserdata(address: Pointer): void {
    this.c.lua_pushlightuserdata(this.thread, address);
  }

  newTable(arraySize = 0, fields = 0): void {
    this.c.lua_createtable(this.thread, arraySize, fields);
  }

  rawGet(index: number): void {
    this.c.lua_rawget(this.thread, index);
  }

  rawSet(index: number): void {
    this.c.lua_rawset(this.thread, index);
  }

  rawGetAt(index: number, position: number): void {
    this.c.lua_rawgeti(this.thread, index, position);
  }

  rawSetAt(index: number, position: number): void {
    this.c.lua_rawseti(this.thread, index, position);
  }

  next(index: number): boolean {
    return this.c.lua_next(this.thread, index) !== 0;
  }

  getMetatable(index: number): boolean {
    return this.c.lua_getmetatable(this.thread, index) !== 0;
  }

  setMetatable(index: number): void {
    this.c.lua_setmetatable(this.thread, index);
  }

  /** Pops a value and keeps it alive until `unref`. */
  ref(): number {
    return this.c.luaL_ref(this.thread, REGISTRY);
  }

  pushRef(reference: number): void {
    this.rawGetAt(REGISTRY, reference);
  }

  unref(reference: number): void {
    this.c.luaL_unref(this.thread, REGISTRY, reference);
  }

  call(argumentCount: number, results: number): void {
    this.c.lua_call(this.thread, argumentCount, results);
  }

  /** False if it failed, with the error on the stack. */
  protectedCall(argumentCount: number, results: number): boolean {
    return this.c.lua_pcall(this.thread, argumentCount, results, 0) === 0;
  }

  /** Raises the value on top of the stack. */
  raise(): never {
    return this.c.lua_error(this.thread);
  }

  checkAny(argument: number): void {
    this.c.luaL_checkany(this.thread, argument);
  }

  checkType(argument: number, type: Type): void {
    this.c.luaL_checktype(this.thread, argument, type);
  }

  checkNumber(argument: number): number {
    return this.c.luaL_checknumber(this.thread, argument);
  }
}
