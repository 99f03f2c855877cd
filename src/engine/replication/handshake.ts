import type { Bytes } from "../../common/bytes";
import type { Argv } from "../commands/definition";
import type { Server } from "../server/server";
import { SyncError } from "./download";

/** `offset` is undefined when the master knows only the old SYNC. */
export type Agreement =
  | { readonly kind: "partial"; readonly id: Bytes | undefined }
  | { readonly kind: "full"; readonly id?: Bytes; readonly offset?: number };

/**
 * What a replica says before any data flows. Each `yield` waits for one line from the master.
 * Redis: syncWithMaster.
 */
export function* handshake(
  server: Server,
  send: (argv: Argv) => void,
): Generator<undefined, Agreement, Bytes> {
  const { config, replication } = server;
  send(["PING"]);
  const pong = yield;
  if (!/^(\+|-NOAUTH|-NOPERM|-ERR operation not permitted)/.test(pong)) {
    throw new SyncError(`Error reply to PING from master: '${pong}'`);
  }
  server.log("notice", "Master replied to PING, replication can continue...");

  const { masterauth, masteruser, "replica-announce-ip": ip } = config;
  const introductions = [
    ["listening-port", `${config["replica-announce-port"] || config.port}`],
    ...(ip ? [["ip-address", ip]] : []),
    ["capa", "eof", "capa", "psync2"],
  ];
  if (masterauth) send(masteruser ? ["AUTH", masteruser, masterauth] : ["AUTH", masterauth]);
  for (const words of introductions) send(["REPLCONF", ...words]);
  const login = masterauth ? yield : "";
  if (login.startsWith("-")) throw new SyncError(`Unable to AUTH to MASTER: ${login}`);
  for (const [option] of introductions) {
    const answer = yield;
    if (!answer.startsWith("-")) continue;
    server.log("notice", `(Non critical) Master does not understand REPLCONF ${option}: ${answer}`);
  }

  const { history, failover, canResume } = replication;
  const place = canResume ? [history.id, `${history.offset + 1}`] : ["?", "-1"];
  server.log(
    "notice",
    canResume
      ? `Trying a partial resynchronization (request ${place.join(":")}).`
      : "Partial resynchronization not possible (no cached master)",
  );
  send(["PSYNC", ...place, ...(failover.state === "failover-in-progress" ? ["FAILOVER"] : [])]);
  const answer = yield;
  failover.targetAnswered(answer.startsWith("+"));
  const resumed = /^\+CONTINUE(?: (.{40}))?/.exec(answer);
  if (resumed && canResume) return { kind: "partial", id: resumed.at(1) };
  const full = /^\+FULLRESYNC (.{40}) (\d{1,15})$/.exec(answer);
  if (full) {
    server.log("notice", `Full resync from master: ${full[1]}:${full[2]}`);
    return { kind: "full", id: full[1], offset: Number(full[2]) };
  }
  if (/^-(NOMASTERLINK|LOADING)/.test(answer)) {
    throw new SyncError(
      `Master is currently unable to PSYNC but should be in the future: ${answer}`,
    );
  }
  server.log("warning", `Unexpected reply to PSYNC from master: ${answer}`);
  server.log("notice", "Retrying with SYNC...");
  send(["SYNC"]);
  return { kind: "full" };
}
