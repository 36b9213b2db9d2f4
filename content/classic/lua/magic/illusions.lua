-- Invisibility, Reveal, Incognito and Polymorph. Each is a buff that holds some fields, and gives them back as it ends.

local afflictions = require("lib.spells.afflictions")
local buffs = require("lib.buffs")
local formulas = require("lib.spells.formulas")
local magic = require("lib.magic")
local spells = require("lib.spells.common")
local steps = require("lib.magic.steps")

local SKIN, REVEALED = { 1002, 1058 }, 0x375A
local PEOPLE = { [0x190] = true, [0x191] = true }

---@param who Mobile
local function break_invisibility(who)
  if not who.deleted and who.concealed and buffs.remaining(who, "invisibility") then
    afflictions.reveal(who)
  end
end

-- A timer for each invisible mobile, since a handler of "step" would run for every walker on the shard.
---@param who Mobile
---@param place Place
timer.define("classic.magic.invisible", function(who, place)
  if not who.deleted and who:distance(place) > 0 then
    break_invisibility(who)
  end
  if who.deleted or not who.concealed or not buffs.remaining(who, "invisibility") then
    buffs.remove(who, "invisibility")
    timer.stop("classic.magic.invisible", who)
  end
end)

magic.define_default("invisibility", function(cast)
  local who = assert(cast.target)
  buffs.apply(who, "invisibility", formulas.duration(spells.magery(cast)), nil, { concealed = true })
  who.combatant = nil
  timer.start { handler = "classic.magic.invisible", key = who, every = 0.2, args = { who, who.place } }
end)

for event, field in pairs { speech = "player", swing = "attacker", damaged = "target", cast = "caster" } do
  events.on(event, function(e) break_invisibility(e[field]) end,
    { id = "classic.magic.invisibility_" .. event, priority = -50, only = { var = "buffs" } })
end

local pay = steps.pay
---@param cast Casting
---@param fizzled boolean
---@diagnostic disable-next-line: duplicate-set-field
function steps.pay(cast, fizzled)
  pay(cast, fizzled)
  if cast.spell.id ~= "invisibility" then -- the cursor may have waited since before they vanished
    break_invisibility(cast.caster)
  end
end

magic.define_default("reveal", function(cast)
  for _, other in ipairs(mobile.near(cast.place, 1 + math.floor(spells.magery(cast) / 20))) do
    if other.concealed and not other.hidden and other:sees(cast.place) then
      afflictions.reveal(other)
      effect.at(other, REVEALED)
    end
  end
end)

---@param cast Casting
---@return string? refusal
local function undisguised(cast)
  if buffs.remaining(cast.caster, "incognito") or buffs.remaining(cast.caster, "polymorph") then
    return "You are in disguise already."
  end
end

magic.define_default("incognito", function(cast)
  local name = dice.pick(cast.spell.params.names)
  local look = { name = name, hue = dice.between(SKIN[1], SKIN[2]), prefix = "", suffix = "" }
  buffs.apply(cast.caster, "incognito", formulas.duration(spells.magery(cast)), nil, look)
end, undisguised)

---@param e LogoutEvent
events.on("logout", function(e)
  buffs.remove(e.player, "incognito") -- or the list of characters would have the false name
end, { id = "classic.magic.incognito_logout" })

---The host knows a disguised character only by the false name, and would give the true one away.
---@param e CharacterCreatedEvent
events.on("character_created", function(e)
  for _, running in ipairs(timer.list("buffs.end")) do
    local who, name = running.args[1], running.args[2]
    local held = name == "incognito" and not who.deleted and who.vars.buff_holds.incognito
    if held and spelling.same(held.name.before, e.player.name) then
      return false
    end
  end
end, { id = "classic.magic.incognito_name", priority = 100 })

local aim = steps.aim
---@param cast Casting
---@param at (Mobile|Item|Place)?
---@diagnostic disable-next-line: duplicate-set-field
function steps.aim(cast, at)
  local forms = spells.params(cast.spell).forms
  if forms and not cast.choice and cast.caster.is_player and not undisguised(cast) then
    local options = {}
    for i, form in ipairs(forms) do
      options[i] = { label = form.name, value = form.body }
    end
    cast.choice = cast.caster:choose { id = "polymorph", title = "Take which shape?", options = options, timeout = 30 }
    if not cast.choice then
      return false
    end
  end
  return aim(cast, at)
end

spells.define_kind("forms", function(cast)
  local body = cast.choice or dice.pick(cast.spell.params.forms).body
  local look = { body = body, hue = PEOPLE[body] and dice.between(SKIN[1], SKIN[2]) or 0 }
  buffs.apply(cast.caster, "polymorph", cast.spell.duration, nil, look)
end, function(cast)
  return undisguised(cast) or cast.caster:wearing("mount") and "You must dismount first." or nil
end)
