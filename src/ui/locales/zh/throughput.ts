import type { en } from "../en";

export const throughput: (typeof en)["throughput"] = {};
