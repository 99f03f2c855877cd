import type { Random } from "../../../common/random";
import { type Reply, reply } from "../../../common/resp/reply";
import type { Client } from "../../server/client";
import { DENSE_BYTES, denseRegister, setDenseRegister } from "../../structures/hyperloglog/dense";
import {
  placeOf,
  REGISTER_VALUES,
  REGISTERS,
  STANDARD_ERROR,
} from "../../structures/hyperloglog/registers";
import { HyperLogLog } from "../../values/hyperloglog";
import { Work } from "../../work";
import { CommandError } from "../errors";
import { openHyperLogLog } from "./open";

// A tenth of Redis's amounts, so that the page does not wait for seconds.
const PACKING_ROUNDS = 100;
const ELEMENTS = 1_000_000;

/** Redis: pfselftestCommand. */
export function selfTest(client: Client): Reply {
  const { random, meter } = client.server.environment;
  testPacking(random);
  testAccuracy(client, random.hex(4));
  meter.charge(Work.Comparison, PACKING_ROUNDS * REGISTERS + 2 * ELEMENTS);
  return reply.ok;
}

/** Writing one register must leave its neighbours as they were. */
function testPacking(random: Random): void {
  const packed = new Uint8Array(DENSE_BYTES);
  const plain = new Uint8Array(REGISTERS);
  for (let round = 0; round < PACKING_ROUNDS; round++) {
    for (let index = 0; index < REGISTERS; index++) {
      plain[index] = random.below(REGISTER_VALUES);
      setDenseRegister(packed, index, plain[index]);
    }
    const wrong = plain.findIndex((value, index) => value !== denseRegister(packed, index));
    if (wrong >= 0) {
      fail(`Register ${wrong} should be ${plain[wrong]} but is ${denseRegister(packed, wrong)}`);
    }
  }
}

function testAccuracy(client: Client, prefix: string): void {
  const sparseLimit = client.server.config["hll-sparse-max-bytes"];
  const dense = openHyperLogLog(client, HyperLogLog.emptyString());
  const growing = openHyperLogLog(client, HyperLogLog.emptyString());
  dense.makeDense();
  for (let added = 0, checkpoint = 1; checkpoint <= ELEMENTS; checkpoint *= 10) {
    for (; added < checkpoint; added++) {
      const { index, value } = placeOf(`${prefix}${added}`);
      dense.raise(index, value, sparseLimit);
      growing.raise(index, value, sparseLimit);
    }
    if (added < sparseLimit / 2 && growing.isDense) fail("sparse encoding not used");
    const count = dense.recount();
    if (count !== growing.recount()) fail("dense/sparse disagree");
    const error = Math.abs(Number(count) - added);
    if (error > Math.ceil(6 * STANDARD_ERROR * added)) {
      fail(`Too big error. card:${added} abserr:${error}`);
    }
  }
}

function fail(reason: string): never {
  throw new CommandError(`ERR TESTFAILED ${reason}`);
}
