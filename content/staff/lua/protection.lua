-- .hide and .invul. Either would win any fight, so without cheats whoever has one on cannot take part in one,
-- or have its spoils.

local credit = require("lib.combat.credit")
local imposed = require("lib.imposed")
local notoriety = require("lib.combat.notoriety")
local staff = require("lib.staff")

local CHECK_SECONDS = 5
local FIRST = 1000

---@type table<string, { command: string, on: string, off: string, apply: fun(player: Mobile, on: boolean) }>
local MODES = {
  hidden = {
    command = "hide", on = "You are hidden.", off = "You are visible.",
    apply = function(player, on)
      player.hidden = on
    end,
  },
  invulnerable = {
    command = "invul", on = "You are invulnerable.", off = "You can be hurt.",
    apply = function(player, on)
      player.notoriety = on and "invulnerable" or "innocent"
      notoriety.refresh(player)
    end,
  },
}

---@param player Mobile
---@param name string
---@param on boolean
local function set(player, name, on)
  MODES[name].apply(player, on)
  imposed.set(player, name, on or nil)
  if on then
    timer.start { handler = "staff.protection", key = player, every = CHECK_SECONDS, args = { player } }
  end
end

---Ends what a player's role no longer allows, since they could not end it themselves.
---@param player Mobile
local function review(player)
  local kept = false
  for name, mode in pairs(MODES) do
    if imposed.get(player, name) and player.session and not command.get(mode.command, player.session) then
      set(player, name, false)
      player:tell(mode.off)
    end
    kept = kept or imposed.get(player, name)
  end
  if not kept then
    timer.stop("staff.protection", player)
  end
end

timer.define("staff.protection", review)

---@param name string
---@param help string
local function register(name, help)
  local mode = MODES[name]
  command.register {
    name = mode.command,
    help = help,
    role = "counselor",
    override = name == "hidden", -- the game has a .hide that is a cheat
    args = { { name = "on|off", type = "boolean", optional = true } },
    run = function(ctx, on)
      local player = ctx.player
      if on == nil then
        on = not (name == "hidden" and player.hidden or imposed.get(player, name))
      end
      set(player, name, on)
      local limits = ctx.cheats and "" or " Meanwhile you cannot fight, heal, tame or gather."
      ctx:reply(on and mode.on .. limits or mode.off)
    end,
  }
end

register("hidden", "Hides you from all but staff, or shows you again.")
register("invulnerable", "Makes you invulnerable and of no interest to monsters, or ends that.")

---@param player Mobile
---@return boolean
local function is_protected_without_cheats(player)
  local marks = player.vars.by_staff
  return marks and (marks.hidden or marks.invulnerable) and not (shard.cheats_allowed() and staff.is(player, "gm"))
    or false
end

---@param who Mobile?
---@return boolean
local function kept_from_fighting(who)
  local player = who and not who.deleted and credit.player_behind(who)
  local marks = player and player.vars.by_staff
  if not player or not marks then
    return false
  end
  return marks.frozen or marks.jailed or is_protected_without_cheats(player)
end

---Those whom staff hold cannot defend themselves, so they are kept from harm too.
---@param e HarmEvent|DamageEvent
local function keep_the_peace(e)
  local marks = e.target.vars.by_staff
  return not (marks and (marks.frozen or marks.jailed or marks.invulnerable) or kept_from_fighting(e.source))
end

local CONCERNED = { players = true, var = "by_staff" }
events.on("harm", keep_the_peace, { id = "staff.harm", priority = FIRST, only = CONCERNED })
events.on("damage", keep_the_peace, { id = "staff.damage", priority = FIRST, only = CONCERNED })

---@param e AidEvent
events.on("aid", function(e)
  return e.source == e.target or not kept_from_fighting(e.source)
end, { id = "staff.aid", priority = FIRST })

---A gm's work is to handle things, and each that they take is audited.
---@param e ItemLiftEvent
events.on("item_lift", function(e)
  local player = e.player
  if is_protected_without_cheats(player) and e.item.holder ~= player and not command.get("move", player.session) then
    player:tell("You cannot pick that up while you are hidden or invulnerable.")
    return false
  end
end, { id = "staff.spoils", priority = FIRST })

---@param e GatherEvent
events.on("gather", function(e)
  return not is_protected_without_cheats(e.player)
end, { id = "staff.gather", priority = FIRST })
