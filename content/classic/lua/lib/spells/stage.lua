-- What the tests of magic share: a master mage, a foe that stands still, and a cast that is tried until it works.
-- luacheck: read globals test

local catalog = require("lib.magic.catalog")
local skills = require("lib.skills")

local stage = { OPTIONS = { settings = { ["classic.wild_magic_in_town"] = true } } }

function stage.at(who, dx, dy)
  return { x = who.x + dx, y = who.y + (dy or 0), z = who.z, map = who.map }
end

function stage.mage(options)
  for _, event in ipairs { "regenerate", "skill_gain" } do
    events.off("stage." .. event)
    events.on(event, function() return false end, { id = "stage." .. event })
  end
  local p = test.player(options)
  local m = p.mobile
  skills.set(m, "magery", 100)
  m.max_mana, m.max_hits, m.max_weight = 200, 200, 1000
  m.mana, m.hits = 200, 200
  m.vars.had_reagents = true
  m:take("spellbook")
  m:give("full_spellbook")
  for _, id in ipairs { "black_pearl", "bloodmoss", "garlic", "ginseng", "mandrake_root", "nightshade", "spiders_silk",
    "sulfurous_ash" } do
    m:give(id, 30)
  end
  return p, m
end

function stage.foe(who, dx, dy)
  local orc = mobile.spawn("orc", stage.at(who, dx or 1, dy))
  ai.set_temperament(orc, "still")
  skills.set(orc, "magic_resist", 0)
  orc.max_hits, orc.max_mana = 500, 100
  orc.hits, orc.mana = 500, 100
  return orc
end

---Returns what the caster reads as the spell is let go. at is a target, or a function that answers in its place.
function stage.cast(p, id, at)
  for _ = 1, 20 do
    test.advance(0.8)
    p:forget()
    p:command("cast " .. id)
    test.advance(catalog.by_id[id].seconds + 0.1)
    if type(at) == "function" then
      at()
    elseif p.targeting then
      p:target(at)
    end
    if not p:heard("fizzles") then
      return p:journal()
    end
  end
  error(id .. " always fizzles")
end

---Runs a check for every spell of some circles, each with a new mage and foe, and fails if a spell has none.
function stage.each_spell(first, last, checks)
  for circle = first, last do
    test.case(("each spell of circle %d has its effect"):format(circle), function()
      for number = circle * 8 - 7, circle * 8 do
        local spell = catalog.by_number[number]
        test.equal(spell.circle, circle, spell.id)
        local p, m = stage.mage()
        local foe, from = stage.foe(m), m.place
        assert(checks[spell.id], spell.id .. " has no check")(function(at)
          return stage.cast(p, spell.id, at)
        end, m, foe, p)
        test.equal(m.mana < 200 or spell.id == "mana_vampire", true, spell.id .. " costs mana")
        for _, other in ipairs(mobile.near(from, 10)) do
          if other.is_player then
            other:move_to(stage.at(from, 0, 40))
          else
            other:delete()
          end
        end
        for _, thing in ipairs(item.near(from, 10)) do
          if thing.vars.caster then
            thing:delete()
          end
        end
      end
    end, stage.OPTIONS)
  end
end

return stage
