-- Musicianship: playing an instrument for its own sake, which also chooses it for the bard's other skills.

local bard = require("lib.skills.bard")
local cooldown = require("lib.cooldown")
local skills = require("lib.skills")
local using = require("lib.skills.using")

---@param player Mobile
---@param instrument Item
---@return boolean played
local function play(player, instrument)
  if player.dead or not cooldown.take(player, "music", using.DELAY * 0.6) then
    player:tell("You cannot play just now.")
    return false
  end
  player.vars.instrument = instrument
  player:tell(bard.play(player, instrument) and "You play a fine tune." or "You play badly.")
  return true
end

---@param ctx ItemContext
function on_item_skills_instrument_double_click(ctx)
  return play(ctx.player, ctx.item)
end

skills.on_use("musicianship", function(player)
  local instrument = bard.instrument(player)
  if instrument then
    play(player, instrument)
  else
    player:tell(bard.NO_INSTRUMENT)
  end
end)

---@param e TooltipEvent
events.on("tooltip", function(e)
  if e.entity.is_item and e.entity:param("tunes") then
    e:add("Tunes left: " .. e.entity:param("tunes"))
  end
end, { id = "classic.instrument_tooltip" })
