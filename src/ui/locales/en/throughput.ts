export const throughput = {
  figure:
    "Requests a second and latency over time. The left and right arrow keys read each window.",
  rateAxis: "requests a second",
  latencyAxis: "latency, from request to reply",
  latencyLogAxis: "latency, on a logarithmic scale",
  timeAxis: "modelled time",
  silence: "no replies",
  latest: "latest",
  mean: "mean",
  worst: "worst",
  ghost: "last run",
  readout: {
    window: "{{from}} to {{to}}",
    rate: "{{rate, noun(singular: request)}} a second",
    latency: "mean {{mean}}, worst {{worst}}",
    silent: "No reply arrived.",
    ghost: "last run: {{rate}} a second",
  },
  caption: {
    waiting:
      "The curves grow as the run plays. Each step of them sums up the replies that clients got in one short window.",
    steady:
      "So far the server answers {{rate, noun(singular: request)}} a second. A client waits {{mean}} on average, and {{worst}} at worst.",
    sides:
      "{{first}}: {{a.rate}} requests a second, worst wait {{a.worst}}. {{second}}: {{b.rate}} a second, worst wait {{b.worst}}.",
    ghost:
      "So far this run answers {{a.rate}} requests a second, with a mean wait of {{a.mean}}. The last run, dotted, did {{b.rate}} with {{b.mean}}.",
    knob: "After the change at {{time}} ({{change}}), the rate went from {{before}} to {{after}} requests a second.",
    silent:
      "No reply has reached a client since {{time}}. A wait shows in the latency only once its reply arrives.",
    spike:
      "The slowest reply, just before {{time}}, took {{worst}} where {{usual}} is usual. Commands run one at a time, so one delay holds up all that queue behind it.",
    lull: "At {{time}} the rate fell from {{usual}} to {{rate}} a second, yet replies took only {{mean}}: the clients asked for less, and the server was not slower.",
  },
};

declare module "i18next" {
  interface Catalogues {
    throughput: typeof throughput;
  }
}
