import { type Bytes, detach, toText } from "../../common/bytes";
import type { Random } from "../../common/random";
import { aclCategories, CATEGORIES } from "../commands/server/command-info";
import { type Directive, explainFailure } from "../config/directives";
import { ConfigError } from "../config/setting-types";
import type { Client } from "../server/client";
import type { Command, CommandIndex } from "../server/command-table";
import type { Server } from "../server/server";
import { DenialLog } from "./denial-log";
import { hasSpaces, joinSelectors, type RuleContext, RuleError } from "./rules";
import { User } from "./user";

export const DEFAULT_USER = "default";

/**
 * The server's users. A connection points at its user, so a change of rights reaches it with its next
 * command. Users are configuration: no RDB or AOF holds them. Redis: acl.c.
 */
export class Acl implements RuleContext {
  /** Every new connection is this user, and `requirepass` is its password. */
  readonly defaultUser: User;
  readonly log = new DenialLog();
  private readonly users = new Map<Bytes, User>();
  private members: RuleContext["categories"] | undefined = undefined;
  private passwords: Random | undefined = undefined;

  /** Throws ConfigError for a bad `user` line. */
  constructor(private readonly server: Server) {
    this.defaultUser = this.createDefaultUser();
    this.users.set(DEFAULT_USER, this.defaultUser);
    this.declare(server.config.users);
  }

  get commands(): CommandIndex {
    return this.server.commands.original;
  }

  /** A module's commands are in no category: only `+@all` or their names allow them. */
  get categories(): RuleContext["categories"] {
    if (this.members) return this.members;
    const members = new Map(CATEGORIES.map((name): [string, Command[]] => [name, []]));
    for (const command of this.commands.all()) {
      if (command.definition.group === "module") continue;
      for (const name of aclCategories(command.definition)) members.get(name)?.push(command);
    }
    return (this.members = members);
  }

  get allChannelsByDefault(): boolean {
    return this.server.config["acl-pubsub-default"] === "allchannels";
  }

  /** Whether a new connection is logged in from the start. */
  get isOpen(): boolean {
    return this.defaultUser.enabled && this.defaultUser.takesAnyPassword;
  }

  warn(text: string): void {
    this.server.log("warning", text);
  }

  find(name: Bytes): User | undefined {
    return this.users.get(name);
  }

  /** In the order of their names. */
  list(): User[] {
    return [...this.users.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Those that CONFIG REWRITE must declare: the default user only if `requirepass` does not say it all. */
  listForConfig(): User[] {
    if (this.server.config.aclfile !== "") return [];
    const implied = this.createDefaultUser().line;
    return this.list().filter(({ line }) => line !== implied);
  }

  /** Works on a copy, so that a bad rule leaves the user as it was. Throws RuleError. */
  change(name: Bytes, words: readonly Bytes[]): void {
    const draft = this.find(name)?.copy() ?? new User(detach(name), this);
    for (const rule of joinSelectors(words)) {
      try {
        draft.apply(rule);
      } catch (thrown) {
        throw thrown instanceof RuleError ? Object.assign(thrown, { rule }) : thrown;
      }
    }
    this.commit(draft);
  }

  remove(user: User): void {
    this.users.delete(user.name);
    for (const client of this.clientsOf(user)) {
      client.user = this.defaultUser;
      client.authenticated = false;
      client.kill();
    }
  }

  /** For an ACL file. All connections but the default user's are closed. */
  replaceAll(users: readonly User[]): void {
    for (const user of this.users.values()) if (user !== this.defaultUser) this.remove(user);
    if (!users.some(({ name }) => name === DEFAULT_USER)) this.commit(this.createDefaultUser());
    for (const user of users) this.commit(user);
  }

  /** Makes `requirepass` the only password of the default user. */
  applyRequirepass(user = this.defaultUser): void {
    const { requirepass } = this.server.config;
    user.apply("resetpass");
    user.apply(requirepass === "" ? "nopass" : `>${requirepass}`);
  }

  /** In hex. Only a real server's is secret: a simulation must give the same one in a replay. */
  generatePassword(digits: number): string {
    const { host, startedMs } = this.server;
    if (host.secretHex) return host.secretHex(digits);
    return (this.passwords ??= host.random.stream(`passwords ${startedMs}`)).hex(digits);
  }

  private commit(draft: User): void {
    const user = Object.assign(this.find(draft.name) ?? draft, draft);
    this.users.set(user.name, user);
    // A subscriber sends no further command that could be refused.
    for (const client of this.clientsOf(user)) if (hearsTooMuch(client)) client.kill();
  }

  private createDefaultUser(): User {
    const user = new User(DEFAULT_USER, this);
    for (const rule of ["on", "~*", "&*", "+@all"]) user.apply(rule);
    this.applyRequirepass(user);
    return user;
  }

  private clientsOf(user: User): Client[] {
    return [...this.server.clients.values()].filter((client) => client.user === user);
  }

  private declare(directives: readonly Directive[]): void {
    const declared = new Set<Bytes>();
    for (const { words, place } of directives) {
      const [name, ...rules] = words;
      explainFailure(place, () => {
        if (this.server.config.aclfile !== "") {
          throw new ConfigError("Users come from either 'user' lines or an aclfile, not both");
        }
        if (hasSpaces(name)) throw new ConfigError("Spaces not allowed in ACL usernames");
        if (declared.has(name)) {
          throw new ConfigError(
            "Duplicate user found. A user can only be defined once in config files",
          );
        }
        declared.add(name);
        this.declareUser(name, name === DEFAULT_USER ? ["reset", ...rules] : rules);
      });
    }
  }

  private declareUser(name: Bytes, words: readonly Bytes[]): void {
    try {
      this.change(name, words);
    } catch (thrown) {
      if (!(thrown instanceof RuleError)) throw thrown;
      const place = thrown.rule && `Error in user declaration '${thrown.rule}': `;
      throw new ConfigError(toText(place + thrown.message));
    }
  }
}

function hearsTooMuch(client: Client): boolean {
  const { user, server } = client;
  return (["channels", "shardChannels", "patterns"] as const).some((kind) =>
    [...server.pubsub[kind].of(client)].some(
      (name) => !user.allowsChannel(name, kind === "patterns"),
    ),
  );
}
