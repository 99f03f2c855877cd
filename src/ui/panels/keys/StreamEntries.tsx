import { Fragment, type ReactNode } from "react";
import type { GroupView } from "../../../lab/views/key-stream";
import type { ValueWindow } from "../../../lab/views/key-value";
import { formatCount } from "../../kit/format";
import styles from "./StreamEntries.module.css";
import drawing from "./ValueDrawing.module.css";
import { useKeyWords } from "./words";

/** A group's cursor: a line under the last entry that it has delivered. */
function Cursor({ group }: { readonly group: GroupView }): ReactNode {
  const { t, show } = useKeyWords();
  return (
    <p className={styles.cursor} data-elsewhere={group.passed === undefined || undefined}>
      <b>
        {t("stream.group")} <code>{show(group.name)}</code>
      </b>
      <span>{t("stream.delivered", { id: group.lastDelivered })}</span>
      <span>{t("stream.pending", { n: formatCount(group.pending) })}</span>
    </p>
  );
}

/** Entries in id order, with each group's cursor where it stands among them. */
export function StreamEntries({ value }: { readonly value: ValueWindow }): ReactNode {
  const { t, show } = useKeyWords();
  if (!value.stream) return null;
  const { entries, groups, hiddenGroups } = value.stream;
  const cursorsAfter = (passed: number | undefined): ReactNode =>
    groups.map((group, at) => group.passed === passed && <Cursor key={at} group={group} />);
  return (
    <div className={styles.log}>
      {cursorsAfter(undefined)}
      {entries.length > 0 && (
        <>
          <small>{t("stream.id")}</small>
          <small>{t("stream.fields")}</small>
        </>
      )}
      {cursorsAfter(0)}
      {entries.map(({ id, fields, hiddenFields, holders }, at) => (
        <Fragment key={id}>
          <code
            className={`${drawing.cell} ${styles.id}`}
            data-changed={value.elements[at].changed || undefined}
          >
            {id}
          </code>
          <div className={styles.entry}>
            {fields.map(([field, content], index) => (
              <code key={index} className={styles.pair}>
                <span>{show(field)}</span>
                <span>{show(content)}</span>
              </code>
            ))}
            {hiddenFields > 0 && (
              <small>{t("stream.moreFields", { n: formatCount(hiddenFields) })}</small>
            )}
            {holders.map(({ group, consumer }, index) => (
              <small key={index} className={styles.holder}>
                {t("stream.heldBy")} <code>{`${show(group)}/${show(consumer)}`}</code>
              </small>
            ))}
          </div>
          {cursorsAfter(at + 1)}
        </Fragment>
      ))}
      {entries.length === 0 && <p>{t("stream.empty")}</p>}
      {hiddenGroups > 0 && <p>{t("stream.moreGroups", { n: formatCount(hiddenGroups) })}</p>}
    </div>
  );
}
