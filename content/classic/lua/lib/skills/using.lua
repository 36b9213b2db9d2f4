-- What the skills that a player sets going share: one delay between them, a cursor, and finding their tools.

local cooldown = require("lib.cooldown")
local locks = require("lib.locks")
local skills = require("lib.skills")

local using = { DELAY = pack.setting("skill_delay") }

---Whether a player can use a skill now. Ask again after each wait.
---@param player Mobile
---@return boolean
function using.ready(player)
  if player.deleted or not player.session or player.dead then
    return false
  elseif cooldown.remaining(player, "skill") > 0 then
    player:tell("You must wait a moment before you use another skill.")
    return false
  end
  return true
end

---Makes a player wait before their next skill.
---@param player Mobile
---@param share number? of the usual delay
function using.delay(player, share)
  cooldown.take(player, "skill", using.DELAY * (share or 1))
end

---Asks what to use a skill on. It returns nil on a cancel, or if the player is not ready, and then they know why.
---@param player Mobile
---@param options TargetOptions
---@return Target?
function using.aim(player, options)
  local picked = using.ready(player) and player:target(options)
  return picked and using.ready(player) and picked or nil
end

---Asks for an item or a mobile within some tiles, as using.aim does.
---@param player Mobile
---@param prompt string
---@param tiles integer
---@return Target?
function using.pick(player, prompt, tiles)
  local picked = using.aim(player, { prompt = prompt })
  local what = picked and (picked.item or picked.mobile)
  if what and not what.deleted and player:reaches(what, tiles) then
    return picked
  elseif picked then
    player:tell("You cannot reach that.")
  end
end

---The first item in a container that passes a test, at any depth, but not behind a lock.
---@param bag Item
---@param wanted fun(thing: Item): any
---@return Item?
function using.find(bag, wanted)
  for _, thing in ipairs(bag.contents) do
    local found = wanted(thing) and thing or not locks.is_locked(thing) and using.find(thing, wanted)
    if found then
      return found
    end
  end
end

---The item of a template that a player holds or has packed.
---@param player Mobile
---@param template string
---@return Item?
function using.tool(player, template)
  for _, worn in ipairs(player.equipment) do
    if worn.template.id == template then
      return worn
    end
  end
  return using.find(player.backpack, function(thing) return thing.template.id == template end)
end

---Has a skill's button do what a double click on its tool does.
---@param id string
---@param template string
---@param missing string for a player who has none
function using.with_tool(id, template, missing)
  skills.on_use(id, function(player)
    local tool = using.tool(player, template)
    if not tool then
      return player:tell(missing)
    end
    using.use(player, tool)
  end)
end

---Double-clicks what a player carries, after opening the bag that it is in.
---@param player Mobile
---@param tool Item
function using.use(player, tool)
  if tool.container and not player:reaches(tool) then
    player:open(tool.container)
  end
  player:use(tool)
end

return using
