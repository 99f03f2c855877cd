import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";

const MAX_SEARCH_LENGTH = 256;

interface SearchInputProps {
  readonly text: string;
  readonly onText: (text: string) => void;
}

/** Where a part of a key's name, or a pattern, is typed. */
export function SearchInput({ text, onText }: SearchInputProps): ReactNode {
  const { t } = useTranslation("keys");
  return (
    <input
      type="search"
      aria-label={t("search.label")}
      placeholder={t("search.placeholder")}
      maxLength={MAX_SEARCH_LENGTH}
      spellCheck={false}
      autoCapitalize="off"
      value={text}
      onChange={({ target }) => onText(target.value)}
    />
  );
}
