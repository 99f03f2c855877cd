/** One node of a command's arguments, in the terms of COMMAND DOCS. */
export interface Argument {
  /** A value's placeholder, or a name made up from the tokens and parts of anything else. */
  readonly name: string;
  /** A `value` is supplied by the caller, a `pure-token` is a keyword alone. */
  readonly type: "value" | "pure-token" | "oneof" | "block";
  /** The keyword that introduces it: EX in `EX seconds`. */
  readonly token?: string;
  readonly optional: boolean;
  readonly multiple: boolean;
  /** The token is repeated too, as in `GET pattern [GET pattern ...]`. */
  readonly multipleToken: boolean;
  /** The choices of a `oneof` or the parts of a `block`. */
  readonly arguments: readonly Argument[];
}

/** A word, a bar, an ellipsis, or what a pair of brackets holds. */
type Unit = string | { readonly optional: boolean; readonly units: readonly Unit[] };
type Piece = Argument | "|";

const LEXEME = /[[\]<>|]|[^\s[\]<>|]+/g;
const ONCE = { optional: false, multiple: false, multipleToken: false, arguments: [] } as const;

/**
 * Reads redis-cli's notation: `key value [NX|XX] [EX seconds|KEEPTTL] [member ...]`. Keywords are
 * upper case. Where that notation leaves the reach of a bar open, `<A x|B y>` settles it.
 */
export function parseSyntax(syntax: string): Argument[] {
  const lexemes = (syntax.match(LEXEME) ?? []).reverse();
  return attachTokens(parseUnits(readUnits(lexemes, undefined, syntax), false));
}

/** The notation that `parseSyntax` reads, as redis-cli prints it. */
export function formatSyntax(args: readonly Argument[]): string {
  return args.map(formatArgument).join(" ");
}

function formatArgument(argument: Argument): string {
  const { type, token } = argument;
  const parts = argument.arguments.map(formatArgument).join(type === "oneof" ? "|" : " ");
  const body = type === "value" ? argument.name : parts;
  let text = [token, body].filter(Boolean).join(" ");
  if (argument.multiple) text += ` [${argument.multipleToken ? text : body} ...]`;
  return argument.optional ? `[${text}]` : text;
}

/** Takes lexemes off the end of `rest`, up to the closing bracket. */
function readUnits(rest: string[], closing: string | undefined, syntax: string): Unit[] {
  const units: Unit[] = [];
  for (let lexeme = rest.pop(); lexeme !== closing; lexeme = rest.pop()) {
    if (lexeme === undefined || lexeme === "]" || lexeme === ">") {
      throw new Error(`Unbalanced brackets in the syntax "${syntax}"`);
    }
    if (lexeme === "[") units.push({ optional: true, units: readUnits(rest, "]", syntax) });
    else if (lexeme === "<") units.push({ optional: false, units: readUnits(rest, ">", syntax) });
    else units.push(lexeme);
  }
  return units;
}

function parseUnits(units: readonly Unit[], enclosed: boolean): Argument[] {
  // From the right, because `[key value ...]` swallows the `key value` before it.
  const pieces: Piece[] = [];
  for (let at = units.length - 1; at >= 0; at--) {
    const unit = units[at];
    if (typeof unit === "string") {
      if (unit === "...") pieces.unshift(repeated(parseUnits([units[--at]], false)));
      else pieces.unshift(unit === "|" ? unit : parseWord(unit));
    } else if (unit.units.at(-1) === "...") {
      const body = unit.units.slice(0, -1);
      const echoes =
        JSON.stringify(units.slice(0, at).slice(-body.length)) === JSON.stringify(body);
      if (echoes) at -= body.length;
      pieces.unshift({ ...repeated(parseUnits(body, true)), optional: unit.optional && !echoes });
    } else {
      pieces.unshift({ ...combine(parseUnits(unit.units, true)), optional: unit.optional });
    }
  }
  return gatherChoices(pieces, enclosed);
}

function parseWord(word: string): Argument {
  return /[a-z]/.test(word)
    ? { ...ONCE, name: word, type: "value" }
    : { ...ONCE, name: word.toLowerCase(), type: "pure-token", token: word };
}

function repeated(args: readonly Argument[]): Argument {
  const argument = combine(args);
  return { ...argument, multiple: true, multipleToken: argument.token !== undefined };
}

/**
 * A bar reaches back to the nearest keyword. Forwards it reaches to the end of its brackets, unless
 * the choices are single words, as in `BEFORE|AFTER pivot` and `[MAXLEN|MINID [=|~] threshold]`.
 */
function gatherChoices(pieces: readonly Piece[], enclosed: boolean): Argument[] {
  const runs: Argument[][] = [[]];
  for (const piece of pieces) {
    if (piece === "|") runs.push([]);
    else runs[runs.length - 1].push(piece);
  }
  const args: Argument[] = [];
  let before = runs[0];
  for (let next = 1; next < runs.length;) {
    const keyword = before.findLastIndex(isKeyword);
    const choices = [before.splice(keyword)];
    args.push(...before);
    const fillsBrackets = enclosed && args.length === 0 && !runs[next].at(1)?.optional;
    const singleWords = choices[0].length === 1 && !fillsBrackets;
    while (next < runs.length - 1 && (!singleWords || runs[next].length === 1)) {
      choices.push(runs[next++]);
    }
    before = runs[next++];
    choices.push(before.splice(0, singleWords ? 1 : lastChoiceLength(before, enclosed)));
    args.push(composite("oneof", choices.map(combine)));
  }
  return [...args, ...before];
}

function lastChoiceLength(run: readonly Argument[], enclosed: boolean): number {
  const end = run.findIndex((part, at) => at > 0 && (part.optional || isKeyword(part)));
  return enclosed || end < 0 ? run.length : end;
}

function isKeyword(argument: Argument): boolean {
  return argument.type === "pure-token" && !argument.optional;
}

function takesToken(argument: Argument | undefined): argument is Argument {
  return argument !== undefined && argument.token === undefined && !argument.optional;
}

/** Several arguments that stand together, as one. */
function combine(args: readonly Argument[]): Argument {
  if (args.length === 1) return args[0];
  const [first, ...rest] = args;
  if (isKeyword(first) && takesToken(rest[0])) return withToken(combine(rest), first);
  return composite("block", attachTokens(args));
}

function attachTokens(args: readonly Argument[]): Argument[] {
  const attached: Argument[] = [];
  for (let at = 0; at < args.length; at++) {
    const introduces = isKeyword(args[at]) && takesToken(args[at + 1]);
    attached.push(introduces ? withToken(args[at + 1], args[at++]) : args[at]);
  }
  return attached;
}

function withToken(argument: Argument, keyword: Argument): Argument {
  const name = argument.type === "value" ? argument.name : keyword.name;
  return { ...argument, name, token: keyword.token };
}

function composite(type: "oneof" | "block", parts: readonly Argument[]): Argument {
  return { ...ONCE, name: parts.map((part) => part.name).join("_"), type, arguments: parts };
}
