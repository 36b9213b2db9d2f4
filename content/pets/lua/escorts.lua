-- Asking a traveller where they are going, and taking them there.

local escorts = require("pets:lib.escorts")
local npc = require("lib.npc")

data.declare_params("mobile", {
  escort = "boolean|string[]: the locations to which it may want to be led; true for any",
})

local COMPASS = { [0] = "east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east" }

---@param who Mobile
---@param goal NamedLocation
---@return string
local function directions(who, goal)
  local eighths = math.floor(math.atan2(goal.y - who.y, goal.x - who.x) / (math.pi / 4) + 0.5) % 8
  return ("My goal is %s, %d tiles to the %s."):format(goal.name, who:distance(goal), COMPASS[eighths])
end

npc.job {
  param = "escort", id = "pets.escort", label = "Where are you going?",
  keywords = { "destination", "i will take thee" }, client_ids = { 0x1D, 0x1E },
  run = function(player, who)
    local goal = escorts.goal(who)
    if not goal then
      return who:say("I am going nowhere today.")
    elseif who.vars.escorted then
      return who:say(ai.master(who) == player and directions(who, goal) or "I have a guide already.")
    end
    local answer = player:ask {
      id = "pets.escort", title = who.name, buttons = { "Follow me", "Not now" },
      text = ("%s Lead me there, and I will pay %d gold."):format(directions(who, goal), escorts.fare(who, goal)),
    }
    if answer and answer.button == "Follow me" and npc.still_served(player, who) then
      escorts.begin(player, who)
    end
  end,
}

timer.define("pets.escort", function(who)
  if who.deleted then
    timer.stop("pets.escort", who)
  else
    escorts.look(who)
  end
end)
