import type { LogLevel } from "../server/log";

export interface Config {
  port: number;
  databases: number;
  hz: number;
  "dynamic-hz": boolean;
  timeout: number;
  loglevel: LogLevel;
  "io-threads": number;
  "io-threads-do-reads": boolean;
  "enable-debug-command": "yes" | "no" | "local";
  "proto-max-bulk-len": number;
  "client-query-buffer-limit": number;
  activerehashing: boolean;
  "active-expire-effort": number;
  "notify-keyspace-events": number;
  maxmemory: number;
  "maxmemory-policy": string;
  "lfu-log-factor": number;
  "lfu-decay-time": number;
  "lazyfree-lazy-expire": boolean;
  "lazyfree-lazy-server-del": boolean;
  "lazyfree-lazy-user-del": boolean;
  "lazyfree-lazy-user-flush": boolean;
  "slowlog-log-slower-than": number;
  "slowlog-max-len": number;
  "hash-max-listpack-entries": number;
  "hash-max-listpack-value": number;
  "list-max-listpack-size": number;
  "set-max-intset-entries": number;
  "zset-max-listpack-entries": number;
  "zset-max-listpack-value": number;
}

export function defaultConfig(): Config {
  return {
    port: 6379,
    databases: 16,
    hz: 10,
    "dynamic-hz": true,
    timeout: 0,
    loglevel: "notice",
    "io-threads": 1,
    "io-threads-do-reads": false,
    "enable-debug-command": "no",
    "proto-max-bulk-len": 512 * 1024 * 1024,
    "client-query-buffer-limit": 1024 * 1024 * 1024,
    activerehashing: true,
    "active-expire-effort": 1,
    "notify-keyspace-events": 0,
    maxmemory: 0,
    "maxmemory-policy": "noeviction",
    "lfu-log-factor": 10,
    "lfu-decay-time": 1,
    "lazyfree-lazy-expire": false,
    "lazyfree-lazy-server-del": false,
    "lazyfree-lazy-user-del": false,
    "lazyfree-lazy-user-flush": false,
    "slowlog-log-slower-than": 10000,
    "slowlog-max-len": 128,
    "hash-max-listpack-entries": 512,
    "hash-max-listpack-value": 64,
    "list-max-listpack-size": -2,
    "set-max-intset-entries": 512,
    "zset-max-listpack-entries": 128,
    "zset-max-listpack-value": 64,
  };
}
