-- Hirelings fight for a wage, which they take from a purse that their employer fills.

local bank = require("lib.bank")
local followers = require("pets:lib.followers")

local hirelings = { SECONDS = pack.setting("wage_seconds") }

-- Work is counted in short stretches, so that time off the map, or with this pack off, uses up no wage.
local STRETCH = math.min(10, hirelings.SECONDS)

---Whether somebody has hired a mobile.
---@param who Mobile
---@return boolean
function hirelings.is_hired(who)
  return not who.deleted and who.vars.hired ~= nil
end

---Hires someone who is still free, for a first wage, or tells the player why not.
---@param player Mobile
---@param who Mobile
---@return boolean hired
function hirelings.hire(player, who)
  local wage = who:param("wage")
  if not wage then
    player:tell("They work for somebody already.")
  elseif followers.has_room(player, followers.slots(who)) and bank.charge(player, math.max(0, wage)) then
    who.vars.hired = { wage = wage, purse = 0, worked = 0 }
    who:set_param("wage", false) -- so that they are offered to nobody else
    followers.add(player, who, "guard")
    timer.start { handler = "pets.wage", key = who, every = STRETCH, args = { who } }
    who:say("I am yours. Hand me more gold if you want me to stay longer.")
    return true
  end
  return false
end

---Puts a stack of gold in a hireling's purse.
---@param who Mobile
---@param gold Item
function hirelings.pay(who, gold)
  local terms, amount = who.vars.hired, gold.amount
  if item.consume(gold, amount) then
    terms.purse = terms.purse + amount
    who:say(("I now hold %d gold, and my wage is %d."):format(terms.purse, terms.wage))
  end
end

---Sends a hireling home. What is left in the purse goes back to the employer.
---@param who Mobile
function hirelings.dismiss(who)
  local master, purse = ai.master(who), who.vars.hired.purse
  if master and purse > 0 then
    master:give("gold", purse)
  end
  if master then
    master:tell(("You are no longer served by %s."):format(who.name))
  end
  timer.stop("pets.wage", who)
  followers.delete(who)
end

---Counts a stretch of work. When a wage is used up, the hireling takes the next from the purse, or else leaves.
---@param who Mobile
function hirelings.work(who)
  local terms = who.vars.hired
  if followers.rest(who) or not ai.master(who) then -- with no master here, the employer is in another world
    return
  end
  terms.worked = terms.worked + STRETCH
  if terms.worked < hirelings.SECONDS then
    return
  elseif terms.purse >= terms.wage then
    terms.purse, terms.worked = terms.purse - terms.wage, 0
  else
    hirelings.dismiss(who)
  end
end

return hirelings
