import { ChevronDown } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { toBytes } from "../../../common/bytes";
import type { Inspected } from "../../../lab/views/inspector";
import type { Offer } from "../../../lab/views/inspector/choice";
import { Button } from "../../kit/Button";
import { formatCount } from "../../kit/format";
import { closePopoverAround, Popover } from "../../kit/Popover";
import { usePlace } from "../../shell/routing/place-context";
import { useExcerpt } from "../../kit/use-excerpt";
import { SearchInput } from "../keys/SearchInput";
import { useKeyWords } from "../keys/words";
import { toAddress } from "./address";
import type { Ask } from "./Inspector";
import styles from "./KeyPicker.module.css";

interface KeyListProps {
  readonly offer: Offer | undefined;
  readonly ask: Ask;
}

export function KeyPicker({
  inspected,
  ...list
}: KeyListProps & { readonly inspected: Inspected }): ReactNode {
  const { t } = useTranslation("inspector");
  const show = useExcerpt();
  const trigger = (
    <Button small className={styles.trigger} title={t("picker.label")}>
      {inspected.db > 0 && <small>db {inspected.db}</small>}
      <span>{show(inspected.name)}</span>
      <ChevronDown size={14} />
    </Button>
  );
  return (
    <Popover trigger={trigger} label={t("picker.label")}>
      <KeyList {...list} />
    </Popover>
  );
}

/** The keys are searched only while this is mounted. */
function KeyList({ offer, ask }: KeyListProps): ReactNode {
  const { t } = useTranslation("inspector");
  const { t: keys, show } = useKeyWords();
  const { go } = usePlace();
  const [text, setText] = useState("");
  const [db, setDb] = useState<number>();
  useEffect(() => {
    ask({ search: { text: toBytes(text.trim()), db } });
    return (): void => ask({ search: undefined });
  }, [ask, text, db]);
  return (
    <>
      <div className={styles.search}>
        <SearchInput text={text} onText={setText} />
        {offer && offer.databases.length > 1 && (
          <select
            aria-label={keys("database")}
            value={offer.db}
            onChange={({ target }) => setDb(Number(target.value))}
          >
            {offer.databases.map((id) => (
              <option key={id} value={id}>
                db {id}
              </option>
            ))}
          </select>
        )}
      </div>
      <ul className={styles.list}>
        {offer?.keys.map(({ name, encoding }) => (
          <li key={`${name.head} ${name.hash}`}>
            <button
              onClick={({ currentTarget }) => {
                closePopoverAround(currentTarget);
                go({ key: toAddress(name, offer.db) });
              }}
            >
              <code>{show(name)}</code> <span>{encoding}</span>
            </button>
          </li>
        ))}
      </ul>
      {offer && (
        <small>
          {t(offer.unsettled ? "picker.searching" : "picker.found", {
            shown: offer.keys.length,
            all: formatCount(offer.matches),
          })}
        </small>
      )}
    </>
  );
}
