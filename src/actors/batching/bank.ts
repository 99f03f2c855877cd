import type { Bytes } from "../../common/bytes";
import type { Reply } from "../../common/resp/reply";
import { MICROSECOND, MILLISECOND, type Nanos } from "../../common/time";
import type { StepEvent } from "../../engine/trace";
import { NETWORK_DELAY } from "../../sim/costs";
import type { RedisProcess } from "../../sim/process";
import { type Actor, sleep } from "../actor";
import { Failure } from "../app/failure";
import type { Stopwatch } from "../workload";
import { Audit, type Turn } from "./audit";
import { Line } from "./line";

const OPENING_BALANCE = 1000;
const FIRST_AUDIT: Nanos = 500 * MICROSECOND;
const BETWEEN_AUDITS = 5 * MILLISECOND;
const LONGEST_TELLER_PAUSE = 200 * MICROSECOND;

/** A way to read every account. It returns an array of numbers that add up to their total. */
export type Reading = (redis: Line, accounts: readonly Bytes[]) => Actor<Reply>;

/** All of one length, so that each GET is 32 bytes. */
const accountKey = (index: number): Bytes => `account:${`${index + 1}`.padStart(4, "0")}`;

/** An auditor adds up the accounts while a teller moves money between them. The total never changes. */
export class Bank {
  audit: Audit | undefined = undefined;
  /** Sums over the finished audits. */
  readonly finished = { audits: 0, time: 0, trips: 0, reads: 0, cutIns: 0, wrongTotals: 0 };
  readonly accounts: readonly Bytes[];
  readonly trueTotal: number;
  private readonly auditor: Line;
  private readonly teller: Line;

  constructor(
    private readonly redis: RedisProcess,
    accounts: number,
    readonly roundTrip: Nanos,
  ) {
    this.accounts = Array.from({ length: accounts }, (_, index) => accountKey(index));
    this.trueTotal = accounts * OPENING_BALANCE;
    redis.preload(accounts, accountKey, `${OPENING_BALANCE}`);
    this.auditor = new Line(redis, "auditor", roundTrip / 2, (request) => {
      this.underWay?.beginTrip(request.sentAt);
      this.underWay?.messages.push(request);
    });
    this.teller = new Line(redis, "other", NETWORK_DELAY, (request) => {
      this.underWay?.messages.push(request);
    });
    redis.server.listen((event) => {
      if (event.kind === "step") this.hear(event);
    });
  }

  private get underWay(): Audit | undefined {
    return this.audit?.endedAt === undefined ? this.audit : undefined;
  }

  /** `onEnd` hears of each audit's end, at which the server takes no step. */
  *keepAuditing(read: Reading, onEnd: () => void): Actor {
    const { scheduler } = this.redis.sim;
    yield* attempt(this.auditor.call(["CLIENT", "SETNAME", "auditor"]));
    yield sleep(scheduler, Math.max(0, FIRST_AUDIT - scheduler.now));
    for (;;) {
      const audit = (this.audit = new Audit(scheduler.now));
      const balances = yield* attempt(read(this.auditor, this.accounts));
      audit.endedAt = scheduler.now;
      if (Array.isArray(balances)) this.book(audit, balances);
      onEnd();
      yield sleep(scheduler, BETWEEN_AUDITS);
    }
  }

  /** Each transfer is a transaction, so the books balance whenever the server is between commands. */
  *keepTransferring(stopwatch: Stopwatch): Actor {
    const { scheduler, random: streams } = this.redis.sim;
    const random = streams.stream("teller");
    const [from, to] = [this.accounts[0], this.accounts[this.accounts.length - 1]];
    const transfer = [["MULTI"], ["DECR", from], ["INCR", to], ["EXEC"]];
    for (;;) {
      yield sleep(scheduler, random.fraction() * LONGEST_TELLER_PAUSE);
      const sentAt = scheduler.now;
      if (yield* attempt(this.teller.pipeline(transfer))) stopwatch.record(sentAt, scheduler.now);
    }
  }

  private book(audit: Audit, balances: readonly Reply[]): void {
    const { finished } = this;
    audit.total = balances.reduce<number>((sum, balance) => sum + Number(balance), 0);
    finished.audits++;
    finished.time += this.redis.sim.scheduler.now - audit.startedAt;
    finished.trips += audit.trips;
    finished.reads += audit.reads;
    finished.cutIns += audit.cuts.length;
    if (audit.total !== this.trueTotal) finished.wrongTotals++;
  }

  private hear({ step, start, end }: StepEvent): void {
    const audit = this.underWay;
    if (!audit || (step.name !== "read" && step.name !== "execute" && step.name !== "write"))
      return;
    const line = [this.auditor, this.teller].find(({ clientId }) => clientId === step.client);
    const party = line?.party ?? "other";
    const add = (kind: Turn["kind"], count: number, accounts = 0): void =>
      audit.addTurn({ party, kind, start, end, count, cutsIn: false }, accounts);

    if (step.name !== "execute") {
      add(step.name, step.bytes.length);
      if (step.name === "read") line?.noteRead(start);
      else if (line) audit.messages.push(line.message("reply", end, step.bytes.length));
    } else if (this.redis.server.clients.get(step.client)?.transaction) {
      add("queue", 1);
    } else if (step.unfinished) {
      add("execute", 0);
    } else {
      add("execute", 1, step.argv[0] === "GET" ? 1 : this.accounts.length);
    }
  }
}

/** The learner may stop the server, or put something else under an account's key. */
function* attempt<Result>(work: Actor<Result>): Actor<Result | undefined> {
  try {
    return yield* work;
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    return undefined;
  }
}
