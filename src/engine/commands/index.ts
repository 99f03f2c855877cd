import type { GroupedDefinition } from "./definition";
import { clusterCommands } from "./cluster";
import { aclCommands } from "./acl";
import { bitmapCommands } from "./bitmap";
import { connectionCommands } from "./connection";
import { genericCommands } from "./generic";
import { geoCommands } from "./geo";
import { hashCommands } from "./hash";
import { hyperLogLogCommands } from "./hyperloglog";
import { listCommands } from "./list";
import { pubsubCommands } from "./pubsub";
import { functionCommands } from "./scripting/function";
import { replicationCommands } from "./replication";
import { scriptCommands } from "./scripting/script";
import { serverCommands } from "./server";
import { setCommands } from "./set";
import { sortedSetCommands } from "./sorted-set";
import { streamCommands } from "./stream";
import { stringCommands } from "./string";
import { transactionCommands } from "./transactions";

export const allCommands: readonly GroupedDefinition[] = [
  ...stringCommands,
  ...listCommands,
  ...hashCommands,
  ...setCommands,
  ...sortedSetCommands,
  ...streamCommands,
  ...bitmapCommands,
  ...hyperLogLogCommands,
  ...geoCommands,
  ...genericCommands,
  ...transactionCommands,
  ...pubsubCommands,
  ...scriptCommands,
  ...functionCommands,
  ...aclCommands,
  ...connectionCommands,
  ...serverCommands,
  ...replicationCommands,
  ...clusterCommands,
];
