-- A sentence is on an account, so that it holds for all its characters, and it runs by the real clock.

local cooldown = require("lib.cooldown")
local imposed = require("lib.imposed")
local places = require("lib.places")

local REGION = pack.setting("jail_region")

local jail = {}

---The region of the setting jail_region, or else one that is named "jail", as in an imported world.
---@return Region?
function jail.region()
  local found = region.get(REGION)
  for _, id in ipairs(found and {} or region.ids()) do
    local each = assert(region.get(id))
    found = found or spelling.same(each.name or id, "jail") and each or nil
  end
  return found
end

---Where prisoners arrive, or nil if there is no jail.
---@return Place?
function jail.cell()
  local r = jail.region()
  local box = r and r.area[1]
  if not r or r.go or not box then
    return r and r.go
  end
  return (places.at(math.floor((box.x1 + box.x2) / 2), math.floor((box.y1 + box.y2) / 2), nil, r.map))
end

---Whether a place is in the jail.
---@param place Place
---@return boolean
function jail.contains(place)
  local r = jail.region()
  for _, each in ipairs(r and region.at(place) or {}) do
    if r and each.id == r.id then
      return true
    end
  end
  return false
end

---The seconds that an account has still to serve.
---@param account Account
---@return integer
function jail.remaining(account)
  local sentence = account.vars.jail
  return math.max(0, sentence and sentence.ends - os.time() or 0)
end

---What a prisoner is told.
---@param account Account
---@return string
function jail.describe(account)
  local reason = account.vars.jail and account.vars.jail.reason
  local span = cooldown.describe(jail.remaining(account))
  return ("You are in jail for %s%s"):format(span, reason and ": " .. reason or ".")
end

---@param player Mobile
local function let_out(player)
  local from = imposed.get(player, "jailed")
  imposed.set(player, "jailed", nil)
  timer.stop("staff.jail", player)
  local spot = terrain.map(from.map) and terrain.standing(from, player)
  if not (spot and not jail.contains(spot) and player:move_to(spot, "jail")) then
    player:move_to(terrain.start(), "jail")
  end
  player:tell("You have been let out of jail.")
end

---Puts a character who is online where their account's sentence says: in the jail, or back where they were taken from.
---@param player Mobile
function jail.enforce(player)
  local serving = jail.remaining(assert(player.account)) > 0
  local cell = serving and jail.cell()
  if not serving and imposed.get(player, "jailed") then
    let_out(player)
  elseif cell then
    if not imposed.get(player, "jailed") then
      imposed.set(player, "jailed", player.place)
      timer.start { handler = "staff.jail", key = player, every = 5, args = { player } }
    end
    if not jail.contains(player.place) then
      player:move_to(cell, "jail")
    end
  end
end

---Sentences an account, or with 0 seconds pardons it.
---@param account Account
---@param seconds integer
---@param reason? string
function jail.sentence(account, seconds, reason)
  account.vars.jail = seconds > 0 and { ends = os.time() + seconds, reason = reason } or nil
  for _, character in ipairs(account.characters) do
    if character.session then
      jail.enforce(character)
      if seconds > 0 then
        character:tell(jail.describe(account))
      end
    end
  end
end

return jail
