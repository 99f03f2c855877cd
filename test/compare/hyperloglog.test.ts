import { compareCommands, compareGenerated } from "../support/compare";
import { inspectString } from "./bitmap-steps";
import { hyperLogLogSteps } from "./hyperloglog-steps";

const options = { events: true, seeds: 2, length: 500 };

compareGenerated("HyperLogLogs", options, (dice) => hyperLogLogSteps(dice));

compareGenerated("damaged HyperLogLogs", options, (dice) =>
  hyperLogLogSteps(dice, { damage: true }),
);

compareCommands(
  "a HyperLogLog that grows through both encodings",
  Array.from({ length: 60 }, (_, batch) => [
    ["PFADD", "h", ...Array.from({ length: batch * batch }, (_, i) => `user:${batch}:${i}`)],
    "PFCOUNT h",
    ...inspectString("h"),
  ]).flat(),
);

compareCommands("PFCOUNT breaks WATCH only when it stores a new count", [
  ...["PFADD h a", "WATCH h", "PFCOUNT h", "MULTI", "EXEC"],
  ...["WATCH h", "PFCOUNT h", "PFCOUNT h h", "PFADD h a", "MULTI", "EXEC"],
]);
