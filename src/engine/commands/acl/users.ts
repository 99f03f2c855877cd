// The subcommands of ACL that make, show, store and delete users.
import { asCString, type Bytes } from "../../../common/bytes";
import { type Reply, reply } from "../../../common/resp/reply";
import { DEFAULT_USER } from "../../acl/acl";
import { loadAclFile, saveAclFile } from "../../acl/acl-file";
import { hasSpaces, RuleError } from "../../acl/rules";
import type { Selector } from "../../acl/selector";
import type { Client } from "../../server/client";
import type { Server } from "../../server/server";
import type { Argv, CommandDefinition } from "../definition";
import { CommandError } from "../errors";
import { record } from "../record";

const SHARED = {
  since: "6.0.0",
  syntax: "",
  arity: 2,
  flags: ["admin", "noscript", "loading", "stale"],
} as const;

export const userCommands: readonly CommandDefinition[] = [
  {
    ...SHARED,
    name: "ACL SETUSER",
    summary: "Apply rules to a user, who is made if need be: all of them, or none if one is bad.",
    syntax: "username [rule [rule ...]]",
    arity: -3,
    isSecret: (_argv, index) => index > 1,
    run: setUser,
  },
  {
    ...SHARED,
    name: "ACL GETUSER",
    summary: "Show a user's flags, password hashes and rights.",
    syntax: "username",
    arity: 3,
    run: getUser,
  },
  {
    ...SHARED,
    name: "ACL DELUSER",
    summary: "Delete users and close their connections.",
    syntax: "username [username ...]",
    arity: -3,
    run({ server }, argv) {
      const { acl } = server;
      const names = new Set(argv.slice(2));
      if (names.has(DEFAULT_USER)) {
        throw new CommandError("ERR The 'default' user cannot be removed");
      }
      const users = [...names].flatMap((name) => acl.find(name) ?? []);
      for (const user of users) acl.remove(user);
      server.host.settingsChanged?.();
      return users.length;
    },
  },
  {
    ...SHARED,
    name: "ACL LIST",
    summary: "Describe every user, as a line of an ACL file.",
    run: ({ server }) => server.acl.list().map(({ line }) => line),
  },
  {
    ...SHARED,
    name: "ACL USERS",
    summary: "List the users' names.",
    run: ({ server }) => server.acl.list().map(({ name }) => name),
  },
  {
    ...SHARED,
    name: "ACL LOAD",
    summary: "Replace all users with those in the ACL file.",
    run({ server }) {
      requireAclFile(server);
      const failure = loadAclFile(server);
      if (failure) throw new CommandError(`ERR ${failure}`);
      return reply.ok;
    },
  },
  {
    ...SHARED,
    name: "ACL SAVE",
    summary: "Write all users into the ACL file.",
    run({ server }) {
      requireAclFile(server);
      if (saveAclFile(server)) return reply.ok;
      throw new CommandError(
        "ERR There was an error trying to save the ACLs. Please check the server logs for more " +
          "information",
      );
    },
  },
];

function setUser({ server }: Client, [, , name, ...words]: Argv): Reply {
  if (hasSpaces(name)) {
    throw new CommandError("ERR Usernames can't contain spaces or null characters");
  }
  try {
    server.acl.change(name, words);
  } catch (thrown) {
    if (!(thrown instanceof RuleError)) throw thrown;
    const place = thrown.rule && `Error in ACL SETUSER modifier '${asCString(thrown.rule)}': `;
    throw new CommandError(`ERR ${place}${thrown.message}`);
  }
  server.host.settingsChanged?.();
  return reply.ok;
}

function getUser({ server: { acl } }: Client, argv: Argv): Reply {
  const user = acl.find(argv[2]);
  if (!user) return null;
  const fieldsOf = (selector: Selector): Record<string, Bytes> =>
    Object.fromEntries(
      Object.entries(selector.describe(acl)).map(([name, rules]) => [name, rules.join(" ")]),
    );
  const [root, ...others] = user.selectors.map(fieldsOf);
  return record({
    flags: reply.set(user.flags),
    passwords: [...user.passwords],
    ...root,
    selectors: others.map(record),
  });
}

function requireAclFile({ config }: Server): void {
  if (config.aclfile !== "") return;
  throw new CommandError(
    "ERR This Redis instance is not configured to use an ACL file. You may want to specify users " +
      "via the ACL SETUSER command and then issue a CONFIG REWRITE (assuming you have a Redis " +
      "configuration file set) in order to store users in the Redis configuration.",
  );
}
