import type { sharding as english } from "../en/sharding";

export const sharding: typeof english = {
  circle: "哈希环上的键，颜色表示所在的服务器",
  flows: "各服务器之间键的去向",
  misses: "缓存未命中率",
  servers: "台服务器",
  moved: "的键换了位置",
  shares: "各服务器的键占比",
  before: "扩容前",
  after: "扩容后",
  add: "加一台服务器",
  dots: { stayed: "没动", missing: "缺失", refilled: "已换位置并回填" },
  caption: {
    before: "{{servers}} 台服务器互不相识。每个键放在哪里，完全由客户端决定。",
    scattered:
      "{{name}} 只需分走 {{fair}} 的键，却有 {{share}} 换了服务器。多出来的只是在旧服务器之间互换，每个都是一次未命中。",
    handed: "{{share}} 的键分给了 {{name}}，其余的都没动。只有这些键需要重新查数据库。",
    compared:
      "加入 {{name}} 后，一边有 {{share}} 的键换了位置，另一边是 {{other}}。它应得的份额是 {{fair}}。",
  },
};
