-- Accounts that may not speak.
local cooldown = require("lib.cooldown")

local mute = {}

---Tells a muted player so, and returns whether they are. Whatever passes on a player's words asks this first.
---@param player Mobile
---@return boolean
function mute.refuses(player)
  local left = (player.account and player.account.vars.muted_until or 0) - os.time()
  if left > 0 then
    player:tell(("You are muted for %s."):format(cooldown.describe(left)))
  end
  return left > 0
end

---A mute or its end, as worlds tell each other of it.
---@class MuteRecord
---@field account string
---@field ends integer? nil once it is lifted
---@field stamp integer of two records, the higher counts

---@param account Account
---@return MuteRecord
local function record_of(account)
  return { account = account.name, ends = account.vars.muted_until, stamp = account.vars.mute_stamp }
end

---Takes in a record, unless this world has a later one or has never seen the account.
---@param record MuteRecord
function mute.learn(record)
  local account = accounts.get(record.account)
  if account and record.stamp > (account.vars.mute_stamp or 0) then
    account.vars.muted_until, account.vars.mute_stamp = record.ends, record.stamp
    if account.session and account.session.player then
      mute.refuses(account.session.player)
    end
  end
end

---Mutes an account on every world, or with no seconds lets it speak.
---@param account Account
---@param seconds integer?
function mute.set(account, seconds)
  local stamp = math.max(os.time(), (account.vars.mute_stamp or 0) + 1)
  mute.learn { account = account.name, ends = seconds and os.time() + seconds, stamp = stamp }
  cluster.publish("mute.changed", record_of(account))
end

---Sends another world this one's record of an account, if it has any.
---@param name string
---@param world string
function mute.recall(name, world)
  local account = accounts.get(name)
  if account and account.vars.mute_stamp then
    cluster.publish("mute.changed", record_of(account), world)
  end
end

return mute
