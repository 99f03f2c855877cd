import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { type Language, preferredLanguage } from "../i18n";

const STORAGE_KEY = "redis-lab:language";

/** Each in its own language, for the reader who cannot read the present one. */
const LANGUAGES = {
  en: { tag: "en", name: "English" },
  zh: { tag: "zh-Hans", name: "中文" },
} as const;

/** The language that was chosen, or else the browser's. */
export function openingLanguage(): Language {
  try {
    return preferredLanguage([localStorage.getItem(STORAGE_KEY) ?? "", ...navigator.languages]);
  } catch {
    // With site data blocked, even reading the storage throws.
    return preferredLanguage(navigator.languages);
  }
}

function remember(language: Language): void {
  try {
    localStorage.setItem(STORAGE_KEY, language);
  } catch {
    // The choice then lasts as long as the page.
  }
}

export interface LanguageSwitch {
  readonly tag: string;
  readonly name: string;
  readonly choose: () => void;
}

/** Marks the document with its language, and offers the other one. */
export function useLanguageSwitch(): LanguageSwitch {
  const { i18n } = useTranslation();
  const current = preferredLanguage([i18n.language]);
  const other = current === "en" ? "zh" : "en";
  useEffect(() => {
    document.documentElement.lang = LANGUAGES[current].tag;
  }, [current]);
  return {
    ...LANGUAGES[other],
    choose: () => {
      remember(other);
      void i18n.changeLanguage(other);
    },
  };
}
