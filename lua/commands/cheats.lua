local combat = require("lib.combat")
local poison = require("lib.poison")
local staff = require("lib.staff")

local FIRST = 1000
local PER_TICK = 50 -- deaths, each of which makes a corpse and runs every handler

local WHO = { name = "who", type = "player", optional = true }
local SWITCH = { name = "on|off", type = "boolean", optional = true }

---@param ctx CommandContext
---@param who? Mobile
---@return Mobile?
local function subject(ctx, who)
  who = who or ctx.player
  return staff.may_act_on(ctx, who.account) and who or nil
end

command.register {
  name = "heal",
  help = "Resurrects, cures and restores you, or another player.",
  cheat = true,
  args = { WHO },
  run = function(ctx, named)
    local who = subject(ctx, named)
    if not who then
      return
    elseif who.dead and not combat.resurrect(who) then
      return ctx:refuse("A handler of the resurrect event refused.")
    end
    poison.cure(who)
    who.hits, who.mana, who.stamina = who.max_hits, who.max_mana, who.max_stamina
    ctx:reply(("Healed %s."):format(who.name))
  end,
}

command.register {
  name = "hp",
  help = "Shows your hits, or sets yours or another player's. 0 kills.",
  cheat = true,
  args = { { name = "hits", type = "integer", optional = true, min = 0 }, WHO },
  run = function(ctx, hits, named)
    local who = subject(ctx, named)
    if not who then
      return
    elseif who.dead then
      return ctx:refuse(("%s is dead. Use .heal."):format(who.name))
    elseif hits == 0 then
      combat.kill(who)
    elseif hits then
      who.hits = hits
    end
    ctx:reply(("%s has %d of %d hits."):format(who.name, who.hits, who.max_hits))
  end,
}

command.register {
  name = "die",
  help = "Kills you, even in god mode.",
  cheat = true,
  args = {},
  run = function(ctx)
    if not combat.kill(ctx.player) then
      ctx:refuse(ctx.player.dead and "You are dead already." or "A handler of the death event saved you.")
    end
  end,
}

command.register {
  name = "god",
  help = "Turns on or off your immunity to damage.",
  cheat = true,
  args = { SWITCH },
  run = function(ctx, on)
    local vars = ctx.player.vars
    if on == nil then
      on = not vars.god
    end
    vars.god = on or nil
    ctx:reply(on and "God mode is on." or "God mode is off.")
  end,
}

-- The flag is saved, so it counts only while its owner could still have set it.
---@param e DamageEvent
events.on("damage", function(e)
  local target = e.target
  return not (target.is_player and target.vars.god and staff.is(target, "gm") and shard.cheats_allowed())
end, { id = "cheats.god", priority = FIRST, only = { var = "god" } })

command.register {
  name = "hide",
  help = "Hides you from all but staff, or shows you again.",
  cheat = true,
  args = { SWITCH },
  run = function(ctx, on)
    if on == nil then
      on = not ctx.player.hidden
    end
    ctx.player.hidden = on
    ctx:reply(on and "You are hidden." or "You are visible.")
  end,
}

command.register {
  name = "gold",
  help = "Puts gold in your backpack, or another player's.",
  cheat = true,
  args = { { name = "amount", type = "integer", default = 1000, min = 1, max = 1000000 }, WHO },
  run = function(ctx, amount, named)
    local who = subject(ctx, named)
    if who then
      local given = who:give("gold", amount, { overfill = true })
      if not given then
        return ctx:refuse("Its create hook refused.")
      end
      ctx:reply(("Gave %s %d gold."):format(who.name, amount))
    end
  end,
}

command.register {
  name = "killall",
  help = "Kills the monsters around you, but not pets or the invulnerable.",
  cheat = true,
  args = { { name = "radius", type = "integer", default = 18, min = 0, max = 256 } },
  run = function(ctx, radius)
    local player, killed = ctx.player, 0
    for i, other in ipairs(mobile.near(player, radius)) do
      if i % PER_TICK == 0 then
        wait(0)
      end
      local spared = other.deleted or other.is_player or other.inert or other.notoriety == "invulnerable"
      local master = not spared and ai.master(other)
      if not spared and not (master and master.is_player) and combat.kill(other, player) then
        killed = killed + 1
      end
    end
    ctx:reply(("Killed %d."):format(killed))
  end,
}

command.register {
  name = "remove",
  help = "Deletes an item or a monster that you pick.",
  cheat = true,
  picks = true,
  args = {},
  run = function(ctx)
    local thing = staff.pick(ctx, "Remove what?")
    if not thing then
      return
    elseif not thing.is_item and thing.is_player then
      return ctx:refuse("A player cannot be removed. Use .kick.")
    end
    thing:delete()
    if not thing.deleted then
      return ctx:refuse("Its delete hook refused.")
    end
    ctx:reply(("Removed %s."):format(thing.name))
  end,
}
