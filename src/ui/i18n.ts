import { type BackendModule, createInstance, type i18n, type ResourceKey } from "i18next";
import { en } from "./locales/en";

declare module "i18next" {
  /** A catalogue that loads lazily adds itself here, from its English file. */
  interface Catalogues extends Bundled {
    scenarios: Record<string, object>;
  }
  interface CustomTypeOptions {
    defaultNS: "shell";
    resources: Catalogues;
    interpolationFormatTypeMap: { noun: string | number };
  }
}

type Bundled = typeof en;
export type Language = "en" | "zh";

/** The first of these language tags that the lab speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code) => code === "en" || code === "zh") ?? "en";
}

const catalogues = import.meta.glob<Record<string, ResourceKey>>([
  "./locales/*/*.ts",
  "!./locales/en/{index,console,files,keys,sandbox,shell,storage}.ts",
]);

const loader: BackendModule = {
  type: "backend",
  init: () => {},
  read: (language, namespace, done) => {
    catalogues[`./locales/${language}/${namespace}.ts`]().then(
      (file) => done(null, file[namespace]),
      (error: unknown) => done(String(error), false),
    );
  },
};

/**
 * `{{n, noun(singular: query; plural: queries)}}`. A key's plural forms follow one raw `count`;
 * this serves numbers that are already formatted, and sentences with several.
 */
function withNoun(amount: unknown, _language: unknown, forms: Record<string, string>): string {
  const { singular, plural = `${singular}s` } = forms;
  return `${String(amount)} ${String(amount) === "1" ? singular : plural}`;
}

/** One instance for each lab, since several may share a page. */
export async function createI18n(language: Language): Promise<i18n> {
  const instance = createInstance().use(loader);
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
  instance.services.formatter?.add("noun", withNoun);
  return instance;
}
