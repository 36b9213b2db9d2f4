-- Camping: kindling makes a fire to cook on, and by a fire that has burnt a while a bedroll gives a quick rest.

local buff_bar = require("lib.buff_bar")
local logout = require("lib.logout")
local skills = require("lib.skills")
local tools = require("lib.tools")
local using = require("lib.skills.using")

local SECURE_AFTER, BURNS, WARMS = pack.setting("camp_seconds"), 180, 7
local SECONDS_BETWEEN, SHARE = 2, 0.04

using.with_tool("camping", "kindling", "You need kindling.")
buff_bar.describe("resting", { icon = 1013, text = "You recover quickly by the fire." })

---@param ctx ItemContext
function on_item_skills_kindling_double_click(ctx)
  local player = ctx.player
  if not tools.ready(player, ctx.item) or not using.ready(player) then
    return ctx:refuse()
  elseif multi.at(player) then
    return ctx:refuse("You cannot light a fire here.")
  end
  using.delay(player, 0.2)
  if not skills.check(player, "camping", 0, 100) then
    return ctx:refuse("The kindling does not catch.")
  end
  item.consume(ctx.item)
  local fire = item.spawn("campfire", player.place)
  fire.decays_at, fire.vars.secure_at = timer.now() + BURNS, timer.now() + SECURE_AFTER
  ctx:reply("You light a fire. Soon you can rest by it on a bedroll.")
end

---Why a player cannot rest where they are, or nil if they can.
---@param player Mobile
---@return string?
local function obstacle(player)
  if player.dead or not player.session or logout.in_a_fight(player) then
    return "You cannot rest so soon after a fight."
  end
  local why = "You need a campfire to rest by."
  for _, fire in ipairs(item.near(player, WARMS)) do
    if fire.vars.secure_at and fire.vars.secure_at <= timer.now() then
      return nil
    elseif fire.vars.secure_at then
      why = "The camp is not yet secure. Let the fire burn a little."
    end
  end
  return why
end

---@param player Mobile
---@param place Place
timer.define("classic.resting", function(player, place)
  if player.deleted then
    timer.stop("classic.resting", player)
  elseif player:distance(place) > 0 or obstacle(player) then
    timer.stop("classic.resting", player)
    buff_bar.hide(player, "resting")
    player:tell("You get up.")
  else
    player:heal(math.ceil(player.max_hits * SHARE))
    player.stamina = player.stamina + math.ceil(player.max_stamina * SHARE)
    player.mana = player.mana + math.ceil(player.max_mana * SHARE / 2)
  end
end)

---@param ctx ItemContext
function on_item_skills_bedroll_double_click(ctx)
  local player = ctx.player
  local why = obstacle(player)
  if why then
    return ctx:refuse(why)
  end
  timer.start { handler = "classic.resting", key = player, every = SECONDS_BETWEEN, args = { player, player.place } }
  buff_bar.show(player, "resting")
  ctx:reply("You lie down by the fire.")
end
