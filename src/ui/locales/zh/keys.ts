import type { en } from "../en";

export const keys: (typeof en)["keys"] = {};
