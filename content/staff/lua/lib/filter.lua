-- The filter of a command over many things, such as "monsters template=orc hits<10".

local props = require("lib.props")
local staff = require("lib.staff")

---@class FilterTerm
---@field field string? nil for a kind
---@field op string?
---@field value string

local filter = {}

---@type table<string, fun(thing: Item|Mobile): boolean>
local KINDS = {
  items = function(thing) return thing.is_item end,
  mobiles = function(thing) return not thing.is_item end,
  players = function(thing) return not thing.is_item and thing.is_player end,
  monsters = function(thing) return not thing.is_item and not thing.is_player end,
}

---The fields that can be tested besides those of .props.
---@type table<string, fun(thing: Item|Mobile): any>
local EXTRA = {
  template = function(thing) return thing.template.id end,
  spawner = function(thing) return thing.spawner end,
  dead = function(thing) return not thing.is_item and thing.dead end,
  account = function(thing) return (staff.account_behind(thing) or {}).name end,
  role = function(thing) return (staff.account_behind(thing) or {}).role end,
}

local OPS = {
  ["="] = "=", ["=="] = "=", ["!="] = "!=", ["~="] = "!=", ["~"] = "~",
  ["<"] = "<", [">"] = ">", ["<="] = "<=", [">="] = ">=",
}
local SYNONYMS = { on = "true", yes = "true", off = "false", no = "false" }

---@param field string
---@return boolean
local function is_field(field)
  local names = " " .. table.concat(props.ITEM, " ") .. " " .. table.concat(props.MOBILE, " ") .. " "
  local group = field:match("^(%a+)%..")
  return EXTRA[field] ~= nil or group == "params" or group == "vars" or group == "skills"
    or names:find(" " .. field .. " ", 1, true) ~= nil
end

---@param term FilterTerm
---@return string?
local function mistake_in(term)
  local op = OPS[term.op]
  if term.field ~= "confirm" and not is_field(term.field or "") then
    return ("A filter cannot test %.40s. It can test template, account, role, dead, spawner and what .props shows.")
      :format(term.field)
  elseif not op or term.value == "" then
    return ("Write a test like %s=5, with one of = != < > <= >= or ~."):format(term.field)
  elseif op:find("[<>]") and not tonumber(term.value) then
    return ("%s%s needs a number."):format(term.field, op)
  end
end

---Reads terms from the start of a text, for as long as there are any.
---@param text string
---@param terms FilterTerm[] which it adds to
---@return string rest
---@return string? mistake
function filter.read(text, terms)
  while true do
    local word, after_word = text:match("^%s*(%S+)(.*)")
    local field, op, after = text:match("^%s*([%w_.]+)%s*([=<>~!]+)%s*(.*)")
    word = word and word:lower()
    if field then
      local value, rest = after:match('^"([^"]*)"(.*)')
      if not value then
        value, rest = after:match("^(%S*)(.*)")
      end
      local term = { field = field:find(".", 1, true) and field or field:lower(), op = op, value = value }
      if mistake_in(term) then
        return text, mistake_in(term)
      end
      term.op, terms[#terms + 1], text = OPS[op], term, rest
    elseif KINDS[word] or word == "where" and after_word:find("%S") or word == "and" or word == "do" then
      terms[#terms + 1], text = KINDS[word] and { value = word } or nil, after_word
    else
      return text:match("^%s*(.*)")
    end
  end
end

---@param got any
---@param op string
---@param wanted string
---@return boolean
local function compare(got, op, wanted)
  local number = type(got) == "number" and tonumber(wanted)
  if op == "=" or op == "!=" then
    local same = number and got == number
      or spelling.same(tostring(got), type(got) == "boolean" and SYNONYMS[wanted:lower()] or wanted)
    return same == (op == "=")
  elseif op == "~" then
    return got ~= nil and spelling.fold(tostring(got)):find(spelling.fold(wanted), 1, true) ~= nil
  end
  return number and (op:find("<") and got < number or op:find(">") and got > number or op:find("=") and got == number)
    or false
end

---Whether a thing passes every term. One that lacks a field fails any test of it.
---@param terms FilterTerm[]
---@param thing Item|Mobile
---@return boolean
function filter.passes(terms, thing)
  for _, term in ipairs(terms) do
    local field, op, passes = term.field, term.op or "", true
    if not field then
      passes = KINDS[term.value](thing)
    elseif EXTRA[field] then
      passes = compare(EXTRA[field](thing), op, term.value)
    elseif field ~= "confirm" then
      passes = props.has(thing, field) and compare(props.get(thing, field), op, term.value)
    end
    if not passes then
      return false
    end
  end
  return true
end

return filter
