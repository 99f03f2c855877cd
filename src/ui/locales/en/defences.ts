export const defences = {
  pipeline: "The way of details and stock requests through the defences to the database",
  history: "What became of each kind of request, over time",
  kinds: { details: "Details", stock: "Stock" },
  threads: {
    shared: "Threads",
    split: "Two pools",
    pools: "{{details.threads}}/{{details.poolSize}} + {{stock.threads}}/{{stock.poolSize}}",
    waiting: "full, {{n}} waiting",
  },
  breaker: "Breaker",
  cache: { up: "cached", down: "down", jammed: "reply delay" },
  bucket: { title: "Tokens" },
  store: { title: "Database", timeout: "timeout", queue: "queue {{n}}" },
  states: {
    up: "up",
    cold: "cold",
    down: "down",
    jammed: "jammed",
    closed: "closed",
    open: "open",
    "half-open": "half-open",
  },
  fates: {
    cache: "cached",
    database: "queried",
    default: "default",
    refused: "refused",
    failed: "failed",
  },
  unused: "not in use",
  failures: "{{n}} failed",
  caption: {
    one: "{{redis}}{{holdUp}}: {{verdicts}}.",
    both: "Left: {{left}}. Right: {{right}}.",
    same: "On both sides, {{left}}.",
    pair: "{{stock}}, {{details}}",
    redis: {
      down: "Redis is down",
      jammed: "Big replies jam Redis’s network",
      cold: "Redis is up but cold",
      up: "Redis is up",
    },
    holdUps: {
      collapsed: ", and queries time out in the database’s queue",
      threads: ", and every thread is taken",
      breaker: ", and the breaker keeps details away",
      pool: ", and details have filled their own pool",
      bucket: ", and the tokens are used as fast as they come",
    },
    stock: {
      idle: "no stock request has just ended",
      fine: "all stock is answered",
      default: "{{share}} of stock gets a default",
      refused: "{{share}} of stock is refused",
      failed: "{{share}} of stock fails",
    },
    details: {
      idle: "no details request has just ended",
      fine: "all details are answered",
      default: "{{share}} of details get a default",
      refused: "{{share}} of details are refused",
      failed: "{{share}} of details fail",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    defences: typeof defences;
  }
}
