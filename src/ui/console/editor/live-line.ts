import { type Appearance, type Line, span } from "../client/spans";
import type { ClientState } from "../client/state";
import { promptFor } from "../client/state";
import { hintFor } from "../reference/assist";
import type { CommandIndex } from "../reference/command-index";
import type { EditorState } from "./line-editor";
import type { Draft } from "./readline";

/** Everything around the text that is being typed, whoever draws it. */
export interface LiveLine {
  readonly prompt: string;
  readonly draft: Draft;
  readonly after: Line;
  /** The completions that Tab is cycling through, from the chosen one's page on. */
  readonly choices: Line;
}

const CHOICES_PER_PAGE = 6;
const LONGEST_HINT = 140;
const LONGEST_MATCH = 400;

export function liveLineOf(
  { draft, search, completion }: EditorState,
  client: ClientState,
  index: CommandIndex | undefined,
  t: Appearance["t"],
): LiveLine {
  if (search) {
    const failed = draft.text !== "" && search.match === "";
    const match = failed
      ? span("hint", t("input.searchFailed"))
      : span("text", search.match.slice(0, LONGEST_MATCH));
    return {
      prompt: `${t("input.search")}'`,
      draft,
      after: [span("prompt", "': "), match],
      choices: [],
    };
  }
  const { mode } = client.connection;
  const prompt = client.busy || mode === "monitoring" ? "" : promptFor(client);
  const untouched = draft.text === "" && client.revision === 0 && client.queued === 0;
  const hint = untouched ? t("input.placeholder") : index && hintFor(draft.text, index);
  const choices = completion ? pageOfChoices(completion.candidates, completion.chosen) : [];
  return { prompt, draft, after: [span("hint", shorten(hint ?? ""))], choices };
}

/** Cut after a whole word. HELP shows the rest. */
function shorten(hint: string): string {
  if (hint.length <= LONGEST_HINT) return hint;
  return `${hint.slice(0, LONGEST_HINT).replace(/[^ |]*$/, "")}…`;
}

function pageOfChoices(candidates: readonly string[], chosen: number): Line {
  const first = chosen - (chosen % CHOICES_PER_PAGE);
  return [
    span("hint", `${chosen + 1}/${candidates.length} `),
    ...candidates
      .slice(first, first + CHOICES_PER_PAGE)
      .map((word, at) => span(first + at === chosen ? "chosen" : "hint", ` ${word} `)),
  ];
}
