-- .remove and .wipe. What a pack has placed is written out of it. Anything else is deleted, with a copy for .undo.

local cursor = require("lib.build.cursor")
local draft = require("lib.build.draft")
local history = require("lib.build.history")
local pieces = require("lib.build.pieces")
local staff = require("lib.staff")

local KEPT = 24 * 3600 -- seconds, for the copy of a deleted thing

---@param copy Item|Mobile
timer.define("build.discard", function(copy)
  if not copy.deleted and copy.stowed then
    copy:delete()
  end
end)

---@param thing Item|Mobile
---@return table? data for the history; it has no copy if the thing cannot be brought back
---@return string? why
local function delete(thing)
  if thing.deleted then
    return nil, "It is gone."
  end
  local inside = thing.is_item and thing.contents or {}
  local data = {
    place = thing.place,
    container = thing.is_item and (thing.container or thing.holder and thing.holder.backpack) or nil,
  }
  local copy = not (thing.is_item and thing.footprint) and thing:clone(data.place) or nil
  if copy then
    copy:stow()
  end
  thing:delete()
  local whole = thing.deleted
  for _, each in ipairs(inside) do
    whole = whole and each.deleted -- or its hook has handed them out, and the copy would double them
  end
  if copy and whole then
    data.copy = copy
    timer.start { handler = "build.discard", key = copy, after = KEPT, args = { copy } }
  elseif copy then
    copy:delete()
  end
  return thing.deleted and data or nil, "Its delete hook refused."
end

history.define("delete", function(_, data)
  if data.back then
    return delete(data.back)
  elseif not data.copy or data.copy.deleted then
    return nil, "It cannot be brought back."
  end
  timer.stop("build.discard", data.copy)
  data.copy:move_to(data.container and not data.container.deleted and data.container or data.place)
  return { back = data.copy }
end)

---@param ctx CommandContext
---@param all BuildPiece[]
local function remove_pieces(ctx, all)
  draft.edit(ctx, "remove " .. pieces.describe(all), function(d)
    pieces.take(d, all)
    return pieces.refusal(ctx, all)
  end)
end

---Removes an item or a monster, so that .undo can bring it back. It may wait.
---@param ctx CommandContext
---@param thing Item|Mobile
local function remove(ctx, thing)
  local piece, name = pieces.of(thing), thing.name
  if piece then
    return remove_pieces(ctx, { piece })
  elseif not thing.is_item and thing.is_player then
    return ctx:refuse("A player cannot be removed. Use .kick.")
  elseif not staff.at_least(ctx.session.role, "gm") then
    return ctx:refuse(
      thing.spawner and "A spawner made that. Change it with .spawner."
        or "That was not placed by a pack or a builder, so only a gm can remove it."
    )
  end
  ctx:acts_on(thing)
  local data, why = delete(thing)
  if not data then
    return ctx:refuse(why --[[@as string]])
  end
  history.record(ctx, "remove " .. name, "delete", data)
  ctx:reply(("Removed %s."):format(name))
end

---@param ctx CommandContext
---@param area BuildArea?
local function wipe(ctx, area)
  local all = area and cursor.pieces_in(ctx, area)
  local answer = all
    and ctx.player:ask {
      id = "build",
      title = ("Remove %s?"):format(pieces.describe(all)),
      buttons = { "Remove", "Cancel" },
    }
  if all and answer and answer.button == "Remove" then
    remove_pieces(ctx, all)
  elseif all then
    ctx:refuse("Cancelled.")
  end
end

command.register {
  name = "remove",
  override = true,
  help = "Removes something that you pick, or what was placed in an area. What a pack has placed stays away.",
  role = "builder",
  picks = true,
  args = {},
  run = function(ctx)
    local thing, area = cursor.thing_or_area(ctx, "Remove what?")
    if thing then
      remove(ctx, thing)
    else
      wipe(ctx, area)
    end
  end,
}

command.register {
  name = "wipe",
  help = "Removes all that was placed in a rectangle, once you have seen the count.",
  role = "builder",
  args = {},
  run = function(ctx)
    wipe(ctx, cursor.area(ctx))
  end,
}
