import { clusterOf, sentinelOf } from "../../engine/inspect/modes";
import type { SimulatedNetwork } from "../../sim/network/network";
import type { RedisProcess } from "../../sim/process";

const SHOWN_NEWS = 6;
/** Of each node's log. */
const SEARCHED_LINES = 40;
/** A line's time of day and, of the lines that tell a failover's story, the part that matters. */
const NEWS = new RegExp(
  `^\\S+ \\d+ \\w+ \\d+ (\\S+) . (${[
    "[+-][so]down (?:master|slave|sentinel) \\S+ \\S+",
    "\\+(?:vote-for-leader|switch-master) .*",
    "\\+(?:promoted-slave|convert-to-slave) slave \\S+",
    "\\+elected-leader|-failover-abort\\S*",
    "Marking node \\S+ as failing|Cluster state changed: \\w+",
    "Starting a failover election|Failover auth granted to \\S+|Failover election won",
    "MASTER MODE enabled|Connection with master lost",
    "Full resync from master|Successful partial resynchronization",
  ].join("|")})`,
);

/** One thing that one or more nodes have logged, in Redis's words. */
export interface News {
  readonly nodes: string[];
  readonly text: string;
}

/** Oldest first. */
export function gatherNews(network: SimulatedNetwork): News[] {
  const found = network.nodes.flatMap(({ name, log }) =>
    log.slice(-SEARCHED_LINES).flatMap((line) => {
      const match = NEWS.exec(line);
      return match ? { name, time: match[1], text: match[2] } : [];
    }),
  );
  const news: News[] = [];
  for (const { name, text } of found.sort((a, b) => +(a.time > b.time) - +(a.time < b.time))) {
    // Nodes that react to one event log the same few lines, interleaved.
    const same = news.slice(-2).find((each) => each.text === text && !each.nodes.includes(name));
    if (same) same.nodes.push(name);
    else news.push({ nodes: [name], text });
  }
  return news.slice(-SHOWN_NEWS).map(({ nodes, text }) => ({
    nodes,
    text: text
      .replace(/^([+-]\S+) (?:master|slave|sentinel) (?:\S+ )?/, "$1 ")
      .replace(/\b[\da-f]{40}\b/g, (id) => nameOfId(network, id))
      .replace(
        /\b(\d+(?:\.\d+){3})(?:[: ]\d+)?/g,
        (all, ip: string) => network.nodeAt(ip)?.name ?? all,
      ),
  }));
}

/** Protocols know only ids. */
export function nameOfId({ nodes }: SimulatedNetwork, id: string): string {
  const owns = ({ server }: RedisProcess): boolean =>
    (clusterOf(server)?.myself ?? sentinelOf(server))?.id === id;
  return nodes.find(owns)?.name ?? id.slice(0, 8);
}
