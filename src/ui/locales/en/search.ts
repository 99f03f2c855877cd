export const search = {
  title: "Search",
  loading: "Reading the lessons…",
  hint: "Try a term, a command or a whole question, in English or Chinese.",
  examples: [
    "Why is one thread fast?",
    "cache avalanche",
    "RDB and AOF",
    "distributed lock",
    "skiplist",
    "split brain",
    "SCAN",
  ],
  found_one: "{{count}} result",
  found_other: "{{count}} results",
  nothing: "Nothing matches. Try fewer words, or other ones.",
  results: "Results",
  only: "Kind of result",
  more: "Show more",
  within: "{{lesson}} · step {{step}}",
  kinds: {
    all: "All",
    term: "Glossary",
    step: "Lesson",
    question: "Interview",
    scenario: "Scenario",
  },
  glossary: {
    title: "Glossary",
    lead: "{{total}} terms in English and Chinese, each with the step where you can watch it happen.",
    filter: "Find a term",
    taught: "Taught in",
  },
};

declare module "i18next" {
  interface Catalogues {
    search: typeof search;
  }
}
