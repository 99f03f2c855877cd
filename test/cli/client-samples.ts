export const PASSWORD = "open sesame";
export const EVERY_BYTE = Buffer.from(Array.from({ length: 300_000 }, (_, i) => i % 256));
export const NAMES = Array.from({ length: 600 }, (_, i) => `name:${i}`).sort();
export const ADD_SCRIPT = "return {redis.call('INCRBY', KEYS[1], ARGV[1]), cjson.encode(ARGV)}";
export const LIBRARY = `#!lua name=shop
redis.register_function('restock', function(keys, args)
  return redis.call('HINCRBY', keys[1], args[1], args[2])
end)`;
