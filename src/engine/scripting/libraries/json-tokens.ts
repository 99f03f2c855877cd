import { type Bytes, toBytes } from "../../../common/bytes";
import { parseDoubleLeniently } from "../../../common/numbers";
import type { Lua } from "../vm/lua";
import { FUEL_PER_VALUE, Input, Output } from "./buffers";

/** Each is spelled as an error names it. */
export enum Token {
  OpenObject = "T_OBJ_BEGIN",
  CloseObject = "T_OBJ_END",
  OpenArray = "T_ARR_BEGIN",
  CloseArray = "T_ARR_END",
  Colon = "T_COLON",
  Comma = "T_COMMA",
  End = "T_END",
  String = "T_STRING",
  Number = "T_NUMBER",
  Boolean = "T_BOOLEAN",
  Null = "T_NULL",
  Invalid = "invalid token",
  InvalidNumber = "invalid number",
  InvalidEscape = "invalid escape code",
  InvalidUnicode = "invalid unicode escape code",
  UnfinishedString = "unexpected end of string",
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const ESCAPED: Partial<Record<string, string>> = {
  ...{ '"': '"', "\\": "\\", "/": "/" },
  ...{ b: "\b", t: "\t", n: "\n", f: "\f", r: "\r" },
};
/** Half of a surrogate pair is refused. */
const UNICODE_ESCAPE =
  /\\u(?:(?![dD][89a-fA-F])[\da-fA-F]{4}|[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2})/y;
const DECIMAL = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
/** The rest of what C's strtod reads. */
const EXOTIC_NUMBER =
  /[+-]?(?:0x(?:[\da-f]+\.?[\da-f]*|\.[\da-f]+)(?:p[+-]?\d+)?|inf(?:inity)?|nan(?:\(\w*\))?)/iy;
const NOT_JSON_NUMBER = /\+|-?(?:0[x\d]|inf|nan)/iy;

/** Reads the text in a function's first argument. A token that has a value pushes it. */
export class JsonTokens {
  /** Where reading goes on, and where the last token, or its fault, is to be found. */
  at = 0;
  start = 0;
  private readonly text: Bytes;
  private readonly input: Input;

  constructor(
    private readonly lua: Lua,
    private readonly takesInvalidNumbers: boolean,
  ) {
    this.text = lua.checkBytes(1);
    this.input = new Input(lua, 1);
    if (this.text.length >= 2 && this.text.lastIndexOf("\0", 1) >= 0) {
      lua.error("JSON parser does not support UTF-16 or UTF-32");
    }
  }

  next(): Token {
    this.lua.spend(FUEL_PER_VALUE);
    for (;;) {
      this.start = this.at;
      switch (this.text.charAt(this.at++)) {
        case " ":
        case "\t":
        case "\n":
        case "\r":
          continue;
        case '"':
          return this.string();
        case ",":
          return Token.Comma;
        case ":":
          return Token.Colon;
        case "{":
          return Token.OpenObject;
        case "}":
          return Token.CloseObject;
        case "[":
          return Token.OpenArray;
        case "]":
          return Token.CloseArray;
        // As in C, the text ends at a NUL.
        case "":
        case "\0":
          return Token.End;
        default:
          this.at--;
          return this.word();
      }
    }
  }

  private word(): Token {
    const { lua, text, start } = this;
    const first = text[start];
    if (first === "-" || (first >= "0" && first <= "9")) return this.number();
    if (this.passWord("true") || this.passWord("false")) {
      lua.pushBoolean(first === "t");
      return Token.Boolean;
    }
    if (this.passWord("null")) {
      lua.pushLightUserdata(0);
      return Token.Null;
    }
    return this.takesInvalidNumbers && this.sees(NOT_JSON_NUMBER) ? this.number() : Token.Invalid;
  }

  private number(): Token {
    const isUnusual = this.sees(NOT_JSON_NUMBER);
    if (isUnusual && !this.takesInvalidNumbers) return Token.InvalidNumber;
    const exotic = isUnusual ? this.pass(EXOTIC_NUMBER) : undefined;
    const digits = exotic ?? this.pass(DECIMAL);
    if (digits === undefined) return Token.InvalidNumber;
    this.lua.pushNumber(exotic ? (parseDoubleLeniently(exotic) ?? NaN) : Number(digits));
    return Token.Number;
  }

  /** A string with no escapes goes to Lua straight from the input. */
  private string(): Token {
    const from = this.at;
    let token = Token.String;
    if (this.passPlainBytes() === QUOTE) {
      this.input.pushSlice(from, this.at++ - from);
    } else {
      Output.push(this.lua, (output) => (token = this.unescapeInto(output, from)));
    }
    return token;
  }

  private unescapeInto(output: Output, from: number): Token {
    for (; ; from = this.at) {
      const stop = this.passPlainBytes();
      const end = this.at;
      output.copy(this.input, from, end - from);
      if (stop === QUOTE) {
        this.at++;
        return Token.String;
      }
      const unescaped = stop === BACKSLASH ? this.escape() : undefined;
      if (unescaped === undefined) {
        this.start = end;
        if (stop !== BACKSLASH) return Token.UnfinishedString;
        return this.text[end + 1] === "u" ? Token.InvalidUnicode : Token.InvalidEscape;
      }
      output.text(unescaped);
    }
  }

  /** Gives the byte that it stops at. */
  private passPlainBytes(): number {
    let { at } = this;
    let byte = this.input.byte(at);
    while (byte !== 0 && byte !== QUOTE && byte !== BACKSLASH) byte = this.input.byte(++at);
    this.at = at;
    return byte;
  }

  private escape(): Bytes | undefined {
    const unicode = this.pass(UNICODE_ESCAPE);
    if (unicode) return toBytes(JSON.parse(`"${unicode}"`) as string);
    this.at += 2;
    return ESCAPED[this.text.charAt(this.at - 1)];
  }

  private passWord(word: string): boolean {
    const found = this.text.startsWith(word, this.at);
    if (found) this.at += word.length;
    return found;
  }

  private sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  private pass(pattern: RegExp): Bytes | undefined {
    return this.sees(pattern) ? this.text.slice(this.at, (this.at = pattern.lastIndex)) : undefined;
  }
}
