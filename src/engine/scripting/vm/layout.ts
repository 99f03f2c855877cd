// What the C API does not tell: facts about the one build whose hash scripts/lua-binary.js pins.

/** Function indices. Every write to a table goes through luaH_set or luaH_setnum. */
export const TABLE_WRITERS = [418, 419];

/** Two imports of the `os` library, which is never opened. The instrumented code calls them instead. */
export const OUT_OF_FUEL = { index: 5, name: "_emscripten_get_now_is_monotonic" } as const;
export const WRITE_REFUSED = { index: 18, name: "_emscripten_system" } as const;

/** The linker leaves the first kilobyte of memory unused. */
export const FUEL_ADDRESS = 8;

/** The byte of collector flags in every object's header. Lua leaves its top bit unused. */
export const FLAGS_OFFSET = 5;
export const READ_ONLY_FLAG = 0x80;
/** In a table: its hash part. All tables that have none point to the same dummy. */
export const HASH_PART_OFFSET = 16;
/** Before a string's characters. */
export const STRING_LENGTH_OFFSET = -4;

/** In a lua_State: the last two count the C calls in progress, now and when it was resumed. */
export const STATUS_OFFSET = 6;
export const PROGRAM_COUNTER_OFFSET = 24;
export const C_CALLS_OFFSET = 52;
export const BASE_C_CALLS_OFFSET = 54;
export const INSTRUCTION_BYTES = 4;

/** In a lua_Debug. */
export const DEBUG_RECORD = { event: 0, what: 12, source: 16, line: 20 } as const;
