import { toBytes, upperCase } from "../../../common/bytes";
import { reply } from "../../../common/resp/reply";
import { REDIS_VERSION } from "../../version";
import { Work } from "../../work";
import { integer } from "../arguments";
import type { CommandDefinition } from "../definition";
import { enforceLimit } from "../errors";
import { drawFallingSquares, drawSkyline } from "./lolwut-drawings";

export const lolwutCommand: CommandDefinition = {
  name: "LOLWUT",
  summary: "Give the Redis version. VERSION 5 and VERSION 6 add a drawing.",
  since: "5.0.0",
  syntax: "[VERSION version]",
  arity: -1,
  flags: ["readonly", "fast"],
  run({ server: { environment, limits } }, argv) {
    const version = argv.length > 2 && upperCase(argv[1]) === "VERSION" ? integer(argv[2]) : 7;
    const size = (at: number, usual: number, most: number): number =>
      Math.min(Math.max(at < argv.length ? integer(argv[at]) : usual, 1), most);
    let drawing = "";
    if (version === 5) {
      const [columns, across, down] = [size(3, 66, 1000), size(4, 8, 200), size(5, 12, 200)];
      enforceLimit(limits, "generatedElements", (columns * columns * down) / across / 2);
      const squares = drawFallingSquares(environment.random, columns, across, down);
      drawing = `${squares}\nAfter Georg Nees's Schotter, 1968. `;
    } else if (version === 6) {
      drawing = `${drawSkyline(environment.random, size(3, 80, 1000), size(4, 20, 1000))}\n`;
    }
    environment.meter.charge(Work.Comparison, drawing.length);
    return reply.verbatim(toBytes(`${drawing}Redis ver. ${REDIS_VERSION}\n`));
  },
};
