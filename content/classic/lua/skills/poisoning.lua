-- Poisoning puts a poison potion on a one-handed blade, or in food.

local poison = require("lib.poison")
local reputation = require("lib.society.reputation")
local skills = require("lib.skills")
local using = require("lib.skills.using")

local SKILL_BY_LEVEL = { { 0, 60 }, { 30, 70 }, { 60, 100 }, { 95, 100 }, { 95, 100 } }
local BLADES = { sword = true, knife = true, spear = true }
local STEADY_FROM, SLIP_CHANCE, KARMA, SOUND = 80, 0.05, -20, 0x4F

---@param player Mobile
---@param prompt string
---@param fits fun(thing: Item): any
---@param refusal string
---@return Item?
local function pick(player, prompt, fits, refusal)
  local picked = using.pick(player, prompt, 2)
  if picked and picked.item and player:carries(picked.item) and fits(picked.item) then
    return picked.item
  elseif picked then
    player:tell(refusal)
  end
end

---@param thing Item
---@return any
local function is_poison(thing)
  return SKILL_BY_LEVEL[thing:param("poison_level")]
end

---@param thing Item
---@return any
local function takes_poison(thing)
  return thing:param("fills") or BLADES[thing:param("weapon_kind")] and thing.template.layer == "one_handed"
end

---@param player Mobile
---@param thing Item
---@param level integer
local function taint(player, thing, level)
  if thing.amount > 1 then -- one potion does for one helping
    item.consume(thing)
    thing = thing:clone()
    thing.amount = 1
  end
  thing:set_param("venom", level)
  if thing:param("fills") then
    thing.vars.poisoner = player
  else
    thing:set_param("venom_doses", 20 - 2 * level)
    thing:refresh_tooltip()
  end
end

skills.on_use("poisoning", function(player)
  local potion = pick(player, "Use which poison?", is_poison, "Pick a poison potion in your backpack.")
  local thing = potion and pick(player, "Poison what?", takes_poison, "Pick food or a one-handed blade that you carry.")
  if not (potion and thing) then
    return
  elseif potion.deleted or not player:carries(potion) then
    return player:tell("You no longer have the poison.")
  end
  local level = potion:param("poison_level")
  local least, most = unpack(SKILL_BY_LEVEL[level])
  if skills.get(player, "poisoning") < least then
    return player:tell(("You need %d points of Poisoning to handle that."):format(least))
  end
  using.delay(player)
  item.consume(potion)
  player:give("bottle")
  player:sound(SOUND)
  if skills.check(player, "poisoning", least, most) then
    taint(player, thing, level)
    player:tell("You apply the poison.")
    reputation.award(player, 0, KARMA)
  elseif skills.get(player, "poisoning") < STEADY_FROM and dice.chance(SLIP_CHANCE) then
    player:tell("Your hand slips, and you poison yourself.")
    poison.apply(player, level)
  else
    player:tell("You spill the poison.")
  end
end)

-- Food that has been eaten is gone, so its poison is noted beforehand.
---@type { food: Item, level: integer, poisoner: Mobile? }?
local bite

---@param e ItemUseEvent
events.on("item_use", function(e)
  local level = e.item:param("venom")
  bite = level and e.item:param("fills") and { food = e.item, level = level, poisoner = e.item.vars.poisoner } or nil
end, { id = "classic.poisoned_food", priority = -100 })

---@param e ItemUsedEvent
events.on("item_used", function(e)
  if bite and bite.food == e.item then
    local poisoner = bite.poisoner
    poison.apply(e.player, bite.level, poisoner and not poisoner.deleted and poisoner or nil)
  end
end, { id = "classic.poisoned_food_eaten" })
