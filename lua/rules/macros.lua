-- The standard macros. Those that use an item do it as a double click, so every rule about using it holds.

---@param things Item[]
---@param script_id string
---@return Item?
local function first(things, script_id)
  for _, thing in ipairs(things) do
    if thing.template.script_id == script_id then
      return thing
    end
  end
end

---Uses the first such item that a player holds, or has directly in the backpack.
---@param player Mobile
---@param script_id string
---@param target Mobile?
---@return boolean found
local function use_first(player, script_id, target)
  local thing = first(player.equipment, script_id) or first(player.backpack.contents, script_id)
  if thing then
    if not player:reaches(thing) then -- their client has yet to be shown it
      player:open(player.backpack)
    end
    player:use(thing, target)
  end
  return thing ~= nil
end

panel.action {
  panel = "macros", name = "spellbook", always = true, cost = 20,
  run = function(player)
    if not use_first(player, "items.spellbook") then
      player:tell("You have no spellbook in your hands or your backpack.")
    end
  end,
}

panel.action {
  panel = "macros", name = "bandage_self", always = true, cost = 20,
  run = function(player)
    if not use_first(player, "items.bandage", player) then
      player:tell("You have no bandages in your backpack.")
    end
  end,
}

panel.action {
  panel = "macros", name = "use_on", args = { item = "item", target = "mobile" }, always = true, cost = 20,
  run = function(player, args) player:use(args.item, args.target) end,
}

for _, gesture in ipairs { "bow", "salute" } do
  panel.action {
    panel = "macros", name = gesture, always = true, cost = 50,
    run = function(player)
      if not (player.dead or player.frozen or player:wearing("mount")) then
        player:animate(gesture)
      end
    end,
  }
end
