-- The buff bar. The client keeps one entry for each icon, so buffs that share an icon share an entry.

local ANY_TEXT = 1042971 -- the cliloc that shows its argument

---@param state table?
---@return table<integer, { text: string, seconds: integer }> entries
---@return integer[] icons
local function by_icon(state)
  local entries, icons = {}, {}
  for _, buff in ipairs(state and state.buffs or {}) do
    local text, seconds = buff.title .. (buff.text and "\n" .. buff.text or ""), buff.seconds or math.huge
    local shared = entries[buff.icon]
    if shared then
      text, seconds = shared.text .. "\n" .. text, math.max(seconds, shared.seconds)
    else
      icons[#icons + 1] = buff.icon
    end
    entries[buff.icon] = { text = text, seconds = seconds }
  end
  return entries, icons
end

uo.present {
  panel = "buffs",
  show = function(player, state, previous)
    local entries, icons = by_icon(state)
    for _, icon in ipairs(select(2, by_icon(previous))) do
      if not entries[icon] then
        uo.packet(0xDF):u32(player.id):u16(icon):zeros(6):send(player)
      end
    end
    for _, icon in ipairs(icons) do
      local entry = entries[icon]
      uo.packet(0xDF):u32(player.id):u16(icon):u16(1):zeros(4):u16(icon):u16(1):zeros(4)
        :u16(entry.seconds <= 0xFFFF and math.max(0, entry.seconds) or 0):zeros(3):u32(ANY_TEXT):zeros(8)
        :u16(1):zeros(2):utf16le("\t" .. entry.text):u16(1):zeros(2):send(player)
    end
  end,
}
