import { SECOND } from "../../../../common/time";
import type { PlaceChange } from "../../routing/place-context";
import {
  type Block,
  BODY,
  code,
  command,
  invite,
  NOTE,
  replayOn,
  step,
  THEN,
  TRY,
} from "../blocks";

const TWO_WRITERS = 1;

function search(text: string, variant: string, beside?: string, cast = 0): Block {
  const go = { panel: "race", variant, beside, order: undefined, knobs: { cast } };
  return invite(text, { primary: true, resetsKnobs: true, go, act: [{ type: "findBadOrder" }] });
}

const compare = (go: PlaceChange): Block =>
  replayOn("staleness")("compare", SECOND, { ...go, order: undefined }, false);

export default {
  "cache-consistency": [
    step(
      "race",
      BODY,
      TRY,
      search("show", "delete-then-write"),
      THEN,
      command("GET price:1"),
      command("DEL price:1"),
    ),
    step(
      "order",
      BODY,
      search("writers", "update-both", "write-then-delete", TWO_WRITERS),
      THEN,
      search("search", "write-then-delete"),
      NOTE,
    ),
    step(
      "double",
      BODY,
      code("doubleDelete"),
      search("search", "double-delete"),
      THEN,
      compare({ variant: "delete-then-write", beside: "double-delete" }),
      TRY,
    ),
    step(
      "behind",
      BODY,
      search("search", "binlog", "write-behind"),
      THEN,
      compare({ variant: "ttl", beside: "expiry-marker" }),
    ),
    step(
      "lock",
      BODY,
      search("search", "write-then-delete", "read-write-lock"),
      THEN,
      compare({ variant: "read-write-lock", beside: "no-cache" }),
      NOTE,
    ),
  ],
};
