-- Teleporters that are stepped on, used, or spoken to.

local fittings = require("lib.scenery.fittings")
local rolls = require("lib.scenery.rolls")
local teleporters = require("lib.scenery.teleporters")

local SWITCH_RANGE, SWITCH_SECONDS, CLICK = 12, 10, 0x3E8

data.declare_params("item", {
  substring = "string: the words that a keyword teleporter answers to",
  keyword = "integer: the same, as an id of a client's speech.mul",
  unlocked = "boolean: a secret wall needs no switch",
  id = "string: what a secret wall is called by its switch",
  secret_wall = "string: the id of the wall that a switch frees",
})

---@param ctx ItemContext
local function send(ctx)
  teleporters.send(ctx.item, ctx.player)
end

on_item_scenery_teleporter_create = fittings.on_create
on_item_scenery_teleporter_step_on = send
on_item_scenery_used_teleporter_double_click = send

---@param ctx ItemContext
function on_item_scenery_keyword_teleporter_create(ctx)
  fittings.on_create(ctx)
  rolls.add("keyword_teleporters", ctx.item)
end

---@param thing Item
---@param e SpeechEvent
---@return boolean
local function answers(thing, e)
  for _, id in ipairs(e.keywords) do
    if id == thing:param("keyword") then
      return true
    end
  end
  local words = spelling.words(thing:param("substring") or "")
  return words ~= "" and (" " .. spelling.words(e.text) .. " "):find(" " .. words .. " ", 1, true) ~= nil
end

---@param e SpeechEvent
events.on("speech", function(e)
  local player, nearest = e.player, nil
  for _, thing in ipairs(rolls.list("keyword_teleporters")) do
    local distance = player:distance(thing)
    if distance <= (thing:param("range") or 0) and not thing.inert and answers(thing, e)
      and (not nearest or distance < player:distance(nearest)) then
      nearest = thing
    end
  end
  if nearest then
    timer.after(0, function() -- so that the words are heard where they were said
      if not (nearest.deleted or player.deleted) then
        teleporters.send(nearest, player)
      end
    end)
  end
end, { id = "scenery.keyword_teleporters", priority = -100 })

---@param e TravelledEvent
events.on("travelled", function(e)
  for _, thing in ipairs(e.cause == "teleporter" and item.near(e.from, 0) or {}) do
    if thing.template.script_id == "items.teleporter" then
      teleporters.flourish(thing, e.from, e.to)
    end
  end
end, { id = "scenery.teleporter_effects" })

---@param ctx ItemContext
function on_item_scenery_secret_wall_double_click(ctx)
  if ctx.item:param("unlocked") or timer.now() < (ctx.item.vars.free_until or 0) then
    send(ctx)
  else
    ctx:refuse("The wall shifts a little, but something holds it.")
  end
end

---@param ctx ItemContext
function on_item_scenery_secret_switch_double_click(ctx)
  local wanted = ctx.item:param("secret_wall")
  for _, wall in ipairs(wanted and item.near(ctx.item, SWITCH_RANGE) or {}) do
    if wall:param("id") == wanted then
      wall.vars.free_until = timer.now() + SWITCH_SECONDS
    end
  end
  ctx.item:sound(CLICK)
  ctx:reply("Something clicks behind a wall.")
end
