import { compareCommands, compareGenerated } from "../support/compare";
import { geoSteps } from "./geo-steps";

const SICILY = "GEOADD Sicily 13.361389 38.115556 Palermo 15.087269 37.502669 Catania";

compareGenerated("geo", { events: true, seeds: 2, length: 1500 }, geoSteps);

compareCommands("a small geo set", [
  ...[SICILY, "MEMORY USAGE Sicily", "ZRANGE Sicily 0 -1 WITHSCORES", "GEOPOS Sicily Palermo x"],
  "GEORADIUS Sicily 15 37 200 km STOREDIST near",
  ...["ZRANGE near 0 -1 WITHSCORES", "MEMORY USAGE near"],
  ...["GEOSEARCH Sicily BYRADIUS 1 m ASC WITHDIST", "geosearch Sicily FROMLONLAT 1 2 ASC WITHDIST"],
  ...["GEOADD Sicily CH CH CH", "GEORADIUS_RO Sicily 15 37 200 km STORE near"],
  ...["COMMAND GETKEYS GEORADIUS a 1 2 3 m STOREDIST b STORE c", "SET text x", "GEOPOS text"],
  ...["GEORADIUSBYMEMBER none x y z", "GEOSEARCHSTORE near none FROMMEMBER x BYBOX 1 1 m"],
]);

compareCommands("scores that GEOADD did not write", [
  "ZADD z 0 a 1.5 b 4503599627370495 c 4503599627370496 d 1e17 e",
  ...["GEOPOS z a b c d e", "GEOHASH z a b c d e", "GEODIST z a c"],
  "GEOSEARCH z FROMMEMBER a BYRADIUS 30000 km WITHHASH WITHDIST",
]);
