import { type BackendModule, createInstance, type i18n } from "i18next";
import { en } from "./locales/en";
import type { opening } from "./locales/en/opening";

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "shell";
    resources: typeof en & { opening: typeof opening };
  }
}

export type Language = "en" | "zh";

/** The first of these language tags that the lab speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => code === "en" || code === "zh") ?? "en";
}

// English is bundled, so Chinese is all that i18next ever asks for.
const chineseLoader: BackendModule = {
  type: "backend",
  init: () => {},
  read: (_language, namespace, done) => {
    import("./locales/zh").then(
      ({ zh }) => done(null, zh[namespace as keyof typeof zh]),
      (error: unknown) => done(String(error), false),
    );
  },
};

/** One instance for each lab, since several may share a page. */
export async function createI18n(language: Language): Promise<i18n> {
  const instance = createInstance().use(chineseLoader);
  await instance.init({
    lng: language,
    fallbackLng: "en",
    resources: { en },
    partialBundledLanguages: true,
    ns: Object.keys(en),
    defaultNS: "shell",
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  return instance;
}
