import { Power, Skull } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../kit/Button";
import { Foot } from "../../kit/Foot";
import { useSession } from "../../session/context";

interface RedisFootProps {
  readonly caption: string;
  readonly views: readonly { readonly redis: { readonly running: boolean } }[];
  readonly children?: ReactNode;
}

/** The caption, a panel's own buttons, and one that kills Redis or starts it again. */
export function RedisFoot({ caption, views, children }: RedisFootProps): ReactNode {
  const { t } = useTranslation("traffic");
  const session = useSession();
  const stopped = views.flatMap(({ redis }, side) => (redis.running ? [] : [side]));
  const start = (): void => {
    for (const side of stopped) session.act({ type: "startServer", side });
  };
  return (
    <Foot caption={caption}>
      {children}
      {stopped.length > 0 ? (
        <Button small tone="primary" onClick={start}>
          <Power size="1.2em" />
          {t("start")}
        </Button>
      ) : (
        <Button small onClick={() => session.act({ type: "killServer", side: 0 })}>
          <Skull size="1.2em" />
          {t("kill")}
        </Button>
      )}
    </Foot>
  );
}
