import { Footprints, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { TrafficView } from "../../../lab/views/traffic";
import { Button } from "../../kit/Button";
import { closePopoverAround, Popover } from "../../kit/Popover";
import { NumberField } from "../../shell/stage/NumberField";
import styles from "./TrafficPanel.module.css";
import type { Following } from "./use-following";

const EXAMPLES = ["hit", "miss", "failure"] as const;
const NUMBERS = { min: 1, max: 999_999_999 };

interface ActionsProps {
  readonly views: readonly TrafficView[];
  readonly following: Following;
}

function FollowMenu({ views, following: { number, follow } }: ActionsProps): ReactNode {
  const { t } = useTranslation("traffic");
  const trigger = (
    <Button small>
      <Footprints size="1.2em" />
      {t("follow.open")}
    </Button>
  );
  return (
    <Popover trigger={trigger} label={t("follow.open")} side="top">
      <div className={styles.examples}>
        {EXAMPLES.map((sort) => {
          const example = views.map(({ examples }) => examples[sort]).find(Boolean);
          return (
            <Button
              key={sort}
              small
              disabled={example === undefined}
              onClick={({ currentTarget }) => {
                closePopoverAround(currentTarget);
                follow(example);
              }}
            >
              {t(`follow.${sort}`)}
            </Button>
          );
        })}
      </div>
      <div className={styles.examples}>
        {t("follow.number")}
        <NumberField
          label={t("follow.number")}
          range={NUMBERS}
          value={number ?? 1}
          onCommit={follow}
        />
      </div>
      <small>{t("follow.about")}</small>
    </Popover>
  );
}

export function Actions({ views, following }: ActionsProps): ReactNode {
  const { t } = useTranslation("traffic");
  return (
    <>
      <FollowMenu views={views} following={following} />
      {following.number !== undefined && (
        <Button
          small
          aria-label={t("follow.stop")}
          title={t("follow.stop")}
          onClick={() => following.follow(undefined)}
        >
          <X size="1.2em" />
        </Button>
      )}
    </>
  );
}
