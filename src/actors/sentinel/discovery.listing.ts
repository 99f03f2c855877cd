import type { Discovery } from "./sentinel-client";

export const findMaster: Discovery = function* ({ sentinels, askForMaster, askRole }) {
  for (const sentinel of sentinels) {
    const named = yield* askForMaster(sentinel);
    if (!named) continue;
    const role = yield* askRole(named);
    if (role === "master") return named;
  }
  return undefined;
};
