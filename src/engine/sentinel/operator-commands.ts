// The subcommands that change a Sentinel. Each changes only the one that it is sent to.
import { type Bytes, lowerCase, upperCase } from "../../common/bytes";
import { matchesGlob, matchesGlobIgnoringCase } from "../../common/glob";
import { type Reply, reply } from "../../common/resp/reply";
import { integer } from "../commands/arguments";
import type { Argv } from "../commands/definition";
import { CommandError } from "../commands/errors";
import { Failover } from "./failover";
import type { Master } from "./instances";
import { rankReplicas, winnerOf } from "./replica-choice";
import { CRASH_POINTS, type Sentinel } from "./sentinel";
import { assignSetting, formatSetting, NO_SCRIPTS, SCRIPT_SETTINGS } from "./settings";
import { masterNamed, saveAndReply, type Subcommand } from "./subcommand";

export const OPERATOR_COMMANDS: readonly Subcommand[] = [
  {
    name: "MONITOR",
    summary: "Begin to watch a master.",
    syntax: "name ip port quorum",
    arity: 6,
    answer: monitor,
  },
  {
    name: "REMOVE",
    summary: "Cease to watch a master.",
    syntax: "master-name",
    arity: 3,
    answer(sentinel, [name]) {
      const master = masterNamed(sentinel, name);
      sentinel.emit("warning", "-monitor", master);
      for (const instance of master.instances) instance.disconnect();
      sentinel.masters.delete(name);
      return saveAndReply(sentinel);
    },
  },
  {
    name: "SET",
    summary: "Change how a master is watched.",
    syntax: "master-name option value [option value ...]",
    arity: -5,
    answer: set,
  },
  {
    name: "CONFIG",
    summary: "Read or change a setting of the Sentinel itself.",
    since: "6.2.0",
    syntax: "SET parameter value|GET parameter",
    arity: -3,
    answer: configure,
  },
  {
    name: "FAILOVER",
    summary: "Replace a master now, with no vote.",
    syntax: "master-name",
    arity: 3,
    answer(sentinel, [name]) {
      const master = masterNamed(sentinel, name);
      if (master.failover) throw new CommandError("INPROG Failover already in progress");
      if (!winnerOf(rankReplicas(sentinel, master))) {
        throw new CommandError("NOGOODSLAVE No suitable replica to promote");
      }
      sentinel.server.log("warning", `Executing user requested FAILOVER of '${name}'`);
      master.failover = new Failover(sentinel, master, true);
      return reply.ok;
    },
  },
  {
    name: "RESET",
    summary: "Forget the replicas and Sentinels of the masters that match, and find them anew.",
    syntax: "pattern",
    arity: 3,
    answer(sentinel, [pattern]) {
      const matching = [...sentinel.masters.values()].filter(({ name }) =>
        matchesGlob(pattern, name),
      );
      for (const master of matching) {
        master.reset(sentinel.nowMs);
        for (const id of master.colleagues.keys()) master.dismiss(id);
        sentinel.emit("warning", "+reset-master", master);
      }
      return matching.length;
    },
  },
  {
    name: "FLUSHCONFIG",
    summary: "Write the Sentinel's state to its file.",
    syntax: "",
    arity: 2,
    answer: saveAndReply,
  },
  {
    name: "DEBUG",
    summary: "Read or change the protocol's periods, in milliseconds.",
    since: "7.0.0",
    syntax: "[parameter value [parameter value ...]]",
    arity: -2,
    answer: tunePeriods,
  },
  {
    name: "SIMULATE-FAILURE",
    summary: "Make this Sentinel crash in the middle of its next failover.",
    since: "3.2.0",
    syntax: "[CRASH-AFTER-ELECTION] [CRASH-AFTER-PROMOTION] [HELP]",
    arity: -3,
    answer({ crashPoints }, words) {
      crashPoints.clear();
      for (const word of words.map(lowerCase)) {
        if (word === "help") return CRASH_POINTS;
        const point = CRASH_POINTS.find((each) => each === word);
        if (!point) throw new CommandError("ERR Unknown failure simulation specified");
        crashPoints.add(point);
      }
      return reply.ok;
    },
  },
];

function monitor(sentinel: Sentinel, [name, host, portWord, quorumWord]: Argv): Reply {
  const quorum = integer(quorumWord, "ERR Invalid quorum");
  const port = integer(portWord, "ERR Invalid port");
  if (quorum <= 0) throw new CommandError("ERR Quorum must be 1 or greater.");
  if (!Number.isSafeInteger(quorum)) throw new CommandError("ERR Invalid quorum");
  if (!sentinel.accepts({ host, port: 0 })) {
    throw new CommandError("ERR Invalid IP address or hostname specified");
  }
  if (!sentinel.accepts({ host, port })) throw new CommandError("ERR Invalid port number.");
  if (sentinel.masters.has(name)) throw new CommandError("ERR Duplicate master name.");
  const master = sentinel.monitor(name, { host, port }, quorum);
  const outcome = saveAndReply(sentinel);
  sentinel.emit("warning", "+monitor", master, "quorum", quorum);
  return outcome;
}

/** The options before a bad one stay set, as in Redis. */
function set(sentinel: Sentinel, [name, ...words]: Argv): Reply {
  const master = masterNamed(sentinel, name);
  let at = 0;
  try {
    while (at < words.length) {
      const option = lowerCase(words[at]);
      const count = option === "rename-command" ? 2 : 1;
      const values = words.slice(at + 1, at + 1 + count);
      const known =
        count === 2 || SCRIPT_SETTINGS.includes(option) || Object.hasOwn(master.settings, option);
      if (!known || values.length < count) throw unknownOption("SET", words[at]);
      setOption(sentinel, master, words[at], values);
      sentinel.emit(
        "warning",
        "+set",
        master,
        words[at],
        ...(option === "auth-pass" ? ["******"] : values),
      );
      at += 1 + count;
    }
  } catch (thrown) {
    if (at > 0) sentinel.save();
    throw thrown;
  }
  return saveAndReply(sentinel);
}

function setOption(sentinel: Sentinel, master: Master, typed: Bytes, values: Argv): void {
  const option = lowerCase(typed);
  if (SCRIPT_SETTINGS.includes(option)) {
    throw new CommandError(
      sentinel.locked["deny-scripts-reconfig"]
        ? "ERR Reconfiguration of scripts path is denied for security reasons. Check the " +
            "deny-scripts-reconfig configuration directive in your Sentinel configuration"
        : `ERR ${NO_SCRIPTS}`,
    );
  }
  if (option === "rename-command") {
    const [from, to] = values;
    if (from === "" || to === "") throw invalidArgument("SET", typed, "");
    if (lowerCase(from) === lowerCase(to)) master.renamed.delete(lowerCase(from));
    else master.renamed.set(lowerCase(from), { from, to });
  } else if (!assignSetting(master.settings, option, values[0])) {
    throw invalidArgument("SET", typed, values[0]);
  }
  if (option.startsWith("auth-"))
    for (const node of [master, ...master.replicas]) node.disconnect();
}

function configure(sentinel: Sentinel, words: Argv): Reply {
  const { settings } = sentinel;
  const [verb, name, value] = words;
  if (lowerCase(verb) === "get" && words.length === 2) {
    const matching = Object.entries(settings).filter(([each]) =>
      matchesGlobIgnoringCase(name, each),
    );
    return reply.map(matching.flat().map(formatSetting));
  }
  if (lowerCase(verb) !== "set" || words.length !== 3) {
    throw new CommandError(
      "ERR Only SENTINEL CONFIG GET <option> / SET <option> <value> are supported.",
    );
  }
  if (!Object.hasOwn(settings, lowerCase(name))) {
    throw new CommandError(`ERR Invalid argument '${name}' to SENTINEL CONFIG SET`);
  }
  if (!assignSetting(settings, lowerCase(name), value)) {
    throw new CommandError(`ERR Invalid value '${value}' to SENTINEL CONFIG SET '${name}'`);
  }
  if (lowerCase(name).startsWith("sentinel-")) {
    for (const { colleagues } of sentinel.masters.values()) {
      for (const colleague of colleagues.values()) colleague.disconnect();
    }
  }
  return saveAndReply(sentinel);
}

function tunePeriods({ periods }: Sentinel, words: Argv): Reply {
  if (words.length === 0) {
    return reply.map(
      Object.entries(periods).flatMap(([name, ms]) => [upperCase(name), String(ms)]),
    );
  }
  for (let at = 0; at < words.length; at += 2) {
    const name = lowerCase(words[at]);
    const value = words.at(at + 1);
    if (!Object.hasOwn(periods, name) || value === undefined)
      throw unknownOption("DEBUG", words[at]);
    if (!assignSetting(periods, name, value)) throw invalidArgument("DEBUG", words[at], value);
  }
  return reply.ok;
}

function unknownOption(subcommand: string, option: Bytes): CommandError {
  return new CommandError(
    `ERR Unknown option or number of arguments for SENTINEL ${subcommand} '${option}'`,
  );
}

function invalidArgument(subcommand: string, option: Bytes, value: Bytes): CommandError {
  return new CommandError(`ERR Invalid argument '${value}' for SENTINEL ${subcommand} '${option}'`);
}
