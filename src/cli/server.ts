import { once } from "node:events";
import { resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { toBytes, toText } from "../common/bytes";
import { clusterMode } from "../engine/cluster/mode";
import {
  type Config,
  defaultConfig,
  readSetting,
  SETTINGS,
  settingText,
} from "../engine/config/settings";
import { loadLua } from "../engine/scripting/loader";
import { sentinelMode } from "../engine/sentinel/mode";
import { Server } from "../engine/server/server";
import { lockClusterConfig } from "./cluster-lock";
import { openConfigFile } from "./config-file";
import { Failure, systemFailure } from "./failure";
import { listenOnTcp, listenOnUnixSocket } from "./listeners";
import { NodeHost } from "./node-host";
import { configFromArguments, namesFile, takeModuleFlags } from "./server-arguments";
import { shutDownOnSignals } from "./signals";
import { TcpListeners } from "./tcp-listeners";

/** Inert in the engine, and acted on here. */
const HOST_SETTINGS = [
  ...["unixsocket", "unixsocketperm", "logfile"],
  ...["shutdown-on-sigint", "shutdown-on-sigterm"],
];

export async function serverCommand(given: string[]): Promise<void> {
  const { args, modules } = takeModuleFlags(given);
  await loadLua();
  const host = new NodeHost(namesFile(args) ? openConfigFile(args[0]) : undefined);
  const settings = configFromArguments(args);
  const cluster = settings["cluster-enabled"] ? clusterMode : undefined;
  const createMode = settings.sentinel ? sentinelMode : cluster;
  const server = new Server(host, settings, modules, createMode);
  const { config } = server;
  enterFolder(toText(config.dir));
  config.dir = toBytes(process.cwd());
  openLog(host, textOf(config, "logfile"));

  const tcp = new TcpListeners(server);
  await tcp.open();
  for (const port of server.peers.listeners.keys()) await listenOnTcp(server, config.bind, port);
  const path = textOf(config, "unixsocket");
  const mode = parseInt(textOf(config, "unixsocketperm"), 8);
  const unix = path === "" ? undefined : await listenOnUnixSocket(server, resolve(path), mode);
  if (!unix && tcp.listeners.length === 0) {
    throw new Failure("Configured to not listen anywhere: give --port and --bind, or --unixsocket");
  }

  shutDownOnSignals(server, (signal) =>
    textOf(config, `shutdown-on-${signal}`).toUpperCase().split(" "),
  );
  warnOfDifferences(server);
  host.canListenOn = (bind, port) => {
    const available = tcp.closeAndProbe(bind, port);
    host.holdUntil(tcp.followConfig());
    return available;
  };
  // The ports are taken first, so that a second server never touches the first one's files.
  if (config["cluster-enabled"]) lockClusterConfig(toText(config["cluster-config-file"]));
  const exited = once(host, "exit");
  server.start();
  host.drive(server);
  const [failed] = (await exited) as [boolean];
  // Closing removes the socket's file.
  unix?.close();
  await setImmediate();
  process.exit(failed ? 1 : 0);
}

function warnOfDifferences(server: Server): void {
  const { config } = server;
  const defaults = defaultConfig();
  const ignored = [...new Set(SETTINGS.values())]
    .filter(({ name, inert }) => inert && !HOST_SETTINGS.includes(name))
    .filter((setting) => readSetting(config, setting) !== readSetting(defaults, setting))
    .map(({ name }) => name);
  if (ignored.length > 0) server.log("warning", `Stored but not acted on: ${ignored.join(", ")}`);
}

function enterFolder(folder: string): void {
  try {
    process.chdir(folder);
  } catch (thrown) {
    throw systemFailure(`use ${JSON.stringify(folder)} as dir`, thrown);
  }
}

function openLog(host: NodeHost, path: string): void {
  try {
    if (path !== "") host.logToFile(path);
  } catch (thrown) {
    throw systemFailure(`open the log file ${JSON.stringify(path)}`, thrown);
  }
}

function textOf(config: Config, name: string): string {
  return toText(settingText(config, name));
}
