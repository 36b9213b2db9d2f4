-- Hirelings fight for a wage, which they take from a purse that their employer fills.

local followers = require("pets:lib.followers")

local hirelings = { SECONDS = pack.setting("wage_seconds") }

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
  elseif player:count("gold") < wage then
    player:tell(("That costs %d gold, which you do not have in your backpack."):format(wage))
  elseif followers.has_room(player, followers.slots(who)) and (wage <= 0 or player:take("gold", wage)) then
    who.vars.hired = { wage = wage, purse = 0 }
    who:set_param("wage", false) -- so that they are offered to nobody else
    followers.add(player, who, "guard")
    timer.start { handler = "pets.wage", key = who, every = hirelings.SECONDS, args = { who } }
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

---Takes the next wage, or leaves if it is not there. Nothing is due while they or their employer are out of this world.
---@param who Mobile
function hirelings.take_wage(who)
  local terms = who.vars.hired
  if who.stowed or who.inert or not ai.master(who) then
    return
  elseif terms.purse >= terms.wage then
    terms.purse = terms.purse - terms.wage
  else
    hirelings.dismiss(who)
  end
end

return hirelings
