-- Private: one copy of each mobile template, for rules that read them at every swing. Mobile.template makes a new one.

local templates = {}

---@type table<string, MobileTemplate>
local by_id = {}

---A mobile's template. It is shared, so do not change the tables in it.
---@param who Mobile
---@return MobileTemplate
function templates.of(who)
  local id = who.template_id
  local template = by_id[id]
  if not template then
    template = who.template
    by_id[id] = template
  end
  return template
end

return templates
