import type { en } from "../en";

export const scenarios: (typeof en)["scenarios"] = {};
