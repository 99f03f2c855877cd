import { isArrayReply, isErrorReply, type Reply } from "../../src/common/resp/reply";
import { type Dice, masked, type Step } from "../support/compare";
import { inAnyCase, spoiled } from "./string-steps";

/** Each key's places lie around a centre, within so many degrees. */
const REGIONS = {
  city: [116.4, 39.9, 0.05],
  dateLine: [179, -17, 3],
  arctic: [-40, 78, 9],
  world: [0, 0, 190],
};
const ODD_POSITIONS = [
  [180, 85.05112878],
  [-180, -85.05112878],
  [0, 0],
  [181, 0],
  [0, -85.1],
  ["inf", "1e22"],
  ["x", 0],
];
const METRES = { m: 1, KM: 1000, ft: 0.3048, mi: 1609.34 };

export function geoSteps(dice: Dice): Step[] {
  const [key, [longitude, latitude, spread]] = dice.pick(Object.entries(REGIONS));
  const around = (centre: number, limit: number) =>
    ((centre + spread * (2 * dice.fraction() - 1) + 3 * limit) % (2 * limit)) - limit;
  const position = () =>
    dice.chance(0.02) ? dice.pick(ODD_POSITIONS) : [around(longitude, 180), around(latitude, 85)];
  const member = () => `p${dice.below(dice.pick([10, 200]))}`;
  const [unit, metres] = dice.chance(0.98) ? dice.pick(Object.entries(METRES)) : ["yd", 1];
  const size = () =>
    dice.chance(0.05)
      ? dice.pick([0, -1, "x", "inf"])
      : (dice.fraction() * dice.fraction() * spread * 250_000) / metres;
  const words = (chance: number, ...all: string[]) =>
    all.filter(() => dice.chance(chance)).map((word) => inAnyCase(dice, word));
  const order = () => [
    ...words(0.3, "ASC", "DESC"),
    ...dice.maybe<string | number>(0.3, "COUNT", dice.below(12), "ANY"),
    ...words(0.02, "ANY"),
  ];
  const details = (chance: number) => words(chance, "WITHDIST", "WITHCOORD", "WITHHASH");
  const area = () => [
    ...dice
      .many(1, dice.chance(0.05) ? 2 : 1, () =>
        dice.chance(0.4) ? ["FROMMEMBER", member()] : ["FROMLONLAT", ...position()],
      )
      .flat(),
    ...dice.pick([
      ["BYRADIUS", size(), unit],
      ["BYBOX", size(), size(), unit],
    ]),
  ];
  const radius = (suffix: string) =>
    dice.chance(0.5)
      ? [`GEORADIUS${suffix}`, key, ...position(), size(), unit]
      : [`GEORADIUSBYMEMBER${suffix}`, key, member(), size(), unit];
  const places = () => dice.many(1, 8, () => [...position(), member()]).flat();
  const add = () => ["GEOADD", key, ...words(0.1, "NX", "XX", "CH"), ...places()];

  const plain = [
    add,
    add,
    () => [dice.pick(["GEOPOS", "GEOHASH"]), key, ...dice.many(0, 3, member)],
    () => ["GEODIST", key, member(), member(), ...dice.maybe(0.7, unit)],
    () => ["GEOSEARCH", key, ...area(), ...order(), ...details(0.4)],
    () => [...radius(dice.pick(["", "_RO"])), ...details(0.4), ...order()],
    () => [dice.chance(0.1) ? "DEL" : "ZCARD", key],
  ];
  if (dice.chance(0.1)) {
    // Redis leaves open which of several places at one distance it keeps, so only that is compared.
    const nearest = ["COUNT", dice.between(1, 9), ...words(0.3, "DESC"), "WITHDIST"];
    return [masked(["GEOSEARCH", key, ...area(), ...nearest], distancesOf)];
  }
  if (dice.chance(0.8)) return [spoiled(dice, dice.pick(plain)())];
  const store = dice.chance(0.5)
    ? ["GEOSEARCHSTORE", "out", key, ...area(), ...words(0.5, "STOREDIST")]
    : [...radius(""), dice.pick(["STORE", "STOREDIST"]), "out"];
  return [
    [...store, ...order(), ...details(0.02)],
    { command: "ZRANGE out 0 -1 WITHSCORES", agree: agreeButForLastBits },
    "OBJECT ENCODING out",
  ];
}

function distancesOf(places: Reply) {
  return (places as Reply[][]).map(([, distance]) => distance);
}

/** A stored distance is a whole double, whose last bits depend on the C library. */
function agreeButForLastBits(ours: Reply, real: Reply): boolean {
  if (isArrayReply(ours) && isArrayReply(real)) {
    const agrees = (item: Reply, at: number) =>
      item === real[at] || agreeButForLastBits(item, real[at]);
    return ours.length === real.length && ours.every(agrees);
  }
  if (isErrorReply(ours)) return false;
  const [a, b] = [ours, real].map((score) => Number((score as { value?: number }).value ?? score));
  return a < 1e9 ? Math.abs(a - b) <= 1e-12 * a : a === b;
}
