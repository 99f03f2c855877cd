import type { Browsing } from "./marketplace";

export const showAccount: Browsing = function* ({ redis, use }, id) {
  let user = `user:${id}`;
  if (use.tags) user = `{user:${id}}`;
  const keys = [`${user}:name`, `${user}:cart`];
  yield* redis.call("MGET", ...keys);
};

export const showHeadline: Browsing = function* ({ redis, use }, id) {
  let key = "headline";
  if (use.copies) key += `:${id % 32}`;
  yield* redis.get(key);
};
