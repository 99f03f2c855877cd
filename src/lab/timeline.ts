import type { Curve } from "../actors/latency-recorder";
import type { Nanos } from "../common/time";
import type { Scenario } from "../scenarios/scenario";
import { Branch } from "./branch";
import { Film, STEPS_RECORDED, type Still } from "./film";
import type { Journal } from "./journal";
import { pictureOf } from "./picture";
import type { Transport, WorldFrame } from "./protocol";
import type { NodeRef, Place, Slices, Take } from "./take";
import { NO_VIEWS, type Watch } from "./views/registry";

/** Where in a run the learner is, how to get elsewhere in it, and what it looks like there. */
export class Timeline {
  branch: Branch;
  /** The sandbox's real history, set aside while `branch` is a scratch fork of it. */
  present: Branch | undefined = undefined;
  /** Shown in place of the worlds, until something needs them to be there. */
  still: Still | undefined = undefined;
  /** Where the run stops for its summary. */
  end: Nanos;
  readonly isSandbox: boolean;
  /** The name of the node in focus. */
  node: string | undefined = undefined;
  private side = 0;
  private views = NO_VIEWS;
  private film = new Film();

  constructor(
    scenario: Scenario,
    journal: Journal,
    private readonly ghosts: readonly Curve[],
  ) {
    this.branch = new Branch(scenario, journal);
    this.end = scenario.duration(journal.setup.knobs);
    this.isSandbox = this.end === Infinity;
  }

  get now(): Nanos {
    return (this.still ?? this.branch.shown).now;
  }

  get inPast(): boolean {
    return this.branch.past !== undefined || this.now < this.branch.head.now;
  }

  get standing(): Transport["branch"] {
    if (this.present) return "scratch";
    return this.inPast ? "past" : "now";
  }

  /** The side whose steps are followed. */
  get focus(): number {
    return this.side;
  }

  set focus(side: number) {
    this.side = side;
    this.film.steps.clear();
  }

  /** What was recorded shows another node, so the worlds must be fetched. */
  *focusOn(node: string | undefined): Slices {
    if (node === this.node) return;
    yield* this.develop();
    this.node = node;
    this.film = new Film();
  }

  /**
   * Says whether the still on show must now be developed. A panel repeats its request for the rest of an
   * unfinished view, and that does not hold up a drag: the drag ends in a seek.
   */
  watch(views: Watch): boolean {
    const changed = JSON.stringify(views.requests) !== JSON.stringify(this.views.requests);
    if (changed) this.film = new Film();
    this.views = views;
    return changed || (this.still !== undefined && "steps" in this.still.place);
  }

  switchTo(branch: Branch): void {
    this.branch = branch;
    this.still = undefined;
    this.film = new Film();
  }

  /** `pace` is the speed of play, or 0. */
  picture(pace: number): readonly WorldFrame[] {
    return this.still?.worlds ?? this.shoot(this.branch.shown, pace).worlds;
  }

  /** Takes the worlds to where the still was made. */
  *develop(): Slices {
    if (this.still) yield* this.goTo(this.still.place);
  }

  *scrub(time: Nanos): Slices {
    const still = time < this.branch.head.now ? this.film.near(time, this.span) : undefined;
    if (still) this.still = still;
    else yield* this.seek(time);
  }

  *seek(time: Nanos): Slices {
    const last = this.isSandbox ? this.branch.head.now : this.end;
    yield* this.goTo({ time: Math.max(0, Math.min(Math.round(time), last)) });
  }

  *stepForward(): Slices {
    const { side } = this;
    const shownStep = this.shownStep?.steps;
    const recorded = shownStep === undefined ? undefined : this.film.steps.get(shownStep + 1);
    if (recorded) return void (this.still = recorded);
    yield* this.develop();
    const { head, shown } = this.branch;
    const { answers } = head.worlds[side];
    // A reply reaching its console is worth a stop, though it is no step of the server's.
    const answered = (): boolean => head.worlds[side].answers > answers;
    const { node } = this.followed;
    const { steps } = shown.worlds[side].histories[node].redis;
    yield* this.goTo({ side, node, steps: steps + 1 }, answered);
  }

  /** Replays, and records the steps on the last stretch, so that going further back is instant. */
  *stepBack(): Slices {
    const { film, shownStep } = this;
    if (!shownStep) yield* this.develop();
    const followed = shownStep ?? this.followed;
    const wanted = shownStep ? shownStep.steps - 1 : this.branch.shown.previousStep(followed);
    if (wanted < 1) return yield* this.goTo({ time: 0 });
    if (film.steps.has(wanted)) return void (this.still = film.steps.get(wanted));
    const first = Math.max(1, wanted - STEPS_RECORDED + 1);
    const take = this.branch.takeFor({ ...followed, steps: first });
    const stills = new Map<number, Still>();
    for (let steps = first; steps <= wanted; steps++) {
      const slices = take.runTo({ ...followed, steps });
      while (!slices.next().done) yield take.now / this.now;
      stills.set(steps, { ...this.shoot(take, 0), place: { ...followed, steps } });
    }
    film.steps.clear();
    for (const [steps, still] of stills) film.steps.set(steps, still);
    this.arrive(take);
  }

  /** To the next mark, or on into the unknown until a moment turns up or the run ends. */
  *nextMoment(): Slices {
    const { now } = this;
    const known = this.branch.marks.find(({ time }) => time > now);
    if (known) return yield* this.goTo({ time: known.time });
    const { head } = this.branch;
    const count = (): number => head.worlds.reduce((sum, w) => sum + w.moments.found.length, 0);
    const before = count();
    yield* this.goTo({ time: this.end === Infinity ? head.now : this.end }, () => count() > before);
    // The other side may have a moment at the very same time.
    yield* this.goTo({ time: head.now });
  }

  private get span(): Nanos {
    return this.end === Infinity ? this.branch.head.now : this.end;
  }

  /** A node that is down takes no steps, so the buttons then follow one that does. */
  private get followed(): NodeRef {
    const { side } = this;
    const world = this.branch.shown.worlds[side];
    const inFocus = world.historyOf(this.node);
    const active = [inFocus, ...world.histories].find(
      ({ redis }) => redis.server.running && !redis.paused,
    );
    return { side, node: world.histories.indexOf(active ?? inFocus) };
  }

  private get shownStep(): Extract<Place, NodeRef> | undefined {
    const place = this.still?.place;
    return place && "steps" in place && place.side === this.side ? place : undefined;
  }

  /** A replay happens off stage, so that cancelling it leaves the learner where they were. */
  private *goTo(place: Place, stop?: () => boolean): Slices {
    const take = this.branch.takeFor(place);
    if (take === this.branch.head) this.arrive(take);
    for (const progress of take.runTo(place, this.end, stop)) {
      if (this.film.lacks(take.now, this.span)) this.shoot(take, 0);
      yield progress;
    }
    this.arrive(take);
  }

  private arrive(take: Take): void {
    this.branch.show(take);
    this.still = undefined;
  }

  private shoot(take: Take, pace: number): Still {
    const { now } = take;
    const { node, views } = this;
    const worlds = take.worlds.map((world): WorldFrame => ({
      ...pictureOf(world, { now, pace, node, views, ghost: this.ghosts.at(world.side) }),
      summary: now === this.end ? world.summary : undefined,
    }));
    const still = { place: { time: now }, now, worlds };
    if (this.film.lacks(now, this.span)) this.film.add(still, this.span);
    return still;
  }
}
