// One element, as its world knows it.
import type { i18n, TFunction } from "i18next";
import { messageOf } from "../../common/message-of";
import { createI18n, type Language, preferredLanguage } from "../../ui/i18n";
import { prefersStillness } from "../../ui/kit/motion";
import {
  type AttributeName,
  type Options,
  partsOf,
  readAttributes,
  writeAttributes,
} from "../../ui/share/embed-attributes";
import type { RedisLabEventMap } from "../api";
import { nameMeantBy, TRANSCRIPT } from "../misspelling";
import type { Sight } from "./rest";

export interface Host {
  readonly element: HTMLElement;
  readonly root: ShadowRoot;
  /** Holds the placeholder, and then the figure. */
  readonly frame: HTMLElement;
  readonly placeholder: HTMLElement;
  /** Undefined until the browser has said. */
  visible?: boolean;
  /** Set once it has been in view, or a script has called on it. */
  wanted: boolean;
}

export const CATALOGUES = ["embed", "shell", "share"] as const;

/** Why a figure cannot be shown, in any language. */
export type Trouble = (t: TFunction<typeof CATALOGUES>) => string;

export class TroubleError extends Error {
  readonly trouble: Trouble;

  constructor(trouble: Trouble) {
    super();
    this.trouble = trouble;
  }
}

export function troubleOf(error: unknown): Trouble {
  if (error instanceof TroubleError) return error.trouble;
  const refusal = messageOf(error);
  return (t) => t("shell:problem.refused", { refusal });
}

export interface Member {
  readonly host: Host;
  readonly options: Options;
  readonly language: Language;
  readonly trouble?: Trouble;
}

/** Those that choose the run, and so belong to the whole world. */
const OF_RUN: readonly AttributeName[] = [
  "scenario",
  "lesson",
  "inputs",
  "step",
  "variant",
  "beside",
  "knobs",
  "seed",
  "moment",
  "autoplay",
  "node",
];

const EXCLUDES: Partial<Record<AttributeName, readonly AttributeName[]>> = {
  inputs: ["scenario", "lesson", "step", "variant", "beside", "knobs", "seed"],
  lesson: [
    ...OF_RUN.filter((name) => name !== "lesson" && name !== "step"),
    "world",
    "show",
    "panels",
    "key",
  ],
};

export function runAttributes(options: Options): [AttributeName, string][] {
  return writeAttributes(options).filter(([name]) => OF_RUN.includes(name));
}

function conflictIn(options: Options): Trouble | undefined {
  const given = writeAttributes(options).map(([name]) => name);
  for (const name of given) {
    const other = given.find((each) => EXCLUDES[name]?.includes(each));
    if (other) return (t) => t("conflict", { name, other });
  }
  if (given.includes("step") && !given.includes("lesson")) return (t) => t("stepAlone");
  return undefined;
}

function misspellingIn(element: Element): Trouble | undefined {
  for (const name of element.getAttributeNames()) {
    const meant = nameMeantBy(name);
    if (meant === TRANSCRIPT) return (t) => t("notTranscript", { name });
    if (meant !== undefined && meant !== name) return (t) => t("misspelt", { name, meant });
  }
  return undefined;
}

function memberOf(host: Host): Member {
  const { element } = host;
  const { options, bad } = readAttributes((name) => element.getAttribute(name));
  const declared = element.closest("[lang]")?.getAttribute("lang");
  const language = preferredLanguage(declared ? [declared] : navigator.languages);
  const trouble: Trouble | undefined = bad
    ? (t) => t(bad.range ? "outOfRange" : "bad", { ...bad })
    : (misspellingIn(element) ?? conflictIn(options));
  return { host, options, language, trouble };
}

function inDocumentOrder(a: Host, b: Host): number {
  return a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

export interface Membership {
  readonly members: readonly Member[];
  /** The attributes that choose the run, and the element that has them. */
  readonly run: Options;
  readonly chooser?: Host;
}

/** Unless it is `settled`, the first member that says anything of the run chooses it. Others must agree. */
export function readWorld(hosts: readonly Host[], settled?: Membership): Membership {
  const all = hosts.toSorted(inDocumentOrder).map(memberOf);
  const first = all.find(({ options, trouble }) => !trouble && runAttributes(options).length > 0);
  const { run, chooser } = settled ?? { run: first?.options ?? {}, chooser: first?.host };
  const chosen = new Map(runAttributes(run));
  const members = all.map((member): Member => {
    const [name] = runAttributes(member.options).find(([n, text]) => chosen.get(n) !== text) ?? [];
    if (member.trouble || !name) return member;
    return { ...member, trouble: (t) => t("disagrees", { name, world: member.options.world }) };
  });
  return { members, run, chooser };
}

export function sightOf(members: readonly Member[], run: Options): Sight | undefined {
  const seen = members.filter(({ host, trouble }) => host.visible && !trouble);
  const parts = seen.flatMap(({ options }) => partsOf(options));
  if (parts.length === 0) return undefined;
  const panel = parts.includes("panel");
  return { panel, transport: parts.includes("transport"), autoplay: panel && autoplays(run) };
}

export function autoplays({ autoplay }: Options): boolean {
  return autoplay === true && !prefersStillness();
}

export function announce<Name extends keyof RedisLabEventMap>(
  { element }: Host,
  name: Name,
  detail: RedisLabEventMap[Name]["detail"],
): void {
  element.dispatchEvent(new CustomEvent(name, { bubbles: true, composed: true, detail }));
}

const translators = new Map<Language, Promise<i18n>>();

/** No figure changes its translator's language, so all in one language share one. */
export function translatorFor(language: Language): Promise<i18n> {
  const translator =
    translators.get(language) ??
    createI18n(language).then(async (instance) => {
      await instance.loadNamespaces(CATALOGUES);
      return instance;
    });
  translators.set(language, translator);
  return translator;
}

export async function messageFor({ language }: Member, trouble: Trouble): Promise<string> {
  return trouble((await translatorFor(language)).getFixedT(language, CATALOGUES));
}
