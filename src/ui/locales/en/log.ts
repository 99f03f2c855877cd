export const log = {
  title: "Server log",
  process: "pid:role",
  time: "time (UTC)",
  levels: {
    warning: "Only warnings are logged. CONFIG SET loglevel notice adds saves and rewrites.",
    notice:
      "Starts, saves and rewrites are logged, but no command is: MONITOR shows those. CONFIG SET loglevel verbose adds connections.",
    verbose: "Connections are logged too, and every five seconds the size of each database.",
    debug: "Everything is logged, and every five seconds the databases, clients and memory.",
  },
};

declare module "i18next" {
  interface Catalogues {
    log: typeof log;
  }
}
