const topic = "Redis in an application";

const none = { title: "No defence", about: "Look in the cache, and on a miss ask the database." };

const siteKnobs = {
  rate: { title: "Users", about: "Requests a second. They keep coming however slow the site is." },
  arrivals: {
    title: "Arrivals",
    about: "Bursts bring three times the rate for one second in every four.",
    choices: { steady: "steady", bursts: "bursts" },
  },
  dbConnections: {
    title: "Database connections",
    about: "How many queries it runs at once. The rest wait in its queue.",
  },
  breaker: {
    title: "Breaker",
    about: "When half of the last 20 queries fail, refuse misses for a second, then try one.",
  },
};

const lockKnobs = {
  mutex: { title: "Mutex", about: "Only the request that gets the lock may ask the database." },
  retry: { title: "Retry pause", about: "How long a request sleeps when the lock is taken." },
};

const jitterKnobs = {
  spread: { title: "Jitter’s spread", about: "The most that jitter adds to a TTL." },
  jitter: { title: "Jitter", about: "Add a random time to each TTL." },
};

const crawlerKnobs = {
  crawlerRate: {
    title: "Crawler",
    about: "Its requests a second, all for ids that do not exist.",
  },
  validate: { title: "Validation", about: "Refuse ids below 1." },
  nullCache: { title: "Cache absences", about: "Store a placeholder when there is no row." },
  bloom: { title: "Bloom filter", about: "Filled with every real id before the site opens." },
};

const ttl = { title: "TTL", about: "How long a product stays in the cache." };

const siteMoments = {
  overload: {
    title: "The database falls behind",
    about: "Queries arrive faster than it can answer them, so its queue grows.",
  },
  "first-failure": {
    title: "A user gets an error",
    about: "A request has waited too long, or been turned away.",
  },
  "breaker-open": {
    title: "The breaker opens",
    about: "Misses now fail at once, which gives the database time to empty its queue.",
  },
  recovery: { title: "The database catches up", about: "Its queue is empty again." },
};

const penetration = {
  topic,
  title: "Cache penetration",
  about:
    "Requests for things that do not exist pass straight through the cache, because there is never an answer to keep.",
  variants: {
    none,
    validate: { title: "Validate the id", about: "Refuse an id that cannot be right." },
    "null-cache": {
      title: "Cache the absence",
      about: "Remember for a while that there is no row.",
    },
    bloom: { title: "Bloom filter", about: "Ask a filter of all real ids before anything else." },
  },
  knobs: {
    ttl,
    ...siteKnobs,
    ...lockKnobs,
    ...crawlerKnobs,
    ...jitterKnobs,
    ids: {
      title: "Crawler’s ids",
      about: "The same 100 again and again, or never the same one twice.",
      choices: { repeating: "repeating", "ever-new": "ever new" },
    },
    malformed: {
      title: "Malformed ids",
      about: "The share of the crawler’s ids that is negative.",
    },
    nullTtl: {
      title: "TTL of an absence",
      about: "A product added meanwhile stays hidden this long.",
    },
  },
  moments: {
    crawler: {
      title: "The crawler arrives",
      about: "It asks for products that are in neither the cache nor the database.",
    },
    ...siteMoments,
  },
  metrics: {
    userFailures: "Real users let down",
    keys: "Keys in Redis",
    usedBytes: "Memory for data",
  },
  guide: {
    problem: {
      title: "A miss that never heals",
      body: "A cache keeps what the database returns. For an id that does not exist it returns nothing, so the next request misses too. This is **penetration**.",
      play: "Let the crawler in",
      try: "Try each defence. Then let the crawler never repeat itself: which of them still works?",
      fresh: "Use ever-new ids",
    },
  },
};

const breakdown = {
  topic,
  title: "Cache breakdown",
  about: "One hot key expires, and every request that wants it sets out to rebuild it.",
  variants: {
    none,
    mutex: {
      title: "One rebuilds",
      about: "A lock lets one request rebuild while the others wait.",
    },
    "never-expire": {
      title: "Never expire",
      about:
        "The value carries its own deadline. An old copy is served while one job refreshes it.",
    },
  },
  knobs: {
    ttl,
    ...siteKnobs,
    ...lockKnobs,
    hotShare: { title: "Hot share", about: "The share of requests that want product 1." },
    queryTime: { title: "Rebuild time", about: "How long the database takes, on average." },
    logical: { title: "Logical expiry", about: "Keep the deadline in the value, and set no TTL." },
  },
  moments: {
    "first-rebuild": {
      title: "The hot key runs out",
      about: "The first request to notice asks the database for it.",
    },
    rebuilt: { title: "The key is back", about: "One answer was all that the cache needed." },
    ...siteMoments,
  },
  metrics: { rebuilds: "Rebuilds of the hot key" },
  guide: {
    problem: {
      title: "Everyone misses at once",
      body: "Four requests in five want `product:1`, which takes 600 ms to build. Until the first rebuild ends, each new request misses and starts another. This is **breakdown**.",
      play: "Let the hot key expire",
      compare: "Compare with a mutex",
      try: "Set off the stampede yourself, before the TTL does. Which variant survives that?",
    },
  },
};

const avalanche = {
  topic,
  title: "Cache avalanche",
  about:
    "Keys that were cached together expire together, and all their traffic lands on the database.",
  variants: {
    none: { title: "One TTL for all", about: none.about },
    jitter: { title: "Jitter", about: "Each key lives for a random time longer." },
    prewarm: {
      title: "Prewarm",
      about: "A job reloads each key, at a steady pace, before it expires.",
    },
    "stale-marker": {
      title: "Stale marker",
      about: "A marker key expires first. The old row is served while a few threads refresh it.",
    },
    mutex: {
      title: "Locks",
      about: "Misses share a few locks, which limits the queries under way.",
    },
  },
  knobs: {
    ttl,
    ...siteKnobs,
    ...lockKnobs,
    ...jitterKnobs,
    products: { title: "Products", about: "A batch job caches them all at the start." },
    locks: {
      title: "Locks",
      about: "Products share them, so no more queries than this run at once.",
    },
    marker: { title: "Stale marker", about: "Keep the row three times as long as its marker." },
  },
  moments: {
    expiry: { title: "Keys start to expire", about: "The batch job’s first deadline has passed." },
    ...siteMoments,
  },
  guide: {
    problem: {
      title: "All at the same moment",
      body: "A batch job cached 2,500 products with one TTL. The database can serve 800 queries a second, and users make 2,000. When the keys go, it is an **avalanche**.",
      play: "Watch them expire",
      compare: "Compare with jitter",
      try: "Find the smallest spread that keeps the database under its capacity.",
    },
  },
};

const finalChallenge = {
  topic,
  title: "Three failures at once",
  about:
    "A crawler arrives just as a hot key and a whole batch of others expire. Choose the defences, and tune them.",
  variants: { sale: { title: "The sale", about: "No defence is on until you switch it on." } },
  knobs: {
    ...siteKnobs,
    ...lockKnobs,
    ...jitterKnobs,
    ...crawlerKnobs,
    oneIn: {
      title: "Filter’s errors: 1 in",
      about: "The false-positive rate that the filter is sized for.",
    },
  },
  moments: {
    expiry: avalanche.moments.expiry,
    crawler: penetration.moments.crawler,
    ...siteMoments,
  },
  metrics: {
    userFailures: penetration.metrics.userFailures,
    ...breakdown.metrics,
    crawlerQueries: "Queries for ids that do not exist",
    batchQueries: "Queries for the other products",
  },
  guide: {
    sale: {
      title: "Keep the shop open",
      body: "At 3 s a crawler comes, the hot product expires, and so do 199 others. The database serves 40 queries a second.",
      play: "Open the sale",
      try: "On the **Code** page, switch defences on and tune them, until no real user is let down and nobody waits 800 ms.",
    },
  },
};

export default {
  "cache-penetration": penetration,
  "cache-breakdown": breakdown,
  "cache-avalanche": avalanche,
  "final-challenge": finalChallenge,
};
