export const staleness = {
  figure: "For each product, when its price changed and when readers were given an old one",
  staleReads_one: "stale read",
  staleReads_other: "stale reads",
  legend: { change: "price changed", fresh: "fresh", stale: "stale" },
  idle: "Press Play to send readers and writers. A read is stale if its price had been replaced before it began.",
  some: "{{share}} of {{reads, noun(singular: read)}} got a price that had already been replaced{{spell}}.",
  none: "None of {{reads, noun(singular: read)}} got a price that had already been replaced.",
  someBriefly: "{{share}} of reads were stale{{spell}}.",
  noneBriefly: "None of {{reads, noun(singular: read)}} was stale.",
  spell: ", for up to {{longest}} on end",
  both: "Left: {{left}} Right: {{right}}",
};

declare module "i18next" {
  interface Catalogues {
    staleness: typeof staleness;
  }
}
