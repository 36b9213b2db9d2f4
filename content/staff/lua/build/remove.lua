-- .remove and .wipe. What a pack has placed is written out of it. Anything else is deleted, with a copy for .undo.

local cursor = require("lib.build.cursor")
local draft = require("lib.build.draft")
local handling = require("lib.handling")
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

---Deletes a thing, and returns a stowed copy of it if one can stand in for it later.
---@param thing Item|Mobile
---@return Item|Mobile|nil
local function swap_for_copy(thing)
  if not thing.is_item and (ai.master(thing --[[@as Mobile]]) or thing.vars.kept_by) then
    thing:stow() -- a copy would have no master, no place in its house and none of its timers
    return thing
  end
  local inside = thing.is_item and thing.contents or {}
  local copy = not (thing.is_item and thing.footprint) and thing:clone(thing.place) or nil
  if copy then
    copy:stow()
  end
  thing:delete()
  local whole = thing.deleted
  for _, each in ipairs(inside) do
    whole = whole and each.deleted -- or its hook has handed them out, and the copy would double them
  end
  if copy and not whole then
    copy:delete()
  end
  return whole and copy or nil
end

---@param ctx CommandContext
---@param thing Item|Mobile
---@return table? data for the history; it has no copy if the thing cannot be brought back
---@return string? why
local function delete(ctx, thing)
  local account = not thing.deleted and staff.account_behind(thing)
  if thing.deleted or thing.stowed then
    return nil, "It is gone."
  elseif not staff.at_least(ctx.session.role, "gm") or account and staff.outranks(account, ctx.session.role) then
    return nil, "You may no longer remove it."
  end
  local data = { place = thing.place }
  if thing.is_item then
    ---@cast thing Item
    local keeper = thing.vars.kept_by
    if handling.is_fixture(thing) then
      return nil, "That cannot be taken from its owner now."
    elseif keeper and not keeper.deleted and not thing.template.movable and not thing.vars.locked_down then
      return nil, ("That is a part of %s, and goes only with it."):format(keeper.name)
    end
    data.container = thing.container or thing.holder and thing.holder.backpack
    data.guarded = not thing.on_ground and handling.take_refusal(thing, false) ~= nil
  end
  data.copy = swap_for_copy(thing)
  if data.copy then
    timer.start { handler = "build.discard", key = data.copy, after = KEPT, args = { data.copy } }
  end
  return (data.copy or thing.deleted) and data or nil, "Its delete hook refused."
end

history.define("delete", function(ctx, data)
  local container = data.container and not data.container.deleted and data.container
  if data.back then
    return delete(ctx, data.back)
  elseif not data.copy or data.copy.deleted or not data.copy.stowed then
    return nil, "It cannot be brought back."
  elseif data.guarded and not container and not ctx.cheats then
    return nil, "It cannot go back where it was, and leaving it on the ground would be a cheat."
  end
  timer.stop("build.discard", data.copy)
  data.copy:move_to(container or data.place)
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
  if thing.is_item and thing.footprint and not ctx.subject then
    local title = ("Remove %s? That cannot be undone."):format(name)
    local answer = ctx.player:ask { id = "build", title = title, buttons = { "Remove", "Cancel" } }
    if not answer or answer.button ~= "Remove" then
      return ctx:refuse("Cancelled.")
    end
  end
  local data, why = delete(ctx, thing)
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
