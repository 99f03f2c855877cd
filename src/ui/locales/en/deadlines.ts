export const deadlines = {
  axis: "Keys by the second they expire",
  expired: "gone",
  due: "still to go",
  later: "{{n}} much later",
  capacity: "the database can reload {{n}} a second",
  capacityBriefly: "DB reloads {{n}}/s",
  now: "now",
  empty: "There are no keys.",
  noneDue: "No key is about to expire.",
  busiest_one: "At most 1 key expires in one second, at {{second}} s.",
  busiest_other: "At most {{n}} keys expire in one second, at {{second}} s.",
  beyondCapacity: "{{busiest}} That is {{times}} times what the database can reload in a second.",
  withinCapacity: "{{busiest}} The database can reload that many in a second.",
  both: "Left: {{left}} Right: {{right}}",
};

declare module "i18next" {
  interface Catalogues {
    deadlines: typeof deadlines;
  }
}
