-- Words that a player says to make something happen.
local keywords = {}

local DEFAULT_RANGE = 8
local AFTER_FILTERS = -100 -- so that what a handler has cancelled or changed is respected

---@class KeywordOptions
---@field template? string|string[] only a mobile or a ground item of this template hears it
---@field filter? fun(listener: Mobile): boolean? only a mobile that it accepts hears it
---@field range? integer how far away the listener may be: 8 by default, and never further than the words carry
---@field exact? boolean nothing else may be said with it
---@field ghosts? boolean the dead are heard too
---@field client_ids? integer[] ids from a UO client's speech.mul, which match in any of its languages
---@field id? string names the handler, as in events.on
---@field override? boolean replaces the handler of that id

---@class KeywordEvent
---@field player Mobile
---@field listener Mobile|Item|nil the nearest that hears it, if template or filter is given
---@field keyword string
---@field text string

---Spaces at both ends make a plain search match whole words only.
---@param text string
---@return string
local function padded(text)
  return " " .. spelling.words(text) .. " "
end

---@param value string|string[]
---@return string[]
local function as_list(value)
  return type(value) == "table" and value or { value }
end

---@param e SpeechEvent
---@param wanted integer[]?
---@return boolean
local function client_matched(e, wanted)
  for _, id in ipairs(wanted or {}) do
    for _, sent in ipairs(e.keywords) do
      if sent == id then
        return true
      end
    end
  end
  return false
end

---@param player Mobile
---@param range integer
---@param options KeywordOptions
---@return Mobile|Item|nil
local function nearest_listener(player, range, options)
  local wanted, best = {}, nil
  local candidates = mobile.near(player, range) --[[@as table]]
  for _, id in ipairs(as_list(options.template or {})) do
    wanted[id] = true
  end
  for _, thing in ipairs(options.filter and {} or item.near(player, range)) do
    candidates[#candidates + 1] = thing
  end
  for _, other in ipairs(candidates) do
    if other ~= player and not other.inert and (not options.template or wanted[other.template.id])
      and (other.is_item or not other.concealed or other:visible_to(player))
      and (not best or player:distance(other) < player:distance(best))
      and (not options.filter or options.filter(other))
      and player:reaches((other.is_item or other.hidden) and other.place or other, range) then -- it need not be seen
      best = other
    end
  end
  return best
end

local OPTIONS = {
  template = true, filter = true, range = true, exact = true, ghosts = true, client_ids = true,
  id = true, override = true,
}

---Calls fn when a player says any of the words or phrases, in any case. If fn returns false, nobody hears the line.
---@param words string|string[]
---@param options KeywordOptions
---@param fn fun(e: KeywordEvent): boolean?
---@return Handler
---@overload fun(words: string|string[], fn: fun(e: KeywordEvent): boolean?): Handler
function keywords.on(words, options, fn)
  if type(options) == "function" then
    options, fn = {}, options --[[@as function]]
  end
  if type(options) ~= "table" or type(fn) ~= "function" then
    error("keywords.on needs words, perhaps a table of options, and a function", 2)
  end
  for key in pairs(options) do
    if not OPTIONS[key] then
      local known = "template, filter, range, exact, ghosts, client_ids, id and override"
      error(("keywords.on has no option %q; it has %s"):format(key, known), 2)
    end
  end
  local list, phrases = as_list(words), {}
  for i, word in ipairs(list) do
    phrases[i] = padded(word)
  end
  return events.on("speech", function(e)
    if e.kind == "emote" or e.player.dead and not options.ghosts then
      return
    end
    local said, matched = padded(e.text), client_matched(e, options.client_ids)
    for i, phrase in ipairs(phrases) do
      if matched or said == phrase or not options.exact and said:find(phrase, 1, true) then
        local needed = options.template or options.filter
        local range = math.min(options.range or DEFAULT_RANGE, e.range)
        local listener = needed and nearest_listener(e.player, range, options) or nil
        if needed and not listener then
          return
        end
        return fn { player = e.player, listener = listener, keyword = list[i], text = e.text }
      end
    end
  end, { id = options.id, override = options.override, priority = AFTER_FILTERS })
end

return keywords
