// Puts on the stage what proves an interview question's answer.
import type { Move, Target } from "../../../lab/staging";
import type { Change, Stage, Step } from "../../../lessons/lesson";
import type { Session } from "../../session/session";
import { send } from "./consoles";
import type { Staging } from "./use-stage";

/** Jumps to wherever it would have played. */
function atOnce<Some extends Change>(change: Some, ...more: Move[]): Some {
  const moves = change.moves.map((move) =>
    move.type === "play" ? { ...move, type: "until" } : move,
  );
  return { ...change, moves: [...moves, ...more] };
}

/** Questions with nothing set up for them open on the first of their proofs that has a picture. */
export function openingStage({ stage, blocks }: Step, steps: readonly Step[]): Stage {
  const onlyAsks = blocks.every(({ kind }) => kind === "interview" || kind === "prose");
  if (stage.moves.length > 0 || !onlyAsks) return stage;
  const proving = blocks
    .flatMap((block) => (block.kind === "interview" ? block.questions : []))
    .map(({ proof }) => steps[proof.step - 1].stage)
    .find(({ moves }) => moves.length > 0);
  return proving ? { ...atOnce(proving), look: { ...proving.look, highlight: undefined } } : stage;
}

/** Without a moment to go to, the proof is the step's own experiment: its predictions and commands. */
export async function showProof(
  session: Session,
  staging: Staging,
  { stage, blocks }: Step,
  target: Target | undefined,
  onSent: () => void,
): Promise<void> {
  const end = blocks.findLastIndex(({ kind }) => kind === "prediction" || kind === "transcript");
  if (target) {
    staging.set(atOnce(stage, { type: "until", target }));
    return;
  }
  staging.set(end < 0 ? stage : atOnce(stage));

  const signal = staging.signal();
  for (const block of blocks.slice(0, end + 1)) {
    if (signal.aborted) return;
    if ("change" in block) staging.change(atOnce(block.change));
    if (block.kind !== "transcript") continue;
    for (const exchange of block.exchanges)
      await send(session, block.side, exchange, signal, onSent);
  }
}
