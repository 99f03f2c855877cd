// The subcommands of CLIENT for caching on the client's side.
import { asCString, type Bytes, lowerCase } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import type { Tracker, TrackingOptions } from "../../server/tracking";
import { integer } from "../arguments";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { record } from "../record";

const SHARED = { since: "6.0.0", flags: ["noscript", "loading", "stale"] } as const;
const SWITCHES = ["bcast", "optin", "optout", "noloop"];
const TURN_OFF_FIRST =
  "before disabling tracking for this client, and then re-enabling it with a different mode.";

interface Request {
  readonly switches: Set<string>;
  readonly prefixes: Bytes[];
  redirect: number;
}

export const trackingCommands: readonly CommandDefinition[] = [
  {
    ...SHARED,
    name: "CLIENT TRACKING",
    summary: "Be told when a key that this connection may have cached changes.",
    syntax:
      "ON|OFF [REDIRECT client-id] [PREFIX prefix [PREFIX prefix ...]] [BCAST] [OPTIN] [OPTOUT] " +
      "[NOLOOP]",
    arity: -3,
    run(client, argv) {
      const { tracking } = client.server;
      const request = parseRequest(client, argv);
      const wanted = lowerCase(argv[2]);
      if (wanted === "on") tracking.enable(client, checkRequest(request, client.tracker));
      else if (wanted === "off") tracking.disable(client);
      else throw syntaxError();
      return reply.ok;
    },
  },
  {
    ...SHARED,
    name: "CLIENT CACHING",
    summary: "Have the next command's keys tracked under OPTIN, or left out under OPTOUT.",
    syntax: "YES|NO",
    arity: 3,
    run: setCaching,
  },
  {
    ...SHARED,
    name: "CLIENT GETREDIR",
    summary: "Give the id of the connection that gets this one's invalidations.",
    syntax: "",
    arity: 2,
    run: ({ tracker }) => tracker?.redirect ?? -1,
  },
  {
    ...SHARED,
    name: "CLIENT TRACKINGINFO",
    summary: "Describe how this connection's keys are tracked.",
    since: "6.2.0",
    syntax: "",
    arity: 2,
    run: ({ tracker }) =>
      record({
        flags: reply.set(tracker ? describeFlags(tracker) : ["off"]),
        redirect: tracker?.redirect ?? -1,
        prefixes: tracker?.prefixes ?? [],
      }),
  },
];

function parseRequest({ server }: Client, argv: Argv): Request {
  const request: Request = { switches: new Set(), prefixes: [], redirect: 0 };
  for (let at = 3; at < argv.length; at++) {
    const option = lowerCase(argv[at]);
    if (SWITCHES.includes(option)) {
      request.switches.add(option);
    } else if (option === "prefix" && ++at < argv.length) {
      request.prefixes.push(argv[at]);
    } else if (option === "redirect" && ++at < argv.length) {
      if (request.redirect) throw refusal("A client can only redirect to a single other client");
      request.redirect = integer(argv[at]);
      if (!server.clients.has(request.redirect)) {
        throw refusal("The client ID you want redirect to does not exist");
      }
    } else {
      throw syntaxError();
    }
  }
  return request;
}

function checkRequest({ switches, prefixes, redirect }: Request, now?: Tracker): TrackingOptions {
  const [bcast, optIn, optOut, noLoop] = SWITCHES.map((name) => switches.has(name));
  if (prefixes.length > 0 && !bcast) {
    throw refusal("PREFIX option requires BCAST mode to be enabled");
  }
  if (now && bcast !== (now.mode === "bcast")) {
    throw refusal(`You can't switch BCAST mode on/off ${TURN_OFF_FIRST}`);
  }
  if (bcast && (optIn || optOut)) throw refusal("OPTIN and OPTOUT are not compatible with BCAST");
  if (optIn && optOut) throw refusal("You can't specify both OPTIN mode and OPTOUT mode");
  if ((optIn && now?.mode === "optout") || (optOut && now?.mode === "optin")) {
    throw refusal(`You can't switch OPTIN/OPTOUT mode ${TURN_OFF_FIRST}`);
  }
  checkOverlaps(prefixes, now?.prefixes ?? []);
  const mode = (["bcast", "optin", "optout"] as const).find((name) => switches.has(name));
  return { mode: mode ?? "default", noLoop, redirect, prefixes };
}

/** A key under two of a client's prefixes would be announced to it twice. */
function checkOverlaps(prefixes: readonly Bytes[], existing: readonly Bytes[]): void {
  // Sorted, a prefix is followed by all that it covers, so no pair needs to be tried.
  const clashing = new Set<Bytes>();
  let shortest: Bytes | undefined;
  for (const prefix of [...prefixes, ...existing].sort()) {
    if (shortest !== undefined && prefix.startsWith(shortest)) clashing.add(shortest).add(prefix);
    else shortest = prefix;
  }
  const at = prefixes.findIndex((prefix) => clashing.has(prefix));
  if (at < 0) return;
  const prefix = prefixes[at];
  const others = [...existing, ...prefixes.slice(at + 1)];
  const clash = others.findIndex((other) => other.startsWith(prefix) || prefix.startsWith(other));
  const which = clash < existing.length ? "an existing" : "another provided";
  throw refusal(
    `Prefix '${asCString(prefix)}' overlaps with ${which} prefix '${asCString(others[clash])}'. ` +
      "Prefixes for a single client must not overlap.",
  );
}

function setCaching({ tracker }: Client, argv: Argv): Reply {
  if (!tracker) {
    throw refusal(
      "CLIENT CACHING can be called only when the client is in tracking mode with OPTIN or " +
        "OPTOUT mode enabled",
    );
  }
  const word = lowerCase(argv[2]);
  if (word !== "yes" && word !== "no") throw syntaxError();
  const mode = word === "yes" ? "optin" : "optout";
  if (tracker.mode !== mode) {
    throw refusal(
      `CLIENT CACHING ${word.toUpperCase()} is only valid when tracking is enabled in ` +
        `${mode.toUpperCase()} mode.`,
    );
  }
  tracker.caching = true;
  return reply.ok;
}

function describeFlags({ mode, caching, noLoop, redirectBroken }: Tracker): string[] {
  const flags = {
    on: true,
    [mode]: mode !== "default",
    "caching-yes": caching && mode === "optin",
    "caching-no": caching && mode === "optout",
    noloop: noLoop,
    broken_redirect: redirectBroken,
  };
  return Object.keys(flags).filter((name) => flags[name]);
}

function refusal(reason: string): CommandError {
  return new CommandError(`ERR ${reason}`);
}
