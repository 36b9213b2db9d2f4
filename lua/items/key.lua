local locks = require("lib.locks")
local skills = require("lib.skills")
local tools = require("lib.tools")

local CLICK, SNAP = 0x241, 0x3A4
local PICKING_SECONDS = settings.get("locks.picking_seconds")
local USUAL_DIFFICULTY = settings.get("locks.difficulty")
local EASE = settings.get("locks.ease")
local BREAK_CHANCE = settings.get("locks.break_chance")
local RELOCK_SECONDS = settings.get("locks.relock_seconds")

data.declare_params("item", {
  lock = "string: the name of its lock",
  opens = "string: the name of the locks that a key turns",
  lockable = "boolean: a blank key fits it with a lock",
  lock_difficulty = "number: in points of lockpicking",
})

---@param key Item
---@param box Item
---@return boolean
local function is_inside(key, box)
  local outer = key.container
  return outer ~= nil and (outer == box or is_inside(outer, box))
end

---@param ctx ItemContext
function on_item_items_key_double_click(ctx)
  local key, thing = ctx.item, tools.aim_at_item(ctx, "Use the key on what?")
  if not thing then
    return ctx:refuse()
  end
  local lock, opens = locks.name(thing), locks.opened_by(key)
  if not opens and not lock and thing:param("lockable") and ctx.player:carries(thing) then
    locks.fit(thing, key)
    key.name = "a key to " .. thing.name
    ctx:reply("You cut the key to fit.")
  elseif not opens and locks.opened_by(thing) and ctx.player:carries(thing) then
    key.vars.opens, key.name = locks.opened_by(thing), thing.name
    ctx:reply("You copy the key.")
  elseif not opens then
    ctx:refuse("This key is blank. Use it on a new chest in your backpack, or on a key to copy.")
  elseif lock ~= opens then
    ctx:refuse("The key does not fit.")
  elseif is_inside(key, thing) then
    ctx:refuse("That would lock the key inside.")
  else
    locks.set(thing, not locks.is_locked(thing))
    thing:sound(CLICK)
    ctx:reply(locks.is_locked(thing) and "You lock it." or "You unlock it.")
  end
end

---@param thing Item
timer.define("locks.relock", function(thing)
  if not thing.deleted then
    locks.set(thing, true)
  end
end)

---@param ctx ItemContext
function on_item_items_lockpick_double_click(ctx)
  local player, pick = ctx.player, ctx.item
  local thing = tools.aim_at_item(ctx, "Pick which lock?")
  if not thing then
    return ctx:refuse()
  elseif not locks.is_locked(thing) then
    return ctx:refuse("That is not locked.")
  elseif not tools.begin(player, PICKING_SECONDS) then
    return ctx:refuse()
  end
  wait(PICKING_SECONDS)
  if not tools.ready(player, pick) or thing.deleted or not player:reaches(thing) then
    return ctx:refuse("You leave the lock alone.")
  end
  local difficulty = thing:param("lock_difficulty") or USUAL_DIFFICULTY
  if skills.get(player, "lockpicking") < difficulty - EASE then
    ctx:refuse("This lock is beyond you.")
  elseif skills.check(player, "lockpicking", difficulty - EASE, difficulty + EASE) then
    locks.set(thing, false)
    thing:sound(CLICK)
    thing.vars.picked_by = player.name
    ctx:reply("The lock gives way.")
    if not thing.vars.lock then -- a pack placed it, so it is there for the next player too
      timer.start { handler = "locks.relock", key = thing, after = RELOCK_SECONDS, args = { thing } }
    end
  elseif dice.chance(BREAK_CHANCE) then
    item.consume(pick)
    thing:sound(SNAP)
    ctx:reply("The lockpick breaks.")
  else
    ctx:reply("The lock holds.")
  end
end

---@param e ItemAccessEvent
events.on("item_access", function(e)
  if (e.action == "open" or e.action == "fill") and e.allowed and locks.is_locked(e.item) then
    e.player:tell("That is locked.")
    return false
  end
end, { id = "locks.refuse_access", priority = -100 }) -- late, so that it holds for what others have granted

---@param e ItemSearchEvent
events.on("item_search", function(e)
  return not locks.is_locked(e.item)
end, { id = "locks.refuse_search" })
