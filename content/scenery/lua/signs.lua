-- Signs, and things that warn those who come near. An imported one may have only the number of a phrase in the
-- files of an Ultima Online client, which that client is asked to show.

local cooldown = require("lib.cooldown")
local fittings = require("lib.scenery.fittings")
local teleporters = require("lib.scenery.teleporters")

local USUAL_PAUSE, LABEL, GREY = 25, 6, 0x3B2

data.declare_params("item", {
  label_number = "integer: a sign's words, as a client's phrase",
  warning_string = "string: what it tells those who come near",
  warning_number = "integer: the same, as a client's phrase",
  hint_string = "string: what it tells those who use it",
  hint_number = "integer: the same, as a client's phrase",
  reset_delay = "string: the time between two warnings, in seconds or as 0:0:25",
})

---@param player Mobile
---@param thing Item
---@param text string?
---@param phrase integer?
---@param otherwise string
local function show(player, thing, text, phrase, otherwise)
  if not text and phrase and player.session.client == "uo" then
    uo.packet(0xC1):u32(thing.id):u16(thing.graphic):u8(LABEL):u16(GREY):u16(3):u32(phrase):text("", 30):utf16le("")
      :send(player)
  else
    player:tell(text or otherwise)
  end
end

---@param ctx ItemContext
function on_item_scenery_sign_double_click(ctx)
  local sign = ctx.item
  local words = sign.name ~= sign.template.name and "The sign reads: " .. sign.name or nil
  show(ctx.player, sign, words, sign:param("label_number"), "The sign is too worn to read.")
end

---@param ctx ItemContext
function on_item_scenery_warning_create(ctx)
  ctx.item:set_param("senses", ctx.item:param("range"))
  fittings.on_create(ctx)
end

on_item_scenery_warning_delete = fittings.on_delete

fittings.approached["scenery.warning"] = function(thing, player)
  local pause = teleporters.seconds(thing:param("reset_delay"))
  if cooldown.take(player, "warning", pause > 0 and pause or USUAL_PAUSE) then
    show(player, thing, thing:param("warning_string"), thing:param("warning_number"), "You feel uneasy here.")
  end
end

---@param ctx ItemContext
function on_item_scenery_warning_double_click(ctx)
  show(ctx.player, ctx.item, ctx.item:param("hint_string"), ctx.item:param("hint_number"), "It tells you nothing.")
end
