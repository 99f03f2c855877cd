import { upperCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { liveParts } from "../../persistence/aof/manifest";
import { DiskError } from "../../persistence/disk";
import { FileError } from "../../persistence/file-error";
import { loadAppendOnlyFiles, type Loading, loadSnapshot, reload } from "../../persistence/load";
import type { Client } from "../../server/client";
import { NOT_PROPAGATED } from "../../server/propagation";
import type { Server } from "../../server/server";
import type { Argv } from "../definition";
import { CommandError } from "../errors";

export function reloadSnapshot({ server }: Client, options: Argv): Reply {
  const given = options.map(upperCase);
  if (given.some((option) => !["MERGE", "NOFLUSH", "NOSAVE"].includes(option))) {
    throw new CommandError("ERR DEBUG RELOAD only supports the MERGE, NOFLUSH and NOSAVE options.");
  }
  const saves = !given.includes("NOSAVE");
  if (saves && !server.persistence.snapshots.save()) throw new CommandError("ERR");
  if (!saves && server.persistence.aof.state !== "off") {
    throw new CommandError(
      "ERR The append-only file would no longer match the data: turn it off first",
    );
  }
  const loading = loadSnapshot(server, { merge: given.includes("MERGE") });
  const error = "ERR Error trying to load the RDB dump";
  return replaceData(server, loading, error, !given.includes("NOFLUSH"));
}

export function reloadAof(client: Client): Reply {
  const { server } = client;
  const { aof, snapshots } = server.persistence;
  function* load(): Loading {
    aof.folder.readManifest();
    if (liveParts(aof.folder.manifest).length === 0) {
      throw new CommandError("ERR There is no append-only file to load");
    }
    yield* loadAppendOnlyFiles(server);
  }
  aof.log.writeNow();
  // Replaying counts as changing data, but a log that held this command would load itself for ever.
  client.propagateAs = NOT_PROPAGATED;
  const outcome = replaceData(server, load(), "ERR Error trying to load the AOF");
  snapshots.outdated = true;
  server.log("warning", "Append Only File loaded by DEBUG LOADAOF");
  return outcome;
}

function replaceData(server: Server, loading: Loading, error: string, flush = true): Reply {
  try {
    reload(server, loading, flush);
  } catch (thrown) {
    if (!(thrown instanceof FileError || thrown instanceof DiskError)) throw thrown;
    server.log("warning", thrown.message);
    throw new CommandError(error);
  }
  if (flush) server.persistence.snapshots.forgetChanges();
  return reply.ok;
}
