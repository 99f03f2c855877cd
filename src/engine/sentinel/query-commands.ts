// The subcommands with which clients and other Sentinels ask.
import { type Reply, reply } from "../../common/resp/reply";
import { integer, integerBetween } from "../commands/arguments";
import type { Argv } from "../commands/definition";
import { CommandError } from "../commands/errors";
import { sameAddress } from "./address";
import { ageOf, describeInstance } from "./descriptions";
import { castVote, NOBODY } from "./election";
import type { Instance } from "./instances";
import type { Sentinel } from "./sentinel";
import { masterNamed, type Subcommand } from "./subcommand";

const replicas: Subcommand = {
  name: "REPLICAS",
  summary: "Describe a master's replicas.",
  since: "5.0.0",
  syntax: "master-name",
  arity: 3,
  answer(sentinel, [name]) {
    const all = [...masterNamed(sentinel, name).replicas];
    return describeAll(
      sentinel,
      all.filter(({ report }) => report.announced),
    );
  },
};

export const QUERY_COMMANDS: readonly Subcommand[] = [
  {
    name: "GET-MASTER-ADDR-BY-NAME",
    summary: "Tell which server is the master now.",
    syntax: "master-name",
    arity: 3,
    answer(sentinel, [name]) {
      const address = sentinel.masters.get(name)?.currentAddress;
      return address ? [sentinel.hostOf(address), String(address.port)] : reply.nullArray;
    },
  },
  {
    name: "MASTERS",
    summary: "Describe every master that is watched.",
    syntax: "",
    arity: 2,
    answer: (sentinel) => describeAll(sentinel, sentinel.masters.values()),
  },
  {
    name: "MASTER",
    summary: "Describe one master.",
    syntax: "master-name",
    arity: 3,
    answer: (sentinel, [name]) => describeInstance(sentinel, masterNamed(sentinel, name)),
  },
  replicas,
  {
    ...replicas,
    name: "SLAVES",
    since: "2.8.0",
    deprecated: { since: "5.0.0", replacedBy: "`SENTINEL REPLICAS`" },
  },
  {
    name: "SENTINELS",
    summary: "Describe the other Sentinels that watch a master.",
    syntax: "master-name",
    arity: 3,
    answer: (sentinel, [name]) =>
      describeAll(sentinel, masterNamed(sentinel, name).colleagues.values()),
  },
  {
    name: "MYID",
    summary: "Give this Sentinel's id.",
    since: "6.2.0",
    syntax: "",
    arity: 2,
    answer: (sentinel) => sentinel.id,
  },
  {
    name: "CKQUORUM",
    summary: "Tell whether enough Sentinels are in reach for a failover.",
    syntax: "master-name",
    arity: 3,
    answer: checkQuorum,
  },
  {
    name: "IS-MASTER-DOWN-BY-ADDR",
    summary: "Ask for this Sentinel's opinion of a master and, with an id, for its vote.",
    syntax: "ip port current-epoch runid",
    arity: 6,
    answer: giveOpinion,
  },
  {
    name: "INFO-CACHE",
    summary: "Give the latest INFO of masters and their replicas, with its age.",
    since: "3.2.0",
    syntax: "nodename [nodename ...]",
    arity: -3,
    answer: (sentinel, names) =>
      [...new Set(names)].flatMap((name) => {
        const master = sentinel.masters.get(name);
        if (!master) return [];
        const cached = [master, ...master.replicas].map(({ reportedMs, report }) => [
          ageOf(sentinel, reportedMs),
          report.text ?? null,
        ]);
        return [name, cached];
      }),
  },
  {
    name: "PENDING-SCRIPTS",
    summary: "List the notification scripts that wait to run. The lab runs none.",
    syntax: "",
    arity: 2,
    answer: () => [],
  },
];

function describeAll(sentinel: Sentinel, instances: Iterable<Instance>): Reply {
  return Array.from(instances, (instance) => describeInstance(sentinel, instance));
}

function checkQuorum(sentinel: Sentinel, [name]: Argv): Reply {
  const { colleagues, settings, majority } = masterNamed(sentinel, name);
  const usable = 1 + [...colleagues.values()].filter(({ down }) => !down).length;
  const missing = [
    ...(usable < settings.quorum ? ["specified quorum for this master"] : []),
    ...(usable < majority ? ["majority and authorize a failover"] : []),
  ].map((what) => `Not enough available Sentinels to reach the ${what}`);
  const count = `${usable} usable Sentinels.`;
  if (missing.length > 0) throw new CommandError(`NOQUORUM ${count} ${missing.join(". ")}`);
  return reply.status(`OK ${count} Quorum and failover authorization can be reached`);
}

/** A Sentinel votes for whoever asks first, even if it can see the master itself. */
function giveOpinion(sentinel: Sentinel, [host, port, epochWord, candidate]: Argv): Reply {
  const address = { host, port: integer(port) };
  const epoch = integerBetween(epochWord, 0, Number.MAX_SAFE_INTEGER);
  const master = [...sentinel.masters.values()].find((each) => sameAddress(each.address, address));
  const down = Number(master?.down === true && !sentinel.tilted);
  if (!master || candidate === NOBODY) return [down, NOBODY, 0];
  castVote(sentinel, master, epoch, candidate);
  return [down, master.vote.leader ?? NOBODY, master.vote.epoch];
}
