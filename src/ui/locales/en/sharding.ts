export const sharding = {
  circle: "The keys on the circle of hashes, each in the colour of its server",
  flows: "The keys that went from each server to each",
  misses: "Cache misses",
  servers: "servers",
  moved: "of keys moved",
  shares: "Share of the keys",
  before: "Before",
  after: "After",
  add: "Add a server",
  dots: { stayed: "stayed", missing: "missing", refilled: "moved, refilled" },
  caption: {
    before:
      "{{servers}} servers that have never heard of each other. The client alone decides where each key lives.",
    scattered:
      "{{name}} needs only {{fair}} of the keys, yet {{share}} changed server. The rest were only shuffled among the old ones, and each is a miss.",
    handed:
      "{{share}} of the keys went to {{name}}, and no other key moved. Only they must be read from the database again.",
    compared:
      "Adding {{name}} moved {{share}} of the keys on one side and {{other}} on the other. Its fair share is {{fair}}.",
  },
};

declare module "i18next" {
  interface Catalogues {
    sharding: typeof sharding;
  }
}
