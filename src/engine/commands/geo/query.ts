import { asCString, type Bytes, upperCase } from "../../../common/bytes";
import type { Shape } from "../../structures/geo/area";
import type { Position } from "../../structures/geo/geohash";
import type { SortedSetValue } from "../../values/sorted-set";
import { integer } from "../arguments";
import type { Argv } from "../definition";
import { CommandError, syntaxError } from "../errors";
import { locate, parseBox, parseCircle, parsePosition } from "./measures";

/** The six search commands differ only in how they are told where to look, and what to store. */
export interface Form {
  readonly area: "position" | "member" | "options";
  readonly stores: boolean;
}

export class Query {
  /** Both are there whenever the key is. */
  centre?: Position;
  shape?: Shape;
  centredBy?: "FROMMEMBER" | "FROMLONLAT";
  /** 1 for the nearest first, -1 for the farthest, and 0 for the order in which they are found. */
  direction = 0;
  count?: number;
  /** Stops at the first `count` that are found, which need not be the nearest. */
  any = false;
  withDistance = false;
  withHash = false;
  withPosition = false;
  destination?: Bytes;
  storesDistance = false;

  /** Redis: georadiusGeneric, geo.c. */
  constructor(
    private readonly form: Form,
    private readonly argv: Argv,
    private readonly zset: SortedSetValue | undefined,
  ) {
    for (let at = this.readFixedArguments(); at < argv.length;) at += 1 + this.readOption(at);
    this.check();
    if (this.count && !this.any) this.direction ||= 1;
  }

  get hasDetails(): boolean {
    return this.withDistance || this.withHash || this.withPosition;
  }

  /** Returns where the options start. */
  private readFixedArguments(): number {
    const { argv, form } = this;
    if (form.area === "options") {
      if (form.stores) this.destination = argv[1];
      return form.stores ? 3 : 2;
    }
    this.centre = form.area === "position" ? parsePosition(argv, 2) : this.findMember(argv[2]);
    const radiusAt = form.area === "position" ? 4 : 3;
    if (this.centre) this.shape = parseCircle(argv, radiusAt);
    return radiusAt + 2;
  }

  /** Returns how many values the option took. */
  private readOption(at: number): number {
    const word = upperCase(this.argv[at]);
    if (word === "WITHDIST") this.withDistance = true;
    else if (word === "WITHHASH") this.withHash = true;
    else if (word === "WITHCOORD") this.withPosition = true;
    else if (word === "ANY") this.any = true;
    else if (word === "ASC") this.direction = 1;
    else if (word === "DESC") this.direction = -1;
    else if (word === "COUNT") return this.readCount(at + 1);
    else if (this.form.area === "options") return this.readSearchOption(word, at + 1);
    else return this.readStoreOption(word, at + 1);
    return 0;
  }

  private readCount(at: number): number {
    if (at === this.argv.length) throw syntaxError();
    this.count = integer(this.argv[at]);
    if (this.count <= 0) throw new CommandError("ERR COUNT must be > 0");
    return 1;
  }

  private readStoreOption(word: Bytes, at: number): number {
    const isStore = word === "STORE" || word === "STOREDIST";
    if (!isStore || !this.form.stores || at === this.argv.length) throw syntaxError();
    this.destination = this.argv[at];
    this.storesDistance = word === "STOREDIST";
    return 1;
  }

  private readSearchOption(word: Bytes, at: number): number {
    const { argv } = this;
    const remaining = argv.length - at;
    if (word === "STOREDIST" && this.form.stores) {
      this.storesDistance = true;
      return 0;
    }
    if (word === "FROMMEMBER" && remaining >= 1 && this.centredBy !== "FROMLONLAT") {
      this.centredBy = word;
      this.centre = this.findMember(argv[at]);
      return 1;
    }
    if (word === "FROMLONLAT" && remaining >= 2 && this.centredBy !== "FROMMEMBER") {
      this.centredBy = word;
      this.centre = parsePosition(argv, at);
      return 2;
    }
    if (word === "BYRADIUS" && remaining >= 2 && this.shape?.kind !== "box") {
      this.shape = parseCircle(argv, at);
      return 2;
    }
    if (word === "BYBOX" && remaining >= 3 && this.shape?.kind !== "circle") {
      this.shape = parseBox(argv, at);
      return 3;
    }
    throw syntaxError();
  }

  private findMember(member: Bytes): Position | undefined {
    const position = locate(this.zset, member);
    if (this.zset && !position)
      throw new CommandError("ERR could not decode requested zset member");
    return position;
  }

  private check(): void {
    const byOptions = this.form.area === "options";
    if (this.destination !== undefined && this.hasDetails) {
      const storing = byOptions ? "GEOSEARCHSTORE" : "STORE option in GEORADIUS";
      throw new CommandError(
        `ERR ${storing} is not compatible with WITHDIST, WITHHASH and WITHCOORD options`,
      );
    }
    if (byOptions && !(this.centredBy && this.shape)) {
      const choices = this.centredBy ? "BYRADIUS and BYBOX" : "FROMMEMBER or FROMLONLAT";
      const name = asCString(this.argv[0]);
      throw new CommandError(`ERR exactly one of ${choices} can be specified for ${name}`);
    }
    if (this.any && !this.count)
      throw new CommandError("ERR the ANY argument requires COUNT argument");
  }
}
