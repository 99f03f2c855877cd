// JSON.parse will not do: cjson takes more than JSON, its errors are its own, and the order in which
// it fills a table decides the order in which Lua walks it.
import type { Lua } from "../vm/lua";
import { readSetting, Setting } from "./json-settings";
import { JsonTokens, Token } from "./json-tokens";

const SCALARS: readonly Token[] = [Token.String, Token.Number, Token.Boolean, Token.Null];

interface OpenTable {
  readonly isArray: boolean;
  length: number;
}

/** cjson.decode. A null becomes cjson.null, since a table cannot hold nil. */
export function decode(lua: Lua): number {
  if (lua.top !== 1) lua.argumentError(1, "expected 1 argument");
  new Decoder(lua).document();
  return 1;
}

class Decoder {
  private readonly tokens: JsonTokens;
  private readonly deepest: number;
  /** JavaScript's own stack is too small to recurse on. */
  private readonly open: OpenTable[] = [];

  constructor(private readonly lua: Lua) {
    this.tokens = new JsonTokens(lua, readSetting(lua, Setting.DecodesInvalidNumbers) === 1);
    this.deepest = readSetting(lua, Setting.DecodeDepth);
  }

  document(): void {
    let token: Token | undefined = this.tokens.next();
    while (token) {
      if (token === Token.OpenArray || token === Token.OpenObject) {
        token = this.enter(token === Token.OpenArray) ?? this.store();
      } else {
        if (!SCALARS.includes(token)) this.refuse(token, "value");
        token = this.store();
      }
    }
    this.expect(this.tokens.next(), Token.End, "the end");
  }

  /** Pushes a table, and gives the token that starts its first value, unless it is empty. */
  private enter(isArray: boolean): Token | undefined {
    const { lua, tokens, open } = this;
    const depth = open.length + 1;
    if (depth > this.deepest || !lua.checkStack(isArray ? 2 : 3)) {
      lua.error(`Found too many nested data structures (${depth}) at character ${tokens.at}`);
    }
    lua.newTable();
    const token = tokens.next();
    if (token === (isArray ? Token.CloseArray : Token.CloseObject)) return undefined;
    open.push({ isArray, length: 0 });
    return isArray ? token : this.passKey(token);
  }

  /**
   * Puts a finished value in its table, and each table that ends here in the one around it. Gives the
   * token that starts the next value, if there is one.
   */
  private store(): Token | undefined {
    const { lua, tokens, open } = this;
    for (; open.length > 0; open.pop()) {
      const table = open[open.length - 1];
      const { isArray } = table;
      if (isArray) lua.rawSetAt(-2, ++table.length);
      else lua.rawSet(-3);
      const token = tokens.next();
      if (token === Token.Comma) return isArray ? tokens.next() : this.passKey(tokens.next());
      if (isArray) this.expect(token, Token.CloseArray, "comma or array end");
      else this.expect(token, Token.CloseObject, "comma or object end");
    }
    return undefined;
  }

  /** Leaves the key on the stack, and gives the token after its colon. */
  private passKey(token: Token): Token {
    this.expect(token, Token.String, "object key string");
    this.expect(this.tokens.next(), Token.Colon, "colon");
    return this.tokens.next();
  }

  private expect(token: Token, wanted: Token, description: string): void {
    if (token !== wanted) this.refuse(token, description);
  }

  private refuse(token: Token, expected: string): never {
    const position = this.tokens.start + 1;
    return this.lua.error(`Expected ${expected} but found ${token} at character ${position}`);
  }
}
