// The server's half of Redisson's protocol. Each script is atomic, which is why it is a script.
// The page shows these texts, so their lines are short.

/** A kind of lock. `acquire` answers with the lease that is left if the lock is another's. */
export interface LockScripts {
  readonly acquire: string;
  /** Answers 0 if the lock is no longer this owner's. */
  readonly renew: string;
  /** Answers with the owner's holds that remain, or nil if it had none. */
  readonly release: string;
}

const NAMES = `local lock, me, lease = KEYS[1], ARGV[1], ARGV[2]`;

const TAKE = `${NAMES}
local holds = redis.call('HGET', lock, me)
if not holds and redis.call('HLEN', lock) > 0 then
  return redis.call('PTTL', lock)
end
redis.call('HINCRBY', lock, me, 1)
redis.call('PEXPIRE', lock, lease)`;

const RENEW = `${NAMES}
if not redis.call('HGET', lock, me) then
  return 0
end
return redis.call('PEXPIRE', lock, lease)`;

const DROP_ONE_HOLD = `${NAMES}
if not redis.call('HGET', lock, me) then
  return nil
end
local holds = redis.call('HINCRBY', lock, me, -1)`;

export const REENTRANT: LockScripts = {
  acquire: TAKE,
  renew: RENEW,
  release: `${DROP_ONE_HOLD}
if holds == 0 then
  redis.call('DEL', lock)
  redis.call('PUBLISH', KEYS[2], 0)
else
  redis.call('PEXPIRE', lock, lease)
end
return holds`,
};

/** The counter has no expiry, so every grant gets a higher token than all before it. */
export const FENCED: LockScripts = {
  ...REENTRANT,
  acquire: `${TAKE}
return { redis.call('INCR', KEYS[2]) }`,
};

export const WRITE: LockScripts = {
  acquire: `${NAMES}
local left = redis.call('PTTL', lock)
if left == -2 then
  redis.call('HSET', lock, 'mode', 'write', me, 1)
  redis.call('PEXPIRE', lock, lease)
elseif redis.call('HGET', lock, me) then
  redis.call('HINCRBY', lock, me, 1)
  redis.call('PEXPIRE', lock, left + lease)
else
  return left
end`,
  renew: RENEW,
  release: `${DROP_ONE_HOLD}
if holds > 0 then
  redis.call('PEXPIRE', lock, lease)
elseif redis.call('HLEN', lock) > 2 then
  redis.call('HDEL', lock, me)
  redis.call('HSET', lock, 'mode', 'read')
else
  redis.call('DEL', lock)
  redis.call('PUBLISH', KEYS[2], 1)
end
return holds`,
};

/** A hash has one expiry for all its readers, so each read hold keeps its own in a key beside it. */
const TIMER = `local function timer(owner, hold)
  return '{' .. lock .. '}:' .. owner
    .. ':rwlock_timeout:' .. hold
end`;

export const READ: LockScripts = {
  acquire: `${NAMES}
${TIMER}
local left = redis.call('PTTL', lock)
if left == -2 then
  redis.call('HSET', lock, 'mode', 'read')
elseif redis.call('HGET', lock, 'mode') ~= 'read'
  and not redis.call('HGET', lock, me .. ':write')
then
  return left
end
local hold = redis.call('HINCRBY', lock, me, 1)
redis.call('SET', timer(me, hold), 1, 'PX', lease)
redis.call('PEXPIRE', lock, math.max(left, lease))`,
  renew: `${NAMES}
${TIMER}
local holds = redis.call('HGET', lock, me)
if not holds then return 0 end
for hold = 1, holds do
  redis.call('PEXPIRE', timer(me, hold), lease)
end
return redis.call('PEXPIRE', lock, lease)`,
  release: `${DROP_ONE_HOLD}
${TIMER}
redis.call('DEL', timer(me, holds + 1))
if holds == 0 then redis.call('HDEL', lock, me) end
local longest = 0
local fields = redis.call('HGETALL', lock)
for at = 1, #fields, 2 do
  for hold = 1, tonumber(fields[at + 1]) or 0 do
    longest = math.max(longest,
      redis.call('PTTL', timer(fields[at], hold)))
  end
end
if longest > 0 then
  redis.call('PEXPIRE', lock, longest)
elseif redis.call('HGET', lock, 'mode') == 'read' then
  redis.call('DEL', lock)
  redis.call('PUBLISH', KEYS[2], 0)
end
return holds`,
};
