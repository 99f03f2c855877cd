import type { en } from "../en";

export const shell: (typeof en)["shell"] = {};
