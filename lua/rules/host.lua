-- The settings in the group "rules" are the host's own. Only those that somebody has given a value are passed on,
-- so that a shard.set_rules in an earlier file holds.
local changed = {}
for name in pairs(shard.rules()) do
  local setting = settings.describe("rules." .. name)
  if setting and #setting.values > 1 then
    changed[name] = settings.get(setting.name)
  end
end
shard.set_rules(changed)
