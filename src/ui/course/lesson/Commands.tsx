import { Check, Eye, Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Transcript } from "../../../lessons/lesson";
import { linesOf } from "../../console/client/spans";
import { useAppearance, useClientState } from "../../console/hooks";
import { Spans } from "../../console/Spans";
import { useScenarioText } from "../../kit/scenario-text";
import { useLab, useSession } from "../../session/context";
import guide from "../../shell/guide/Guide.module.css";
import styles from "./Blocks.module.css";
import { send, type Sent } from "./consoles";
import { usePlayer } from "./player-context";

const MOST_LINES = 12;

/** For a phone, where the console is another tab. */
function Reply({ client, after }: Sent): ReactNode {
  const appearance = useAppearance();
  useClientState(client);
  const since = client.transcript.entries.filter(({ id }) => id > after);
  const next = since.findIndex(({ kind }, index) => kind === "input" && index > 0);
  const lines = since
    .slice(0, next < 0 ? undefined : next)
    .filter(({ kind }) => kind !== "input")
    .flatMap((entry) => linesOf(entry, appearance));
  return (
    <output className={styles.reply}>
      {lines.slice(0, MOST_LINES).map((line, index) => (
        <div key={index}>
          <Spans line={line} />
        </div>
      ))}
      {lines.length > MOST_LINES && "…"}
    </output>
  );
}

/** Commands that run on a click, each in the console that the lesson names. */
export function Commands({ transcript }: { readonly transcript: Transcript }): ReactNode {
  const { side, exchanges } = transcript;
  const { t } = useTranslation(["course", "shell"]);
  const session = useSession();
  const player = usePlayer();
  const text = useScenarioText();
  const variants = useLab(({ setup }) => setup?.variants) ?? [];
  const [sent, setSent] = useState<Partial<Record<number, Sent>>>({});

  const run = async (indices: Iterable<number>): Promise<void> => {
    const signal = player.signal();
    for (const index of indices) {
      await send(session, side, exchanges[index], signal, (output) => {
        setSent((earlier) => ({ ...earlier, [index]: output }));
        player.showPanel();
      });
    }
  };

  const twoConsoles = exchanges.some((each) => each.console > 1);
  return (
    <div className={styles.commands}>
      {variants.length > 1 && (
        <small>
          {t("lesson.sentTo", { side: text.variant(variants.at(side) ?? variants[0]).title })}
        </small>
      )}
      {exchanges.map(({ command, console: number }, index) => {
        const output = sent[index];
        const Icon = output ? Check : command ? Play : Eye;
        return (
          <div key={index} data-grows>
            <button
              className={guide.command}
              title={t("shell:guide.run")}
              data-beat={!output}
              onClick={() => void run([index])}
            >
              <Icon size="0.85em" strokeWidth={3} fill={Icon === Play ? "currentColor" : "none"} />
              {command ? <code>{command}</code> : t("lesson.arrived")}
              {twoConsoles && <small>{t("lesson.client", { number })}</small>}
            </button>
            {output && <Reply {...output} />}
          </div>
        );
      })}
      {exchanges.length > 2 && (
        <button className={styles.link} data-unpresented onClick={() => void run(exchanges.keys())}>
          {t("lesson.runAll", { total: exchanges.length })}
        </button>
      )}
    </div>
  );
}
