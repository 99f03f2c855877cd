import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type Bytes, lowerCase, toArray } from "../../common/bytes";
import { quote, splitArguments } from "../../common/quoting";
import type { Argv } from "../commands/definition";
import type { Command } from "../server/command-table";
import { badSyntax, type RuleContext, RuleError } from "./rules";
import { type Denial, Selector } from "./selector";

const SPECIFICITY = { command: 0, key: 1, channel: 2 };

/** A name, its passwords and its rights. A new user is off and may do nothing. */
export class User {
  enabled = false;
  takesAnyPassword = false;
  /** As SHA-256 in hex. The passwords themselves are never kept. */
  passwords = new Set<string>();
  /** The first holds the rules that were given outside parentheses. */
  selectors: Selector[];
  /** Spares dispatch every check. */
  unrestricted = false;
  /** Only reported: RESTORE always checks its payload. */
  private payloadFlag: string | undefined = undefined;
  private description: readonly Bytes[] | undefined = undefined;

  constructor(
    readonly name: Bytes,
    private readonly context: RuleContext,
  ) {
    this.selectors = [new Selector(context.allChannelsByDefault)];
  }

  get flags(): string[] {
    const flags = [this.enabled ? "on" : "off"];
    if (this.takesAnyPassword) flags.push("nopass");
    return this.payloadFlag ? [...flags, this.payloadFlag] : flags;
  }

  /** Rules that make this user again, with each selector as one. Redis: ACLDescribeUser. */
  get rules(): readonly Bytes[] {
    const quoted = (rule: Bytes): Bytes => (/["']|\)$/.test(rule) ? quote(rule) : rule);
    return (this.description ??= [
      ...this.flags,
      ...Array.from(this.passwords, (hash) => `#${hash}`),
      ...this.selectors.flatMap((selector, index) => {
        const rules = selector.toRules(this.context);
        return index === 0 ? rules : `(${rules.map(quoted).join(" ")})`;
      }),
    ]);
  }

  /** As ACL LIST and an ACL file have it. */
  get line(): Bytes {
    return `user ${this.name} ${this.rules.join(" ")}`;
  }

  copy(): User {
    const copy = Object.assign(new User(this.name, this.context), this);
    copy.passwords = new Set(this.passwords);
    copy.selectors = [this.selectors[0].copy(), ...this.selectors.slice(1)];
    return copy;
  }

  /** Throws RuleError. Redis: ACLSetUser, acl.c. */
  apply(rule: Bytes): void {
    const word = lowerCase(rule);
    if (word === "on" || word === "off") this.enabled = word === "on";
    else if (word === "nopass" || word === "resetpass") this.dropPasswords(word === "nopass");
    else if (/^(skip-)?sanitize-payload$/.test(word)) this.payloadFlag = word;
    else if (word === "clearselectors") this.selectors.length = 1;
    else if (word === "reset") this.reset();
    else if (/^[>#<!]/.test(rule)) this.changePassword(rule[0], rule.slice(1));
    else if (rule.startsWith("(") && rule.endsWith(")")) this.addSelector(rule.slice(1, -1));
    else if (rule !== "") this.selectors[0].apply(rule, this.context);
    this.unrestricted = this.selectors[0].allowsAll;
    this.description = undefined;
  }

  /** Only hashes are compared, so the time taken says nothing about how near a guess was. */
  accepts(password: Bytes): boolean {
    return this.enabled && (this.takesAnyPassword || this.passwords.has(hashOf(password)));
  }

  /** If no selector allows it, the denial of the one that got furthest. Redis: ACLCheckAllUserCommandPerm. */
  findDenial(command: Command, argv: Argv): Denial | undefined {
    if (this.unrestricted) return undefined;
    let furthest: Denial | undefined;
    for (const selector of this.selectors) {
      const denial = selector.findDenial(command, argv);
      if (!denial) return undefined;
      if (!furthest || isFurther(denial, furthest)) furthest = denial;
    }
    return furthest;
  }

  allowsChannel(name: Bytes, isPattern: boolean): boolean {
    return this.selectors.some((selector) => selector.allowsChannel(name, isPattern));
  }

  private dropPasswords(takesAny: boolean): void {
    this.passwords.clear();
    this.takesAnyPassword = takesAny;
  }

  private reset(): void {
    Object.assign(this, new User(this.name, this.context));
    this.payloadFlag = "sanitize-payload";
  }

  private changePassword(sign: string, given: Bytes): void {
    const hash = sign === ">" || sign === "<" ? hashOf(given) : given;
    if (!/^[\da-f]{64}$/.test(hash)) {
      throw new RuleError(
        "The password hash must be exactly 64 characters and contain only lowercase " +
          "hexadecimal characters",
      );
    }
    if (sign === ">" || sign === "#") {
      this.passwords.add(hash);
      this.takesAnyPassword = false;
    } else if (!this.passwords.delete(hash)) {
      throw new RuleError("The password you are trying to remove from the user does not exist");
    }
  }

  private addSelector(text: Bytes): void {
    const split = splitArguments(text);
    if (!split.ok) throw badSyntax();
    const selector = new Selector(this.context.allChannelsByDefault);
    for (const rule of split.argv) selector.apply(rule, this.context);
    this.selectors.push(selector);
  }
}

function hashOf(password: Bytes): string {
  return bytesToHex(sha256(toArray(password)));
}

function isFurther(a: Denial, b: Denial): boolean {
  return (SPECIFICITY[a.reason] - SPECIFICITY[b.reason] || a.index - b.index) > 0;
}
