// Computes a recorded run again, which another release of the lab may have made.
import { toArray } from "../common/bytes";
import { messageOf } from "../common/message-of";
import type { Files } from "../engine/persistence/file-system";
import { Branch } from "./branch";
import type { Position } from "./journal";
import type { Player } from "./player";
import type { Recording } from "./recording";
import { prepareToLoad } from "./sandbox/data-files";
import { loadLuaFor } from "./scripting";
import { completeSetup } from "./setup";
import type { Slices, Take } from "./take";

async function prepare({ inputs }: Recording, files: Files | undefined): Promise<void> {
  await loadLuaFor(inputs);
  await prepareToLoad(files?.values() ?? []);
}

/**
 * The time decides, and the count of events only settles the order within one instant. So an input
 * keeps its time in a release whose engine takes more events, or fewer, to get there.
 */
function* reach(take: Take, side: number, { time, events }: Position): Slices {
  yield* take.runUntil(time, ({ nextAt }) => nextAt >= time);
  const world = take.worlds[side];
  while (world.nextAt <= time && world.scheduler.events < events) world.runNext();
  take.setTime(time);
}

function* rebuild(player: Player, recording: Recording): Slices {
  const { scenario, timeline, jobs } = player;
  const { epochMs, inputs, time } = recording;
  const setup = completeSetup(scenario, recording.setup);
  const files =
    recording.files && new Map(recording.files.map(([path, bytes]) => [path, toArray(bytes)]));
  const failures: unknown[] = [];
  jobs.holdUntil(prepare(recording, files).catch((error: unknown) => void failures.push(error)));
  yield;
  if (failures.length > 0) throw failures[0];

  // A scenario can take seconds to set up, so the run that is open is used where it will do.
  const journal = { setup, epochMs, files, inputs: [] };
  if (files ?? JSON.stringify(journal) !== JSON.stringify(timeline.branch.journal)) {
    timeline.switchTo(new Branch(scenario, journal));
  }
  if (time > timeline.end) timeline.end = Infinity;
  const { branch } = timeline;
  for (const { side, input, ...position } of inputs) {
    yield* reach(branch.head, side, position);
    if (input.type === "knob") {
      completeSetup(scenario, { ...setup, knobs: { [input.name]: input.value } });
    }
    branch.add(side, input);
    yield;
  }
  for (const [side, { events }] of recording.sides.entries()) {
    yield* reach(branch.head, side, { time, events });
  }
}

/** Takes a run that has just been opened to the recording's last instant, and leaves it paused. */
export function* replay(player: Player, recording: Recording, node: string | undefined): Slices {
  const { timeline, motion, switchboard } = player;
  try {
    const slices = rebuild(player, recording);
    while (!slices.next().done) yield timeline.now / (recording.time || 1);
  } catch (error) {
    player.replayed = { failure: messageOf(error) };
    return;
  }
  const { worlds } = timeline.branch.head;
  player.replayed = { digests: worlds.map(({ production }) => production.sim.digest()) };
  motion.playing = false;
  motion.stepThrough = recording.stepThrough;
  player.act({ type: "speed", speed: recording.speed ?? Infinity });
  timeline.focus = recording.focus;
  yield* timeline.focusOn(node);
  // The reader's consoles take over the connections, and must hear if one is blocked or in a MULTI.
  for (const { consoles, side } of worlds) {
    for (const console of consoles.keys()) switchboard.feed({ console, side });
  }
}
