/** `redis-lab server` as users get it. */
export const BUILT_SERVER = [process.execPath, "lib/cli.js", "server"];
