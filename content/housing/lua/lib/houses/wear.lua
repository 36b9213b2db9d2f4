-- A house that nobody of its household visits wears out, and at last collapses. Its age is counted by its own timer
-- and not read from a clock, so it stands still while the shard is down or this pack is off.

local demolition = require("lib.houses.demolition")
local houses = require("lib.houses")

local wear = {}

local TIMER = "housing.wear"
local LIFE = pack.setting("decay_days") * 86400
local STEP = LIFE > 0 and math.max(math.min(LIFE / 40, 3600), 1) or 3600
local WORTH_A_WARNING = 0.5
local STAGES = {
  { 0.95, "in danger of collapsing" }, { 0.75, "greatly worn" }, { 0.5, "fairly worn" },
  { 0.25, "somewhat worn" }, { 0.05, "slightly worn" }, { 0, "like new" },
}

---How much of its life has passed, from 0 to 1. It is stored so, and a shorter decay_days fells nothing at once.
---@param house Item
---@return number
local function share(house)
  return LIFE > 0 and house.vars.age or 0
end

---A house's state in words, such as "fairly worn".
---@param house Item
---@return string
function wear.condition(house)
  local i = 1
  while share(house) < STAGES[i][1] do
    i = i + 1
  end
  return STAGES[i][2]
end

---@param house Item
local function start(house)
  timer.start { handler = TIMER, key = house, after = STEP, args = { house, STEP, timer.now() + STEP } }
end

---@param house Item
function wear.refresh(house)
  house.vars.age = nil
  houses.refresh_sign(house)
  start(house)
end

---Refreshes a house if the visitor is of its household. One whose owner was deleted needs the owner's account.
---@param house Item
---@param player Mobile
function wear.visit(house, player)
  local rank = houses.rank(house, player)
  if rank == "owner" and not house.vars.owner_id then
    houses.set_owner(house, player)
  end
  if house.vars.age and house.vars.owner_id and houses.RANKS[rank] >= houses.RANKS.friend then
    if share(house) >= 0.25 then
      player:tell("Your visit has made the house like new.")
    end
    wear.refresh(house)
  end
end

---@param house Item
---@param player Mobile
local function warn(house, player)
  local hours = math.max(math.ceil(LIFE * (1 - share(house)) / 3600), 1)
  local left = hours > 48 and math.ceil(hours / 24) .. " days" or hours > 1 and hours .. " hours" or "an hour"
  player:tell(("%s, at %d, %d, is %s. It will fall within %s unless you visit it."):format(
    houses.name(house), house.x, house.y, wear.condition(house), left))
end

---@param house Item
local function warn_household(house)
  for _, each in ipairs(session.all()) do
    if houses.RANKS[houses.rank(house, each.player)] >= houses.RANKS.friend then
      warn(house, each.player)
    end
  end
end

---@param house Item
---@param seconds number
---@param due number
timer.define(TIMER, function(house, seconds, due)
  if house.deleted then
    return
  end
  local before = wear.condition(house)
  if LIFE > 0 and timer.now() < due + 1 then -- a later one was held while the pack was off
    house.vars.age = (house.vars.age or 0) + math.min(seconds, STEP) / LIFE
  end
  if share(house) >= 1 then
    return demolition.collapse(house)
  elseif wear.condition(house) ~= before then
    houses.refresh_sign(house)
    if share(house) >= WORTH_A_WARNING then
      warn_household(house)
    end
  end
  start(house)
end)

---@param e RegionEnterEvent
events.on("region_enter", function(e)
  local house = e.region.multi
  if house and house.vars.house_account then
    wear.visit(house, e.player)
  end
end, { id = "housing.visit" })

---@param e LoginEvent
events.on("login", function(e)
  for _, house in ipairs(houses.owned_by(e.player.account)) do
    if share(house) >= WORTH_A_WARNING and houses.at(e.player) ~= house then
      warn(house, e.player)
    end
  end
end, { id = "housing.wear_warning" })

events.on("character_deleted", function(e)
  local account = e.player.account
  for _, house in ipairs(houses.owned_by(account)) do
    if house.vars.owner_id == e.player.id then
      house.vars.owner_id = nil
      for _, heir in ipairs(account.characters) do
        if heir ~= e.player and not house.vars.owner_id then
          houses.set_owner(house, heir)
        end
      end
    end
  end
end, { id = "housing.owner_deleted" })

return wear
