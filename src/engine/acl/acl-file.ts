// The file that `aclfile` names: one line for each user. Redis: ACLLoadFromFile and ACLSaveToFile.
import { type Bytes, fromArray, toArray, toBytes, toText } from "../../common/bytes";
import { printable } from "../config/directives";
import { ConfigError } from "../config/setting-types";
import { DiskError } from "../persistence/disk";
import { tryDisk, writeFile } from "../persistence/write-file";
import type { Server } from "../server/server";
import { joinSelectors, type RuleContext, RuleError, UnknownName } from "./rules";
import { User } from "./user";

const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
/** No-break and full-width spaces in UTF-8, which come along when rules are pasted from a page. */
const ODD_SPACE = /\xc2\xa0|\xe3\x80\x80/;

/** Takes the whole file or nothing of it. Returns the reason if it is not taken. */
export function loadAclFile({ acl, config, host }: Server): Bytes | undefined {
  const path = config.aclfile;
  let text: Bytes;
  try {
    if (host.disk.size(toText(path)) === undefined) {
      throw new DiskError("No such file or directory");
    }
    text = fromArray(host.disk.read(toText(path)));
  } catch (thrown) {
    if (!(thrown instanceof DiskError)) throw thrown;
    return `Error loading ACLs, opening file '${path}': ${toBytes(thrown.message)}`;
  }
  const { users, errors } = parseAclFile(path, text, acl);
  if (errors.length > 0) {
    const verdict = "no change to the previously active ACL rules was performed";
    return `${errors.join(". ")}. WARNING: ACL errors detected, ${verdict}`;
  }
  acl.replaceAll(users);
  return undefined;
}

/** Throws ConfigError: a server that started without its users would be open to all. */
export function loadAclFileAtStart(server: Server): void {
  const failure = server.config.aclfile && loadAclFile(server);
  if (!failure) return;
  throw new ConfigError(`Aborting startup because of ACL errors: ${printable(toText(failure))}`);
}

/** False if the disk refused, in which case the old file stands. */
export function saveAclFile(server: Server): boolean {
  const path = toText(server.config.aclfile);
  const temporaryPath = `${path}.tmp-${server.host.processId}`;
  const chunks = [toArray(server.acl.list().reduce((text, { line }) => `${text}${line}\n`, ""))];
  const write = (): void => writeFile(server, { temporaryPath, path, chunks, workTime: 0 });
  return tryDisk(server, "save the ACL file", write) === undefined;
}

function parseAclFile(
  path: Bytes,
  text: Bytes,
  context: RuleContext,
): { users: User[]; errors: Bytes[] } {
  if (text.includes("\0")) {
    return { users: [], errors: [`${path} seems to be saved as UTF-16; save it as UTF-8`] };
  }
  const users = new Map<Bytes, User>();
  const errors: Bytes[] = [];
  const lines = text.replace(BYTE_ORDER_MARK, "").split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const words = line.split(/[\t\v\f ]+/).filter(Boolean);
    if (words.length === 0) continue;
    // ACL SAVE writes the user whose name is empty like this.
    if (/^user {2}(on|off) /.test(line)) words.splice(1, 0, "");
    const [keyword, name, ...rules] = words;
    const place = `${path}:${index + 1}`;
    const user = new User(name, context);
    const ruleErrors = applyRules(user, rules);
    // Such a space would pass as part of a password or a pattern, unless ACL SAVE itself wrote it.
    if (ODD_SPACE.test(line) && line !== user.line) {
      errors.push(`${place} has a no-break or full-width space`);
    } else if (keyword !== "user" || words.length < 2) {
      errors.push(`${place} should start with user keyword followed by the username`);
    } else if (users.has(name)) {
      errors.push(`WARNING: Duplicate user '${name}' found on line ${index + 1}`);
    } else {
      users.set(name, user);
      for (const error of ruleErrors) errors.push(`${place}: ${error}`);
    }
  }
  return { users: [...users.values()], errors };
}

/** Every unknown name, and the first other error, whose rule is not quoted: it may be a password. */
function applyRules(user: User, words: readonly Bytes[]): Bytes[] {
  const errors = new Map<Bytes, Bytes>();
  let rules: Bytes[];
  try {
    rules = joinSelectors(words);
  } catch {
    return ["Unmatched parenthesis in selector definition"];
  }
  for (const [index, rule] of rules.entries()) {
    try {
      user.apply(rule);
    } catch (thrown) {
      if (!(thrown instanceof RuleError)) throw thrown;
      if (thrown instanceof UnknownName) {
        errors.set(rule, `Error in applying operation '${rule}': ${thrown.message}`);
      } else if (!errors.has("")) {
        errors.set("", `${thrown.message} (rule ${index + 1})`);
      }
    }
  }
  return [...errors.values()];
}
