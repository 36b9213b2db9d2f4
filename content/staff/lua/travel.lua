-- .go, .tele, .summon and .send.

local characters = require("lib.characters")
local places = require("lib.places")

local REMEMBERED = 10

---@param who Mobile
---@return Place[] trail where staff's commands have taken them from, oldest first
local function trail_of(who)
  local trails = state.get("staff.trails")
  trails[who.id] = trails[who.id] or {}
  return trails[who.id]
end

---@param e TravelledEvent
events.on("travelled", function(e)
  if e.cause == "staff" and e.mobile.is_player then
    local trail = trail_of(e.mobile)
    table.insert(trail, e.from)
    if #trail > REMEMBERED then
      table.remove(trail, 1)
    end
  end
end, { id = "staff.trail" })

---@param ctx CommandContext
---@param who Mobile
---@param place Place
---@return boolean
local function take(ctx, who, place)
  local _, refusal = who:move_to(place, "staff")
  if refusal then
    ctx:refuse(refusal)
    return false
  end
  local is_caller = who == ctx.session.player
  ctx:reply(("%s now at %s."):format(is_caller and "You are" or who.name .. " is", places.describe(who.place)))
  if who.session and not is_caller then
    who:tell("A member of staff has moved you.")
  end
  return true
end

---@param text string
---@return integer[]? numbers if the text is nothing but whole numbers, however they are set apart
local function numbers_in(text)
  local numbers = {}
  for word in text:gmatch("[^%s,;()]+") do
    if not word:find("^%-?%d%d?%d?%d?%d?%d?$") then
      return nil
    end
    numbers[#numbers + 1] = tonumber(word)
  end
  return numbers
end

---@param text string
---@return { id: string, name: string, place: Place? }[]
local function places_like(text)
  local wanted, found = spelling.fold(text):gsub("_", " "), {}
  for _, known in ipairs(places.list()) do
    if known.place and spelling.fold(known.id .. " " .. known.name):gsub("_", " "):find(wanted, 1, true) then
      found[#found + 1] = known
    end
  end
  return found
end

---@param ctx CommandContext
---@param text string
---@return Place?
local function guess_place(ctx, text)
  local found, options, ids = places_like(text), {}, {}
  for i = 1, math.min(#found, 300) do
    options[i], ids[i] = { label = ("%.28s (%.28s)"):format(found[i].name, found[i].id), value = found[i] }, found[i].id
  end
  if #found == 1 then
    return found[1].place
  elseif not found[1] then
    ctx:refuse(('No place, map or character is named "%.40s". Type .go alone for the places.'):format(text))
  elseif ctx.subject or not ctx.session.player then
    ctx:refuse(("That could be %s. Name one of them."):format(table.concat(ids, ", ", 1, math.min(#ids, 8))))
  else
    local more = #found > #options and ("These are %d of %d. Type a part of a name."):format(#options, #found) or nil
    local chosen = ctx.player:choose {
      id = "staff.go", title = "Places", text = more, options = options, per_page = 14,
    }
    return chosen and chosen.place or ctx:refuse("No place was chosen.")
  end
end

---A place's whole name wins over a character's, so that nobody can draw staff to them by their name.
---@param ctx CommandContext
---@param text string
---@param map integer
---@return Place? place nil if the caller has been refused
local function destination(ctx, text, map)
  text = text:match('^"(.*)"$') or text
  local n, known = numbers_in(text), places.find(text, map)
  local thing = text:find("^0[xX]%x%x?%x?%x?%x?%x?%x?%x?$") and entity.get(tonumber(text) --[[@as integer]])
  if known and known.place then
    return known.place
  elseif n and n[1] then
    if not n[2] or n[5] or n[3] and (n[3] < -128 or n[3] > 127) then
      return ctx:refuse("Give x and y, then perhaps a z from -128 to 127, and then a map.")
    end
    local place, refusal = places.at(n[1], n[2], n[3], n[4] or map)
    return place or ctx:refuse(tostring(refusal))
  elseif thing then
    return thing.place
  elseif text ~= "" and characters.matching(ctx, text)[1] then
    local who = characters.find(ctx, text)
    if who and not who.session then
      ctx:reply(("%s is offline. This is where they left."):format(who.name))
    end
    return who and who.place
  end
  return guess_place(ctx, text)
end

---@param ctx CommandContext
---@param who Mobile
---@param text string
local function send(ctx, who, text)
  if text:lower() ~= "back" then
    local place = destination(ctx, text, who.map)
    if place and who.deleted then
      ctx:refuse("They are gone.")
    elseif place then
      ctx:acts_on(who == ctx.session.player and places.describe(place) or who)
      take(ctx, who, place)
    end
    return
  end
  local trail = trail_of(who)
  local count = #trail
  if count == 0 then
    return ctx:refuse("There is nowhere to go back to.")
  end
  local last = table.remove(trail)
  if take(ctx, who, last) then
    trail[count] = nil -- the way back is not itself remembered
  else
    trail[count] = last
  end
end

---@return string[]
local function destinations()
  local words = places.ids()
  table.insert(words, 1, "back")
  for _, s in ipairs(session.all()) do
    words[#words + 1] = s.player.name
  end
  return words
end

command.register {
  name = "go",
  help = "Takes you to coordinates, a place, a player or a serial, or back. Alone, it lists the places.",
  examples = { "go 140 190", "go graveyard", "go Alice", "go back" },
  role = "counselor",
  args = { { name = "destination", type = "text", default = "", open = true, choices_from = destinations } },
  run = function(ctx, text)
    send(ctx, ctx.player, text)
  end,
}

command.register {
  name = "tele",
  help = "Takes you to each spot that you pick, until you cancel the cursor.",
  role = "counselor",
  args = {},
  run = function(ctx)
    local prompt, went = "Pick a spot, and then another. Escape ends it.", false
    local picked = ctx.player:target { prompt = prompt, ground = true }
    while picked and command.get("tele", ctx.session) do
      local spot = terrain.standing(picked)
      if spot and take(ctx, ctx.player, spot) then
        if went then -- the command's own entry has the first
          ctx.session:audit { action = "tele", target = places.describe(spot) }
        else
          ctx:acts_on(places.describe(spot))
        end
        went = true
      elseif not spot then
        ctx:reply("Nobody can stand there.")
      end
      picked = ctx.player:target { ground = true }
    end
    if not went then
      ctx:refuse("You stay put.")
    end
  end,
}

command.register {
  name = "summon",
  help = "Brings a player to you, online or not. To return them, use .send with back.",
  examples = { "summon Alice", "summon @alice" },
  picks = true,
  args = { characters.WHO },
  run = function(ctx, word)
    local here = ctx.player
    local who = characters.chosen(ctx, word, "Summon whom?")
    if who and who.stowed then
      ctx:refuse("That creature is put away, as in a stable.")
    elseif who then
      take(ctx, who, here.place)
    end
  end,
}

command.register {
  name = "send",
  help = "Takes a player to wherever .go could take you, or back to where staff took them from.",
  examples = { "send Alice town_square", "send Alice back" },
  args = { characters.NAMED, { name = "destination", type = "text", open = true, choices_from = destinations } },
  run = function(ctx, word, text)
    local who = characters.chosen(ctx, word, "")
    if who and who.stowed then
      ctx:refuse("That creature is put away, as in a stable.")
    elseif who then
      send(ctx, who, text)
    end
  end,
}
