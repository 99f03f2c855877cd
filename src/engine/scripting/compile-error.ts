/** Carries Lua's own message, such as "user_script:1: unexpected symbol near '<eof>'". */
export class CompileError extends Error {}
