import { groups } from "d3-array";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { LessonEntry } from "../../lessons/lesson";
import { Button } from "../kit/Button";
import type { CodeFault } from "../share/codec";
import { readMomentLink } from "../share/links";
import type { Item } from "./playlist";
import styles from "./Playlist.module.css";

const MINUTES_FOR_A_MOMENT = 3;

interface ItemAdderProps {
  readonly catalogue: readonly LessonEntry[];
  /** Says whether there was room for it. */
  readonly onAdd: (item: Item) => boolean;
}

/** Picks a lesson, or takes the link of a moment. */
export function ItemAdder({ catalogue, onAdd }: ItemAdderProps): ReactNode {
  const { t } = useTranslation(["playlist", "course", "share"]);
  const [picked, setPicked] = useState(0);
  const [link, setLink] = useState("");
  const [fault, setFault] = useState<CodeFault>();
  const addLesson = (): void => {
    const { id, minutes } = catalogue[picked];
    onAdd({ lesson: id, minutes, notes: "" });
  };
  const addMoment = (): void => {
    const { value: moment, fault } = readMomentLink(link);
    setFault(fault);
    if (moment && onAdd({ moment, title: "", minutes: MINUTES_FOR_A_MOMENT, notes: "" })) {
      setLink("");
    }
  };
  return (
    <>
      <div className={styles.adder}>
        <select
          aria-label={t("editor.lesson")}
          value={picked}
          onChange={({ target }) => setPicked(target.selectedIndex)}
        >
          {groups(catalogue, ({ chapter = "basics" }) => chapter).map(([chapter, lessons]) => (
            <optgroup key={chapter} label={t(`course:chapters.${chapter}`)}>
              {lessons.map((lesson) => (
                <option key={lesson.id} value={catalogue.indexOf(lesson)}>
                  {lesson.title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <Button onClick={addLesson}>{t("editor.addLesson")}</Button>
      </div>
      <form
        className={styles.adder}
        onSubmit={(event) => {
          event.preventDefault();
          addMoment();
        }}
      >
        <input
          aria-label={t("editor.link")}
          placeholder={t("editor.link")}
          value={link}
          onChange={({ target }) => setLink(target.value)}
        />
        <Button type="submit">{t("editor.addMoment")}</Button>
      </form>
      {fault && (
        <p role="alert" className={styles.fault}>
          {t(`share:faults.link.${fault}`)}
        </p>
      )}
      <p className={styles.help}>{t("editor.whereFrom")}</p>
    </>
  );
}
