import { Skull } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CodeMark } from "../../code/listed";
import { useCodeMarks } from "../../code/marks";
import { Button } from "../../kit/Button";
import { Foot } from "../../kit/Foot";
import { SidesOf } from "../../kit/Sides";
import { useViews } from "../../kit/use-views";
import { useSession, useWatch } from "../../session/context";
import { narrate } from "./caption";
import { Lanes } from "./Lanes";

export default function MessagesPanel(): ReactNode {
  const { t } = useTranslation("messages");
  const session = useSession();
  const [chosen, setChosen] = useState<number>();
  useWatch("messages");
  const views = useViews("messages");
  const consumers = views.flatMap((view) => view.consumers);
  useCodeMarks(
    consumers.flatMap(({ name: label, statement: at }): CodeMark[] =>
      at ? [{ file: at.file, line: at.line, kind: "current", label }] : [],
    ),
  );
  if (views.length === 0) return null;

  const choose = (order: number): void => setChosen(order === chosen ? undefined : order);
  const [victim] = consumers;
  return (
    <>
      <SidesOf views={views}>
        {(view) => <Lanes view={view} chosen={chosen} onChoose={choose} />}
      </SidesOf>
      <Foot caption={narrate(views, t, chosen)}>
        <Button
          small
          disabled={!victim.alive}
          onClick={() => session.act({ type: "cue", cue: "crash" })}
        >
          <Skull size="1.2em" />
          {t("kill", { name: victim.name })}
        </Button>
      </Foot>
    </>
  );
}
