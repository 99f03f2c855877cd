import type { code as english } from "../en/code";

export const code: typeof english = {
  leftOnly: "仅左侧",
  rightOnly: "仅右侧",
  about: "正在运行的就是这段代码。它在每个 yield* 处等待，相当于 await。",
  aboutSteerable:
    "正在运行的就是这段代码。勾选一行即可启用它，点击数值即可修改。代码在每个 yield* 处等待，相当于 await。",
};
