import type { en } from "../en";

export const threads: (typeof en)["threads"] = {};
