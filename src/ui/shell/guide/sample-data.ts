/** A small tea shop: every type, some keys that expire, and text beyond ASCII. */
export const SAMPLE_DATA = `SET greeting "hello, 世界 👋"
SET visits 41
SET session:ada 7f3a9c EX 300
SET offer:today "two for one 🍵" EX 45
HSET user:ada name "Ada Lovelace" city London orders 3
HSET user:李白 name 李白 city 长安 orders 12
RPUSH orders "oolong ×2" 龙井 matcha "earl grey"
SADD tags:oolong floral roasted 乌龙
SADD lucky-numbers 3 7 8 42
XADD tickets * tea oolong
XADD tickets * tea 龙井
XADD tickets * tea matcha cups 2
XGROUP CREATE tickets kitchen 0
XREADGROUP GROUP kitchen ada COUNT 2 STREAMS tickets >
ZADD bestsellers 128 oolong 96 龙井 71 matcha 40 "earl grey"
EXPIRE bestsellers 3600
DBSIZE`;
