import type { en } from "../en";

export const console: (typeof en)["console"] = {};
