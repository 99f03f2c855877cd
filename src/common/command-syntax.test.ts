import { expect, test } from "vitest";
import { allCommands } from "../engine/commands";
import { bloomCommands } from "../engine/commands/bloom";
import { type Argument, formatSyntax, parseSyntax } from "./command-syntax";

function outline({ type, token, name, optional, multiple, arguments: parts }: Argument): string {
  const body =
    { value: name, "pure-token": "" }[type as string] ?? `${type}(${parts.map(outline)})`;
  return [token, body].filter(Boolean).join(":") + (multiple ? "+" : "") + (optional ? "?" : "");
}

test.each([
  ["", ""],
  [
    "key [NX|XX] [EX seconds|KEEPTTL] [member ...]",
    "key oneof(NX,XX)? oneof(EX:seconds,KEEPTTL)? member+?",
  ],
  ["key value [key value ...]", "block(key,value)+"],
  ["key BEFORE|AFTER pivot", "key oneof(BEFORE,AFTER) pivot"],
  ["LEFT|RIGHT LEFT|RIGHT timeout", "oneof(LEFT,RIGHT) oneof(LEFT,RIGHT) timeout"],
  [
    "[LIMIT offset count] [AGGREGATE SUM|MIN]",
    "LIMIT:block(offset,count)? AGGREGATE:oneof(SUM,MIN)?",
  ],
  ["[FILTERBY MODULE name|PATTERN glob]", "FILTERBY:oneof(MODULE:name,PATTERN:glob)?"],
  ["[MAX|MIN [=|~] size]", "block(oneof(MAX,MIN),oneof(=,~)?,size)?"],
  ["key <NOW|AT time> value", "key oneof(NOW,AT:time) value"],
])("reads %j", (syntax, tree) => {
  expect(parseSyntax(syntax).map(outline).join(" ")).toBe(tree);
});

test("tells a repeated keyword from repeated values", () => {
  const [get, weights] = parseSyntax(
    "[GET pattern [GET pattern ...]] [WEIGHTS weight [weight ...]]",
  );
  expect(get).toMatchObject({ token: "GET", multiple: true, multipleToken: true });
  expect(weights).toMatchObject({ token: "WEIGHTS", multiple: true, multipleToken: false });
});

test("every command's tree prints as a syntax that gives the same tree", () => {
  // Printing drops the angle brackets, which nested choices need.
  for (const { name, syntax } of [...allCommands, ...bloomCommands]) {
    if (syntax.includes("<")) continue;
    expect(parseSyntax(formatSyntax(parseSyntax(syntax))), name).toEqual(parseSyntax(syntax));
  }
});

test.each(["key [NX", "key NX]", "<a]"])("refuses %j", (syntax) => {
  expect(() => parseSyntax(syntax)).toThrow("Unbalanced brackets");
});
