export const layers = {
  product: "Product",
  raise: "Raise price",
  followStale: "Follow a stale answer from {{layer}}",
  copies: "Copies: {{fresh}} current, {{stale}} stale, {{empty}} absent",
  stops: {
    browser: "Browser",
    cdn: "CDN",
    nginx: "Nginx",
    local: "In-app",
    redis: "Redis",
    orm: "ORM",
    pages: "Pages",
    disk: "Disk",
  },
  sources: {
    browser: "the browser",
    cdn: "the CDN",
    nginx: "Nginx",
    local: "the in-process cache",
    redis: "Redis",
    orm: "the ORM",
    pages: "the database’s memory",
    disk: "the database’s disk",
  },
  rows: {
    hits: "hit rate",
    latency: "latency",
    stale: "stale",
    copies: "price of no. {{product}}",
  },
  river: {
    label: "Requests thinning out as each layer answers its share",
    rate: "asked/s",
    fresh: "fresh",
    stale: "stale",
    database: "DB",
  },
  chart: {
    label: "The database’s load above the time axis, and the share of stale answers below it",
    dbQueries: "DB queries/s",
    diskReads: "disk reads/s",
    staleShare: "stale answers",
  },
  caption: {
    both: "Left: {{left}}. Right: {{right}}.",
    quiet: {
      long: "No request has been answered lately. While the run plays, click a layer to switch it off or on.",
      short: "no request has been answered lately",
    },
    gotFresh: {
      long: "This request got the current price from {{layer}}.",
      short: "the current price, from {{layer}}",
    },
    gotStale: {
      long: "This request got an old price from {{layer}}. It had changed {{age}} before the user asked.",
      short: "a price {{age}} out of date, from {{layer}}",
    },
    failing: {
      long: "{{failed}} of requests fail, where the river turns red. Follow one to see why.",
      short: "{{failed}} of requests fail",
    },
    stale: {
      long: "{{load}} of requests reach the database, and users wait {{latency}}. In return, {{stale}} of answers are stale, by {{age}} on average.",
      short: "{{load}} reach the database, {{stale}} stale, {{latency}} a request",
    },
    fresh: {
      long: "{{load}} of requests reach the database, and users wait {{latency}}. No answer is stale.",
      short: "{{load}} reach the database, none stale, {{latency}} a request",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    layers: typeof layers;
  }
}
