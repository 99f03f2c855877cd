import { SECOND } from "../../../common/time";
import { BODY, command, invite, NOTE, playAt, step, THEN, TRY } from "./blocks";
import { SAMPLE_DATA } from "./sample-data";

export const sandboxSteps = [
  step(
    "welcome",
    BODY,
    invite("load", { primary: true, go: { panel: "keys" }, run: SAMPLE_DATA }),
    THEN,
    command('SET drink "green tea" EX 30'),
    command("GET drink"),
    NOTE,
  ),
  step(
    "encodings",
    BODY,
    command("SADD primes 2 3 5 7"),
    command("OBJECT ENCODING primes"),
    THEN,
    command("SADD primes eleven"),
    TRY,
    NOTE,
  ),
  step(
    "stepping",
    BODY,
    invite("send", {
      primary: true,
      go: { panel: "loop" },
      act: [{ type: "stepThrough", on: true }],
      run: "INCR visits",
    }),
    THEN,
    invite("resume", { act: [{ type: "stepThrough", on: false }, ...playAt(SECOND)] }),
    TRY,
  ),
  step("blocking", BODY, command("BLPOP jobs 0"), THEN, command('RPUSH jobs "boil water"'), TRY),
  step(
    "pubsub",
    BODY,
    command("SUBSCRIBE news"),
    THEN,
    command('PUBLISH news "tea is ready"'),
    TRY,
  ),
  step(
    "transaction",
    BODY,
    command("MULTI\nDECRBY stock 2\nINCRBY sold 2"),
    THEN,
    command("EXEC"),
    TRY,
  ),
];
