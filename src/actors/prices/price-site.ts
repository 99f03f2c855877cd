import type { Bytes } from "../../common/bytes";
import type { Random } from "../../common/random";
import { MILLISECOND } from "../../common/time";
import { type Actor, sleep, spawn } from "../actor";
import { Application, type ApplicationPlan, type AppServer } from "../app/application";
import { causeOf } from "../app/failure";
import { Redis } from "../app/redis";
import { Redisson } from "../locks/redisson";
import { Backlog } from "./backlog";
import { PriceHistory } from "./price-history";
import { lockName, type Prices } from "./prices";
import { StaleLog } from "./stale-log";
import type { Strategy } from "./strategies";
import * as code from "./strategies.listing";

/** These products are apart from the one in the race. */
export const FIRST_ID = 101;
export const PRODUCTS = 8;
const FIRST_PRICE = 10;
/** From a commit to its event reaching whoever follows the binlog. */
const BINLOG_LAG = 10 * MILLISECOND;

interface Plan extends Omit<ApplicationPlan, "row">, Pick<Prices, "use"> {
  readonly strategy: Strategy;
  /** `stallShare` percent of the calls to Redis are held up first, for up to `stall` milliseconds. */
  readonly knobs: Prices["knobs"] & { readonly stall: number; readonly stallShare: number };
}

/** An application that reads and changes a few prices by one strategy, under real concurrency. */
export class PriceSite {
  readonly app: Application;
  readonly staleLog = new StaleLog(Array.from({ length: PRODUCTS }, (_, at) => FIRST_ID + at));
  private readonly histories = Array.from(
    { length: PRODUCTS },
    () => new PriceHistory(`${FIRST_PRICE}`),
  );
  private readonly servers: readonly Prices[];
  private readonly stalls: Random;
  private lastPrice = FIRST_PRICE;

  constructor(private readonly plan: Plan) {
    const { process, strategy, knobs, use } = plan;
    const { scheduler, random } = process.sim;
    const { db, servers } = (this.app = new Application({ ...plan, row: () => `${FIRST_PRICE}` }));
    const [binlog, queue] = [new Backlog(scheduler), new Backlog(scheduler)];
    this.stalls = random.stream("stalls");
    db.binlogReaders.push(({ id, row }) => {
      this.takeEffect(id, row);
      scheduler.at(scheduler.now + BINLOG_LAG, () => binlog.add(id));
    });
    this.servers = servers.map((server): Prices => {
      const locks = new Redisson({ process, redis: server.redis, id: `app${server.index}` });
      let threads = 0;
      return {
        ...{ db, knobs, use, binlog, queue },
        redis: new Redis((argv) => this.callAfterStall(server, argv)),
        *sleep(ms): Actor {
          yield sleep(scheduler, ms * MILLISECOND);
        },
        locksOf: (id) => locks.getReadWriteLock(lockName(id), ++threads),
      };
    });
    if (strategy.worker) spawn(this.keepWorking(code[strategy.worker.work]));
  }

  read(id: number): void {
    this.app.receive("read", id, ({ index }) => this.look(this.servers[index], id));
  }

  write(id: number): void {
    const price = `${++this.lastPrice}`;
    this.app.receive("write", id, ({ index }) => this.change(this.servers[index], id, price));
  }

  /** Counts `reads` and `staleReads`. */
  private *look(server: Prices, id: number): Actor<Bytes | null> {
    const { log, scheduler } = this.app;
    const history = this.histories[id - FIRST_ID];
    const since = history.version;
    const price = yield* code[this.plan.strategy.read](server, id);
    const stale = history.isStale(price, since);
    log.count("reads");
    if (stale) log.count("staleReads");
    this.staleLog.noteRead(id - FIRST_ID, scheduler.now, stale);
    return price;
  }

  private *change(server: Prices, id: number, price: Bytes): Actor<Bytes> {
    this.histories[id - FIRST_ID].propose(price);
    yield* code[this.plan.strategy.write](server, id, price);
    this.takeEffect(id, price);
    return price;
  }

  private takeEffect(id: number, price: Bytes): void {
    const history = this.histories[id - FIRST_ID];
    const { version } = history;
    history.takeEffect(price);
    if (history.version > version) this.staleLog.noteChange(id - FIRST_ID, this.app.scheduler.now);
  }

  /** A garbage collection or a lost packet is what lets one thread overtake another. */
  private *callAfterStall(server: AppServer, argv: readonly Bytes[]): ReturnType<Redis["call"]> {
    const { stall, stallShare } = this.plan.knobs;
    if (this.stalls.below(100) < stallShare) {
      yield sleep(this.app.scheduler, this.stalls.fraction() * stall * MILLISECOND);
    }
    this.app.log.count("redisCalls");
    return yield* server.connections.call(argv);
  }

  /** A batch that fails is dropped, with whatever it had yet to do. */
  private *keepWorking(work: (app: Prices) => Actor): Actor {
    for (;;) {
      try {
        yield* work(this.servers[0]);
      } catch (thrown) {
        causeOf(thrown);
      }
    }
  }
}
