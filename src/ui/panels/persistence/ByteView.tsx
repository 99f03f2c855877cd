import { ArrowLeft, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import { Fragment, memo, type ReactNode, useLayoutEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { BytesQuery, BytesView, Piece } from "../../../lab/views/file-bytes";
import { Button } from "../../kit/Button";
import { formatCount } from "../../kit/format";
import styles from "./ByteView.module.css";
import { PieceOfFile } from "./PieceOfFile";

interface ByteViewProps {
  readonly query: BytesQuery;
  readonly page: BytesView | undefined;
  readonly exists: boolean;
  /** The variant whose file it is, when there are two. */
  readonly owner: string | undefined;
  readonly onAsk: (query: BytesQuery | undefined) => void;
}

/** One file, a page at a time: its bytes, each stretch with its meaning under it. */
export function ByteView({ query, page, exists, owner, onAsk }: ByteViewProps): ReactNode {
  const { t } = useTranslation("persistence");
  return (
    <figure className={styles.view} aria-label={query.path}>
      <div className={styles.head}>
        <Button small autoFocus onClick={() => onAsk(undefined)}>
          <ArrowLeft size="1.2em" />
          {t("bytes.back")}
        </Button>
        <code>{query.path}</code>
        {owner && <span>{owner}</span>}
        {page && <Pager page={page} onGo={(offset) => onAsk({ ...query, offset })} />}
      </div>
      {page && <Page page={page} following={query.offset === "end"} />}
      {!page && !exists && <p>{t("bytes.gone")}</p>}
    </figure>
  );
}

interface PagerProps {
  readonly page: BytesView;
  readonly onGo: (offset: BytesQuery["offset"]) => void;
}

function Pager({ page: { from, pageSize, size }, onGo }: PagerProps): ReactNode {
  const { t } = useTranslation("persistence");
  const to = Math.min(size, from + pageSize);
  const turns = [
    ["first", ChevronFirst, 0, from === 0],
    ["previous", ChevronLeft, Math.max(0, from - pageSize), from === 0],
    ["next", ChevronRight, to, to === size],
    ["last", ChevronLast, "end", to === size],
  ] as const;
  return (
    <div className={styles.pager}>
      <span>
        {t("bytes.range", { from: formatCount(from), to: formatCount(to), n: formatCount(size) })}
      </span>
      {size > pageSize && (
        <input
          type="range"
          aria-label={t("bytes.position")}
          max={Math.ceil(size / pageSize) - 1}
          value={Math.ceil(from / pageSize)}
          onChange={({ target }) => onGo(target.valueAsNumber * pageSize)}
        />
      )}
      {turns.map(([name, Icon, offset, disabled]) => (
        <Button
          key={name}
          small
          aria-label={t(`bytes.${name}`)}
          disabled={disabled}
          onClick={() => onGo(offset)}
        >
          <Icon size="1.2em" />
        </Button>
      ))}
    </div>
  );
}

/** A key's record is its deadline and access data, if any, and then its type. */
const RECORD_OPENERS: readonly Piece["kind"][] = [
  "function",
  "deadline",
  "idle",
  "frequency",
  "type",
  "end",
];

function startsRecord({ kind }: Piece, before: Piece | undefined): boolean {
  if (before?.kind === "library-code") return true;
  return !!before && RECORD_OPENERS.includes(kind) && !RECORD_OPENERS.includes(before.kind);
}

interface PageProps {
  readonly page: BytesView;
  readonly following: boolean;
}

const Page = memo(function Page({ page, following }: PageProps): ReactNode {
  const { t } = useTranslation("persistence");
  const { pieces, syncedSize, size, format, from } = page;
  const scroller = useRef<HTMLDivElement>(null);
  const endShown = following && size;
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, endShown ? scroller.current.scrollHeight : 0);
  }, [from, endShown]);
  const firstUnsynced = pieces.find(({ end }) => end > syncedSize);
  return (
    <div className={styles.frame}>
      <div ref={scroller} tabIndex={0} role="group" aria-label={t("bytes.label")}>
        {size === 0 && t("bytes.empty")}
        {pieces.map((piece, index) => (
          <Fragment key={index}>
            {piece === firstUnsynced && (
              <p className={styles.boundary}>
                {t("bytes.unsynced", { n: formatCount(syncedSize) })}
              </p>
            )}
            {startsRecord(piece, pieces[index - 1]) && <span className={styles.newLine} />}
            <PieceOfFile piece={piece} format={format} unsynced={piece.end > syncedSize} />
          </Fragment>
        ))}
      </div>
    </div>
  );
});
