export const expiry = {
  axis: "Keys by the second they expire",
  expired: "gone",
  due: "still to go",
  later: "{{n}} much later",
  permanent: "{{n}} with no TTL",
  capacity: "the database can reload {{n}} a second",
  now: "now",
  empty: "The cache is empty.",
  noneDue: "No key is about to expire.",
  busiest: "At most {{n}} keys expire in one second, at {{second}} s.",
  both: "Left: {{left}} Right: {{right}}",
};

declare module "i18next" {
  interface Catalogues {
    expiry: typeof expiry;
  }
}
