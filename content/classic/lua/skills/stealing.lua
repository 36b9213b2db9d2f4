-- Stealing: a thing that the thief has seen by snooping, or else whatever comes to hand.

local credit = require("lib.combat.credit")
local hiding = require("lib.skills.hiding")
local logout = require("lib.logout")
local notoriety = require("lib.combat.notoriety")
local pockets = require("lib.skills.pockets")
local reputation = require("lib.society.reputation")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local HEAVIEST, KARMA = pack.setting("stealing_weight"), -50
local AGGRESSOR_SECONDS = settings.get("crime.aggressor_seconds")

---"steal": a thief is about to try for an item. Cancelling refuses.
---@class StealEvent
---@field player Mobile
---@field victim Mobile
---@field item Item

events.define("steal")

---@param thing Item
---@return boolean
local function is_safe(thing)
  for _, inside in ipairs(thing.contents) do
    if is_safe(inside) then
      return true
    end
  end
  return not thing.movable or thing.hidden or not not thing:param("blessed")
end

---@param thing Item
---@param bag Item?
---@return boolean
local function is_in(thing, bag)
  return thing.container ~= nil and (thing.container == bag or is_in(thing.container, bag))
end

---How many of a stack a thief goes for: up to a stone for each 10 points of skill.
---@param player Mobile
---@param thing Item
---@return integer
local function handful(player, thing)
  local stones = math.min(HEAVIEST, math.max(0.2, skills.get(player, "stealing") / 10))
  local most = thing.weight > 0 and math.floor(stones * thing.amount / thing.weight) or thing.amount
  return math.min(thing.amount, dice.between(1, math.max(1, most)))
end

---@param player Mobile
---@param thing Item
---@param amount integer
---@return boolean fits
local function pocket(player, thing, amount)
  return (player.backpack:if_fits(function()
    if amount < thing.amount then
      local part = thing:clone(player.backpack)
      part.amount = amount
      item.consume(thing, amount)
      part:restack()
    else
      thing:move_to(player.backpack)
      thing:restack()
    end
  end))
end

---@param player Mobile
---@param victim Mobile
local function be_caught(player, victim)
  local wronged = credit.player_behind(victim) or victim
  player:tell("You are caught in the act!")
  pockets.notice(player, ("You notice %s trying to steal from %s."):format(player.name, victim.name))
  if wronged == player then
    return
  elseif wronged.notoriety == "invulnerable" or notoriety.is_innocent(wronged, player) then
    notoriety.crime(player, "theft", wronged)
  end
  wronged:mark(player, "aggressor", AGGRESSOR_SECONDS)
  if victim.notoriety == "invulnerable" then
    victim:say("Thief! Keep your hands to yourself!")
  elseif not victim.is_player then
    ai.provoke(victim, player)
  end
end

---@param player Mobile
---@param victim Mobile
---@param thing Item
local function steal(player, victim, thing)
  local amount, name = handful(player, thing), thing.name
  local stones = thing.weight * amount / thing.amount
  if stones > HEAVIEST then
    return player:tell("That is too heavy to steal.")
  end
  using.delay(player)
  hiding.reveal(player)
  logout.fought(player, victim)
  local even = math.ceil(stones) * 10
  if not skills.check(player, "stealing", even - 22.5, even + 27.5) then
    player:tell("You fail to steal it.")
  elseif pocket(player, thing, amount) then
    player:tell(amount > 1 and ("You steal %d %s."):format(amount, name) or ("You steal %s."):format(name))
    reputation.award(player, 0, KARMA)
  else
    player:tell("You have no room for it.")
  end
  if skills.get(player, "stealing") < dice.between(0, 149) then
    be_caught(player, victim)
  end
end

skills.on_use("stealing", function(player)
  local picked = using.aim(player, { prompt = "Steal what, or from whom?", intent = "harmful" })
  if not picked then
    return
  end
  local thing = picked.item
  local victim = picked.mobile or thing and thing.holder
  if player:wearing("one_handed") or player:wearing("two_handed") then
    return player:tell("Both of your hands must be empty to steal.")
  elseif not victim or not pockets.open_to(player, victim)
    or thing and not is_in(thing, victim:wearing("backpack")) then
    return player:tell("You can steal only from somebody else's backpack, and not from everybody's.")
  elseif not player:reaches(victim, 1) then
    return player:tell("You must stand beside them.")
  end
  pockets.fill(victim)
  thing = thing or victim.backpack.contents[1] and dice.pick(victim.backpack.contents)
  if not thing then
    player:tell("They have nothing to steal.")
  elseif is_safe(thing) or not events.emit("steal", { player = player, victim = victim, item = thing }) then
    player:tell("You cannot steal that.")
  else
    steal(player, victim, thing)
  end
end)
