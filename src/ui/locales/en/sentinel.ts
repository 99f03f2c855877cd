export const sentinel = {
  none: "No Sentinel watches this server.",
  side: "{{title}}: {{sentence}}",
  acts: {
    verdict: "Is it down?",
    vote: "Who will act?",
    choice: "Which replica?",
    clients: "Tell the clients",
  },
  verdict: {
    label: "Sentinels that hold {{suspect}} to be down: {{agreeing}}. The quorum is {{quorum}}.",
    fine: "PONG",
    down: "SDOWN",
    off: "gone",
    tilt: "TILT",
    quorum: "quorum {{quorum}}",
  },
  vote: {
    none: "no election",
    forced: "ordered: no vote needed",
    epoch: "epoch {{epoch}}",
    needs_one: "{{count}} vote wins",
    needs_other: "{{count}} votes win",
  },
  choice: {
    fit: "fit",
    priority: "lowest priority",
    offset: "highest offset",
    runId: "first run id",
    objections: {
      down: "down",
      unreachable: "no link",
      priorityZero: "barred",
      noRecentInfo: "no news",
      longUnlinked: "stale",
    },
  },
  clients: {
    uses: "uses {{node}}",
    failing: "failing",
    notice: "+switch-master, from {{node}}",
    address: "address, from {{node}}",
    role: "ROLE, from {{node}}",
    silence: "silence",
  },
  lanes: {
    label: "Roles over time",
    master: "master",
    rival: "a second master",
    replica: "replica of {{of}}",
    down: "down",
    served: "uses {{of}}",
    failing: "failing",
    stranded: "{{writes}} doomed",
    lost: "{{writes}} lost",
  },
  says: {
    calm: {
      long: "Each Sentinel pings {{suspect}} once a second. Clients ask a Sentinel for the address, and then talk to {{suspect}} directly.",
      short: "{{suspect}} answers every ping.",
    },
    silent: {
      long: "A ping to {{suspect}} has gone unanswered. Each Sentinel waits out down-after-milliseconds by its own clock.",
      short: "{{suspect}} has gone silent.",
    },
    sdown: {
      long: "SDOWN, say {{accusers}}: an opinion, which may be wrong. Each asks the others once a second, until it counts {{quorum}} who agree.",
      short: "SDOWN, say {{accusers}}.",
    },
    noQuorum: {
      long: "The quorum is {{quorum}}, and the number of Sentinels left is {{awake}}. SDOWN can never become ODOWN, so nobody replaces {{suspect}}.",
      short: "too few Sentinels are left for a quorum.",
    },
    acquitted: {
      long: "{{suspect}} answers again, and was not replaced. The Sentinels take back their verdicts.",
      short: "{{suspect}} is back, and was not replaced.",
    },
    odown: {
      long: "A quorum agrees: ODOWN. Only one Sentinel may act. Each has one vote in an epoch, and gives it to whoever asks first.",
      short: "ODOWN, so the Sentinels vote.",
    },
    noMajority: {
      long: "The quorum is met, but a leader needs {{votesNeeded}} votes, and the number of Sentinels left is {{awake}}. A minority may never replace a master.",
      short: "ODOWN, but no majority can vote.",
    },
    elected: {
      long: "{{leader}} leads epoch {{epoch}}. It alone will choose a replica and promote it.",
      short: "{{leader}} is elected.",
    },
    priority: {
      long: "{{leader}} chooses {{best}} for its lower replica-priority, whatever the offsets say, and sends it REPLICAOF NO ONE.",
      short: "{{best}} is chosen, by priority.",
    },
    offset: {
      long: "The priorities are equal, so {{leader}} chooses {{best}}, which has most of {{suspect}}’s writes, and sends it REPLICAOF NO ONE.",
      short: "{{best}} is chosen, by offset.",
    },
    runId: {
      long: "Priorities and offsets are equal, so the run id breaks the tie. {{leader}} sends {{best}} REPLICAOF NO ONE.",
      short: "{{best}} is chosen, by run id.",
    },
    onlyOne: {
      long: "Only {{best}} is fit, so {{leader}} sends it REPLICAOF NO ONE.",
      short: "only {{best}} is fit.",
    },
    noReplica: {
      long: "No replica is fit to be promoted. {{leader}} gives up, and an election will be held again later.",
      short: "no replica is fit.",
    },
    promoted: {
      long: "{{heir}} is the master. The Sentinels publish +switch-master; a client then asks for the address, and checks it with ROLE.",
      short: "{{heir}} is the master.",
    },
    missing: {
      long: "{{heir}} is the master, but replication is asynchronous: it never got {{writes}} of the writes that {{suspect}} acknowledged.",
      short: "{{heir}} is the master, and lacks {{writes}} of the writes.",
    },
    splitBrain: {
      long: "Two masters. {{heir}} has been promoted, but neither {{suspect}} nor {{client}} has heard. Writes that only {{suspect}} holds: {{writes}}.",
      short: "{{client}} still writes to {{suspect}}, where {{writes}} are doomed.",
    },
    returned: {
      long: "{{suspect}} still believes that it is the master. No client is sent there, and in about 10 s a Sentinel will make it follow {{heir}}.",
      short: "{{suspect}} has yet to be made a replica.",
    },
    stranded: {
      long: "{{suspect}} is still a master, and alone holds {{writes}} of the acknowledged writes. Once a Sentinel makes it follow {{heir}}, they are gone.",
      short: "{{suspect}} alone holds {{writes}} of the writes.",
    },
    rejoined: {
      long: "A Sentinel has made {{suspect}} a replica of {{heir}}. The old master does not get its place back.",
      short: "{{suspect}} now follows {{heir}}.",
    },
    lost: {
      long: "{{suspect}} now follows {{heir}}, and has thrown its own data away. Acknowledged writes that are lost: {{writes}}.",
      short: "{{writes}} of the acknowledged writes are lost.",
    },
  },
};

declare module "i18next" {
  interface Catalogues {
    sentinel: typeof sentinel;
  }
}
