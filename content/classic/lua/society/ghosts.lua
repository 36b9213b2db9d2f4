-- The living see a ghost only while it is in war mode, and hear only wailing unless they are in the team "mediums".

local HEARERS = { "ghosts", "mediums" }

---@param ghost Mobile
---@param shown boolean
local function manifest(ghost, shown)
  ghost.concealed = not shown
  ghost:reveal_to("ghosts")
end

---@param player Mobile
local function become_ghost(player)
  for _, name in ipairs(HEARERS) do
    team.relate(name, name, "neutral") -- or the members would be allies
  end
  player:join("ghosts")
  manifest(player, player.war_mode)
end

---@param e DiedEvent
events.on("died", function(e)
  if not e.mobile.deleted and e.mobile.is_player and e.mobile.dead then
    become_ghost(e.mobile)
    e.mobile:tell("The living see you only while you are in war mode.")
  end
end, { id = "classic.ghosts_died", priority = -10 })

---@param e LoginEvent
events.on("login", function(e)
  if e.player.dead then
    become_ghost(e.player)
  else
    e.player:leave("ghosts")
  end
end, { id = "classic.ghosts_login" })

-- Last, when no other handler has refused.
events.on("resurrect", function(e) e.player:leave("ghosts") end, { id = "classic.ghosts_resurrect", priority = -1000 })

---@param e WarModeEvent
events.on("war_mode", function(e)
  if e.player.dead then
    manifest(e.player, e.on)
  end
end, { id = "classic.ghosts_war_mode", priority = -1000 })

---@param e SpeechEvent
events.on("speech", function(e)
  if e.player.dead then
    local wail = e.text:gsub("[^ \128-\191][\128-\191]*", function() return dice.chance(0.5) and "o" or "O" end)
    e:only_to(HEARERS, wail)
  end
end, { id = "classic.ghosts_speech", priority = -50 })
