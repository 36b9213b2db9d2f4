-- Private: the use that skills.on_use has given each skill.
-- They are a library's functions here, so that the host reports two packs that replace the same one.

local catalog = require("lib.skills.catalog")

local function none() end

---@type table<string, function>
local defined = {}
for id in pairs(catalog.by_id) do
  defined[id] = none
end

return defined
