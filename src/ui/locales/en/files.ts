export const files = {
  open: "Open",
  openAbout:
    "An RDB, an AOF, a zip of an AOF folder, or a text file of commands. You can also drop it anywhere here.",
  chooseFiles: "Choose files…",
  chooseFolder: "Choose a folder…",
  download: "Download",
  snapshot: "dump.rdb",
  snapshotAbout: "A snapshot of the data as it is now.",
  log: "AOF folder (zip)",
  logAbout: "Unzip it in Redis’s working directory, and start Redis with appendonly yes.",
  needsBloom:
    "This download holds a Bloom filter, which plain Redis 7.0 cannot load. Use Redis 8, the RedisBloom module, or redis-lab server --bloom.",
  understood: "OK",
  drop: "Drop to open",
  dropAbout: "You will see what it holds before anything is replaced.",
  failed: "That did not work, and your data is unchanged: {{reason}}",
};
