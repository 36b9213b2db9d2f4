-- The uses of Anatomy, Arms Lore and Item Identification.

local armor = require("lib.fighting.armor")
local cooldown = require("lib.cooldown")
local magic_items = require("lib.fighting.magic_items")
local quality = require("lib.fighting.quality")
local skills = require("lib.skills")

local RANGE, SECONDS_BETWEEN, SEES_STAMINA = 8, 1, 65
local STRENGTHS = { "feeble", "rather weak", "of ordinary strength", "strong", "very strong", "mighty" }
local DEXTERITIES = { "clumsy", "rather slow", "fairly nimble", "agile", "very agile", "as quick as a cat" }
local CONDITIONS = { "is falling apart", "is badly worn", "has seen much use", "shows some wear", "is nearly new" }

---@param words string[]
---@param value number
---@param step number how much of the value each word covers
---@return string
local function word_for(words, value, step)
  return words[math.max(1, math.min(#words, math.floor(value / step) + 1))]
end

---Gives a skill the use of studying what its player picks.
---@param id string
---@param prompt string
---@param subject fun(picked: Target): any what can be studied, if anything
---@param refusal string
---@param report fun(player: Mobile, what: any): string
local function study(id, prompt, subject, refusal, report)
  skills.on_use(id, function(player)
    local picked = player:target { prompt = prompt }
    local what = picked and subject(picked)
    if not picked or player.dead then
      return
    elseif not what then
      player:tell(refusal)
    elseif not player:reaches(what, RANGE) then
      player:tell("You cannot get a good look from here.")
    elseif not cooldown.take(player, "lore", SECONDS_BETWEEN) then
      player:tell("You must wait a moment.")
    else
      player:tell(skills.check(player, id, 0, 100) and report(player, what) or "You cannot tell.")
    end
  end)
end

study("anatomy", "Examine whom?", function(picked) return picked.mobile end, "That is not alive.", function(player, who)
  local points = skills.get(player, "anatomy")
  local margin = math.max(0, math.floor(25 - points / 4))
  local strength = word_for(STRENGTHS, who.strength + dice.between(-margin, margin), 20)
  local dexterity = word_for(DEXTERITIES, who.dexterity + dice.between(-margin, margin), 20)
  local text = ("You judge %s to be %s and %s"):format(who.name, strength, dexterity)
  local stamina = math.floor(100 * who.stamina / math.max(1, who.max_stamina))
  return text .. (points >= SEES_STAMINA and (", with %d%% of their stamina."):format(stamina) or ".")
end)

---@param picked Target
---@return Item?
local function arms(picked)
  return picked.item and (picked.item:param("damage") or armor.rating(picked.item)) and picked.item or nil
end

study("arms_lore", "Judge what?", arms, "That is neither a weapon nor armour.", function(_, thing)
  local left, most = quality.durability(thing)
  local rating, hands = armor.rating(thing), thing.template.layer == "two_handed" and "both hands" or "one hand"
  local use = rating and ("It stops up to %d points of a blow"):format(math.floor(rating + 0.5))
    or ("It does %s damage in %s"):format(tostring(thing:param("damage")):gsub(":", " to "), hands)
  local condition = left == most and "is as good as new" or word_for(CONDITIONS, left / most, 0.2)
  return ("%s, and %s."):format(use, condition)
end)

study("item_id", "Identify what?", function(picked) return picked.item end, "That is not an item.", function(_, thing)
  magic_items.identify(thing)
  local worth = tonumber(thing.template.gold_value) or 0
  return ("You identify %s."):format(thing.name)
    .. (worth > 0 and (" A plain one is worth about %d gold."):format(worth) or "")
end)
