export const slots = {
  slot: "slot {{slot}}",
  down: "down",
  route: {
    question: "Where does this key go?",
    tag: "hash tag",
    whole: "whole key",
    owner: "owner",
    together: "One slot",
  },
  zoom: { in: "Zoom in", out: "Zoom out" },
  map: {
    label: "Slots {{first}} to {{last}}, coloured by owner, and darker where they hold more keys",
    load: "Load on the slots below",
    peak: "slot {{slot}}: {{rate}}/s",
    keys: "keys: {{keys}}",
    nobody: "nobody",
    client: "The client’s own map",
    wrong: "{{slots}} out of date",
    unknown: "{{slots}} unknown",
  },
  shares: { slots: "Slots", keys: "Keys", load: "Commands/s" },
  redirects: {
    title: "Latest redirects",
    ago: "{{time}} ago",
    none: "No client has asked the wrong node.",
  },
  moving: {
    title: "Moving slot {{slot}}",
    progress: "{{done}} of {{planned}} done",
    label: "The keys of slot {{slot}} on their way from {{from}} to {{to}}",
    client: "client",
  },
  cues: { add: "Add a master", refresh: "Fetch the map" },
  caption: {
    down: "{{name}} is down, and no other node has claimed its {{slots, noun(singular: slot)}}.",
    unowned: "Slots without an owner: {{slots}}. By default even one stops the whole cluster.",
    refusing: "Every master answers CLUSTERDOWN. After a start, that lasts two seconds.",
    ask: "Slot {{slot}} is on two nodes. {{from}} serves the keys that it still has, and answers ASK for the rest: try {{to}}, just this once.",
    joining: "{{name}} is joining. It has no slots, so it takes none of the load.",
    moving:
      "Slots go to {{name}} one by one. Nobody tells the client, whose map is wrong until its next MOVED.",
    failed: "A command failed, so the resharding has stopped where it was.",
    hot: "Slot {{slot}}, with “{{key}}”, takes {{share}} of all commands. A slot cannot be split, so {{name}} serves them all.",
    full: "Slot {{slot}}, with “{{key}}”, holds {{share}} of all keys. They share a hash tag, so they stay together on {{name}}.",
    learning:
      "The client guesses a node. A wrong one forwards nothing: it answers MOVED, and the client learns one more slot.",
    stale:
      "Slots that the client has wrong: {{slots}}. It will find out when it next asks for one.",
    moved: "The slots have moved while the site stayed up, and the client’s map is true again.",
    direct:
      "The client has the whole map, so each command goes straight to its owner in one round trip.",
    plain:
      "Each of the 16,384 cells is a slot, stronger with more keys. Click to zoom in, or type several keys above.",
    empty: "Each of the 16,384 cells is a slot. SET a key in the console, and see where it lands.",
  },
};

declare module "i18next" {
  interface Catalogues {
    slots: typeof slots;
  }
}
