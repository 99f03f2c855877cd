import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../kit/Button";
import { Segments } from "../../kit/Segments";
import page from "../../shell/pages/Page.module.css";
import type { PageProps } from "../../shell/pages/registry";
import { Trail } from "../../shell/Trail";
import { searchHref } from "../links";
import { type Find, type Kind, KINDS } from "./corpus";
import { excerptOf, type Query, queryOf, splitAtMatches } from "./match";
import styles from "./Search.module.css";
import { SearchField } from "./SearchField";
import { useFinds } from "./use-finds";

const FINDS_AT_A_TIME = 30;

function Found({ find, query }: { readonly find: Find; readonly query: Query }): ReactNode {
  const { t } = useTranslation("search");
  const { kind, href, language, title, text, within } = find;
  const marked = (words: string): ReactNode =>
    splitAtMatches(words, query).map((piece, at) =>
      at % 2 ? <mark key={at}>{piece}</mark> : piece,
    );
  return (
    <li>
      <p className={styles.place}>
        <b data-kind={kind}>{t(`kinds.${kind}`)}</b> {within && t("within", within)}
      </p>
      <a href={href} lang={language}>
        {marked(title)}
      </a>
      <p lang={language}>{marked(excerptOf(text, query))}</p>
    </li>
  );
}

/** `#/search?q=`: lessons, interview questions, scenarios and the glossary, in both languages. */
export default function SearchPage({ query: address, navigate }: PageProps): ReactNode {
  const { t } = useTranslation(["search", "course"]);
  const typed = new URLSearchParams(address).get("q") ?? "";
  const settled = useDeferredValue(typed);
  const query = useMemo(() => queryOf(settled), [settled]);
  const { finds, loading, failure } = useFinds(query);
  const [only, setOnly] = useState<Kind | "all">("all");
  const [most, setMost] = useState(FINDS_AT_A_TIME);
  const ofKind = (kind: typeof only): readonly Find[] =>
    finds.filter((find) => kind === "all" || find.kind === kind);
  const shown = ofKind(only);
  const state = !settled.trim() ? "hint" : loading ? "loading" : finds.length ? "found" : "nothing";
  return (
    <div className={page.page}>
      <Trail above={t("course:map.title")} title={t("title")} />
      <h2 className={styles.title}>{t("title")}</h2>
      <SearchField
        placeholder={t("course:map.search")}
        autoFocus
        value={typed}
        onChange={({ target }) => {
          setMost(FINDS_AT_A_TIME);
          navigate(searchHref(target.value), { replace: true });
        }}
      />
      {failure && <p role="alert">{t("course:unloaded", { failure })}</p>}
      <div className={styles.bar}>
        {finds.length > 0 && (
          <Segments
            label={t("only")}
            choices={["all", ...KINDS]}
            chosen={only}
            nameOf={(kind) => `${t(`kinds.${kind}`)} ${ofKind(kind).length}`}
            onChoose={setOnly}
          />
        )}
        <p role="status">{t(state, { count: finds.length })}</p>
      </div>
      {(state === "hint" || state === "nothing") && (
        <p className={styles.examples}>
          {t("examples", { returnObjects: true }).map((example) => (
            <a key={example} href={searchHref(example)}>
              {example}
            </a>
          ))}
        </p>
      )}
      <ol className={styles.finds} aria-label={t("results")}>
        {shown.slice(0, most).map((find) => (
          <Found key={find.key} find={find} query={query} />
        ))}
      </ol>
      {shown.length > most && (
        <Button onClick={() => setMost(most + FINDS_AT_A_TIME)}>{t("more")}</Button>
      )}
    </div>
  );
}
