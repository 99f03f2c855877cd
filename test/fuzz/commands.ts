// Commands that follow their own syntax, with arguments that nobody would think of.
import assert from "node:assert/strict";
import { type Argument, parseSyntax } from "../../src/common/command-syntax";
import { encodeReply } from "../../src/common/resp/encode";
import { isErrorReply } from "../../src/common/resp/reply";
import { NO_REPLY } from "../../src/engine/commands/definition";
import { processCommand } from "../../src/engine/server/dispatch";
import type { Dice } from "../support/dice";
import { assertSurvivesSaving, smallServer } from "./data";
import { oddNumber, type Target } from "./mutate";

export const ONE_OF_EACH = [
  ...["SET string 10", "RPUSH list a 1 b", "SADD set 1 2 3", "HSET hash a 1", "PFADD counter a"],
  ...["ZADD zset 1 a 2 b", "GEOADD places 13 38 a", "BF.ADD filter a", "XADD stream 1-1 a 1"],
  ...["XGROUP CREATE stream a 0", "XREADGROUP GROUP a b STREAMS stream >"],
];
const KEYS = "string list set hash counter zset places filter stream absent".split(" ");
const WORDS = ["a", "b", "*", "-", "+", "$", ">", "(1", "[a", "1-1", "0-*", "u8", "i64", "#1"];
/** These end the server or hand it to another, as they are meant to. */
const NOT_FOR_FUZZING = /^(?:SHUTDOWN|DEBUG|REPLICAOF|SLAVEOF|PFSELFTEST)/;

const DEFINITIONS = smallServer()
  .server.commands.all()
  .map(({ definition }) => definition)
  .filter(({ name }) => !NOT_FOR_FUZZING.test(name));

function valueFor(dice: Dice, name: string) {
  if (/^num(?!ber)/.test(name) && dice.chance(0.8)) return dice.pick(["1", "2"]);
  if (/key$|^source|^dest|^src|^dst/.test(name)) return dice.pick(KEYS);
  if (/member|field|element|group|consumer/.test(name) && dice.chance(0.7)) return "a";
  const odd = () => oddNumber(dice);
  const small = () => `${dice.between(-2, 9)}`;
  return dice.pick([odd, odd, small, small, () => dice.pick(WORDS), () => `${odd()}-${odd()}`])();
}

function wordsFor(dice: Dice, argument: Argument): string[] {
  const { name, type, token, optional, multiple, multipleToken, arguments: parts } = argument;
  const body = () => {
    if (type === "value") return [valueFor(dice, name)];
    return (type === "oneof" ? [dice.pick(parts)] : parts).flatMap((part) => wordsFor(dice, part));
  };
  if (optional && dice.chance(0.5)) return [];
  return dice
    .many(1, multiple ? 2 : 1, body)
    .flatMap((words, at) => (token && (at === 0 || multipleToken) ? [token, ...words] : words));
}

export function anyCommand(dice: Dice, onlyWrites = false) {
  const { name, syntax = "" } = dice.pick(
    onlyWrites ? DEFINITIONS.filter(({ flags }) => flags?.includes("write")) : DEFINITIONS,
  );
  return [...name.split(" "), ...parseSyntax(syntax).flatMap((part) => wordsFor(dice, part))];
}

export const commands: Target = (dice) => {
  const { server, run } = smallServer();
  ONE_OF_EACH.forEach(run);
  const refusals = dice.many(20, 20, () => {
    const argv = anyCommand(dice, dice.chance(0.3));
    const { dirty } = server;
    const outcome = processCommand(server.createClient({ send: () => undefined }), argv);
    if (outcome === NO_REPLY) return false;
    assert.doesNotMatch(encodeReply(outcome, 3), /internal error|^:.*[^\d\r\n:-]/m, argv.join(" "));
    if (isErrorReply(outcome)) assert.equal(server.dirty, dirty, `${argv.join(" ")} wrote`);
    return isErrorReply(outcome);
  });
  assertSurvivesSaving(server);
  return !refusals[0];
};
