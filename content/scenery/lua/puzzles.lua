-- Puzzle chests, whose lock is five coloured cylinders. A wrong guess hurts, and says how near it was.

local combat = require("lib.combat")
local locks = require("lib.locks")

local COLOURS = { "red", "blue", "green", "yellow", "purple", "white" }
local CYLINDERS, SHOCK, CRACKLE = 5, "10:30", 0x307

data.declare_params("item", { puzzle = "boolean: a locked container opens to the right row of colours" })

---@param secret string[]
---@param guess string[]
---@return integer placed, integer misplaced
local function score(secret, guess)
  local placed, present, unmatched = 0, 0, {}
  for i, colour in ipairs(secret) do
    placed, unmatched[colour] = placed + (guess[i] == colour and 1 or 0), (unmatched[colour] or 0) + 1
  end
  for _, colour in ipairs(guess) do
    if (unmatched[colour] or 0) > 0 then
      present, unmatched[colour] = present + 1, unmatched[colour] - 1
    end
  end
  return placed, present - placed
end

---@param player Mobile
---@param box Item
local function try(player, box)
  local answer = player:ask {
    id = "puzzle", title = "A puzzle lock", buttons = { "Turn" },
    text = ("Name a colour for each of the %d cylinders: %s."):format(CYLINDERS, table.concat(COLOURS, ", ")),
    { field = "colours", label = "Colours", max = 60 },
  }
  if not answer or box.deleted or player.dead or not player:reaches(box) or not locks.is_locked(box) then
    return
  end
  local guess, secret, known = {}, box.vars.secret or {}, " " .. table.concat(COLOURS, " ") .. " "
  for word in spelling.words(answer.colours):gmatch("%S+") do
    if not known:find(" " .. word .. " ", 1, true) then
      return player:tell(("No cylinder has the colour %q."):format(word))
    end
    guess[#guess + 1] = word
  end
  if #guess ~= CYLINDERS then
    return player:tell(("There are %d cylinders, and you named %d."):format(CYLINDERS, #guess))
  end
  for i = 1, CYLINDERS do
    secret[i] = secret[i] or dice.pick(COLOURS)
  end
  local placed, misplaced = score(secret, guess)
  box.vars.secret = placed < CYLINDERS and secret or nil
  if placed == CYLINDERS then
    locks.set(box, false)
    return player:tell("The cylinders fall into place, and the lock opens.")
  end
  player:tell(("The lock shocks you. Right: %d. In the wrong place: %d."):format(placed, misplaced))
  box:sound(CRACKLE)
  combat.damage(player, dice.roll(SHOCK), nil, "energy")
end

---@param e ItemAccessEvent
events.on("item_access", function(e)
  local player, box = e.player, e.item
  if e.action == "open" and e.allowed and box:param("puzzle") and locks.is_locked(box) and not player.dead then
    timer.after(0, function() -- a handler that waited could no longer refuse
      if not player.deleted and player.session then
        try(player, box)
      end
    end)
    return false
  end
end, { id = "scenery.puzzles", priority = -90 })
