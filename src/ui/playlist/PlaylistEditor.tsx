import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { ActionLink } from "../course/ActionLink";
import page from "../shell/pages/Page.module.css";
import type { Navigate } from "../shell/routing/use-route";
import { Trail } from "../shell/Trail";
import { ItemAdder } from "./ItemAdder";
import { ItemEditor } from "./ItemEditor";
import { LECTURE_ID } from "./lecture";
import {
  type Item,
  MOST_ITEMS,
  type Playlist,
  PLAYLIST_HREF,
  playlistHref,
  startOf,
} from "./playlist";
import styles from "./Playlist.module.css";
import type { Shown } from "./shown";
import { useItemTitle } from "./use-item-title";

interface PlaylistEditorProps extends Shown {
  readonly navigate: Navigate;
}

/** Each change goes into the address, so a reload keeps it and the browser's Back undoes it. */
export function PlaylistEditor(props: PlaylistEditorProps): ReactNode {
  const { playlist, href, catalogue, navigate } = props;
  const { t } = useTranslation("playlist");
  const titleOf = useItemTitle(catalogue);
  const [full, setFull] = useState(false);
  const { items } = playlist;

  const save = (change: Partial<Playlist>): boolean => {
    const changed = { ...playlist, ...change };
    if (JSON.stringify(changed) === JSON.stringify(playlist)) return true;
    const link = playlistHref(changed);
    setFull(link === undefined);
    if (link) navigate(`${link}?edit`);
    return link !== undefined;
  };
  const splice = (index: number, count: number, ...others: Item[]): boolean =>
    save({ items: items.toSpliced(index, count, ...others) });
  const swapWithNext = (index: number): (() => void) | undefined =>
    index >= 0 && index < items.length - 1
      ? (): void => void splice(index, 2, items[index + 1], items[index])
      : undefined;

  return (
    <div className={page.page}>
      <Trail title={t("editor.title")} />
      <h2>{t("editor.title")}</h2>
      <p className={page.lead}>{t("editor.lead")}</p>
      <div className={`${styles.columns} ${styles.editor}`}>
        <div>
          <input
            key={playlist.title}
            className={styles.name}
            aria-label={t("editor.name")}
            placeholder={t("editor.name")}
            defaultValue={playlist.title}
            onBlur={({ target }) => save({ title: target.value })}
          />
          <ol className={styles.items}>
            {items.map((item, index) => (
              <ItemEditor
                key={index}
                item={item}
                title={titleOf(item)}
                onChange={(changed) => splice(index, 1, changed)}
                onUp={swapWithNext(index - 1)}
                onDown={swapWithNext(index)}
                onRemove={() => splice(index, 1)}
              />
            ))}
          </ol>
          {items.length === 0 && (
            <p className={styles.empty}>
              {t("editor.empty")}
              <a className={styles.way} href={`${PLAYLIST_HREF}/${LECTURE_ID}?edit`}>
                {t("editor.fromLecture", { title: t("lecture.title") })}
              </a>
            </p>
          )}
          <ItemAdder catalogue={catalogue} onAdd={(item) => splice(items.length, 0, item)} />
          {full && (
            <p role="alert" className={styles.fault}>
              {t("editor.full", { most: MOST_ITEMS })}
            </p>
          )}
        </div>
        {items.length > 0 && (
          <div className={styles.aside}>
            <ActionLink href={href}>{t("editor.finish")}</ActionLink>
            {t("size", { count: items.length, minutes: startOf(playlist, items.length) })}
          </div>
        )}
      </div>
    </div>
  );
}
