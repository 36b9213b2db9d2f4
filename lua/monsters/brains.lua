-- Brains that act exactly as the temperaments of the same names: a start for your own, and what ".ai lua" uses.

---@return string action
local function fight()
  if ai.is("target_lost") or ai.is("strayed") then
    return "give_up"
  elseif ai.is("can_attack") then
    return "attack"
  end
  return ai.is("target_within 1") and "confront" or "chase"
end

---@param hunts boolean
---@return function
local function brain(hunts)
  return function()
    while true do
      if ai.is("engaged") then
        ai.act(fight())
      elseif ai.is("returning") then
        ai.act("go_home")
      elseif hunts and ai.is("sees_prey") then
        ai.act("engage")
      else
        ai.act(ai.is("restless") and "patrol" or "idle")
      end
    end
  end
end

ai.brain("aggressive", brain(true))
ai.brain("boss", brain(true))
ai.brain("passive", brain(false))
