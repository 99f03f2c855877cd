import type { en } from "../en";

export const loop: (typeof en)["loop"] = {};
