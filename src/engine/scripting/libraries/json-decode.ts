// JSON.parse will not do: cjson takes more than JSON, its errors are its own, and the order in which
// it fills a table decides the order in which Lua walks it.
import type { Lua } from "../vm/lua";
import { DEEPEST_NESTING } from "./buffers";
import { readSetting, Setting } from "./json-settings";
import { JsonTokens, Token } from "./json-tokens";

/** cjson.decode. A null becomes cjson.null, since a table cannot hold nil. */
export function decode(lua: Lua): number {
  if (lua.top !== 1) lua.argumentError(1, "expected 1 argument");
  new Decoder(lua).document();
  return 1;
}

class Decoder {
  private readonly tokens: JsonTokens;
  private readonly deepest: number;

  constructor(private readonly lua: Lua) {
    this.tokens = new JsonTokens(lua, readSetting(lua, Setting.DecodesInvalidNumbers) === 1);
    this.deepest = Math.min(readSetting(lua, Setting.DecodeDepth), DEEPEST_NESTING);
  }

  document(): void {
    this.value(this.tokens.next(), 1);
    this.expect(this.tokens.next(), Token.End, "the end");
  }

  /** Leaves on the stack the value that starts with this token. */
  private value(token: Token, depth: number): void {
    switch (token) {
      case Token.OpenObject:
        return this.object(depth);
      case Token.OpenArray:
        return this.array(depth);
      case Token.String:
      case Token.Number:
      case Token.Boolean:
      case Token.Null:
        return;
      default:
        this.refuse(token, "value");
    }
  }

  private object(depth: number): void {
    const { lua, tokens } = this;
    let token = this.open(depth);
    if (token === Token.CloseObject) return;
    for (; ; token = tokens.next()) {
      this.expect(token, Token.String, "object key string");
      this.expect(tokens.next(), Token.Colon, "colon");
      this.value(tokens.next(), depth + 1);
      lua.rawSet(-3);
      token = tokens.next();
      if (token === Token.CloseObject) return;
      this.expect(token, Token.Comma, "comma or object end");
    }
  }

  private array(depth: number): void {
    const { lua, tokens } = this;
    let token = this.open(depth);
    if (token === Token.CloseArray) return;
    for (let position = 1; ; token = tokens.next()) {
      this.value(token, depth + 1);
      lua.rawSetAt(-2, position++);
      token = tokens.next();
      if (token === Token.CloseArray) return;
      this.expect(token, Token.Comma, "comma or array end");
    }
  }

  /** Pushes a table, and reads the first token inside it. */
  private open(depth: number): Token {
    const { lua, tokens } = this;
    if (depth > this.deepest || !lua.checkStack(3)) {
      lua.error(`Found too many nested data structures (${depth}) at character ${tokens.at}`);
    }
    lua.newTable();
    return tokens.next();
  }

  private expect(token: Token, wanted: Token, description: string): void {
    if (token !== wanted) this.refuse(token, description);
  }

  private refuse(token: Token, expected: string): never {
    const position = this.tokens.start + 1;
    return this.lua.error(`Expected ${expected} but found ${token} at character ${position}`);
  }
}
