-- Private: checks of the nested parts of quests and dialogues, which the host takes as they were written.

local book = require("lib.quests.book")

---A check is given a value, and calls fail with what is wrong and the keys that lead there.
---@alias Check fun(value: any, fail: fun(message: string, path: string?))

local shape = {}

---@param what string
---@param test fun(value: any): any
---@return Check
local function is(what, test)
  return function(value, fail)
    if not test(value) then
      fail("must be " .. what)
    end
  end
end

shape.text = is("text", function(v) return type(v) == "string" and v ~= "" end)
shape.flag = is("true or false", function(v) return type(v) == "boolean" end)
shape.count = is("a whole number from 1", function(v) return type(v) == "number" and v >= 1 and v % 1 == 0 end)

---@param kind string
---@param find fun(id: string): any
---@return Check
function shape.id(kind, find)
  return function(value, fail)
    if type(value) ~= "string" then
      fail(("must be the id of one %s"):format(kind))
    elseif not find(value) then
      fail(("there is no %s %q"):format(kind, value))
    end
  end
end

---@param fail fun(message: string, path: string?)
---@param key string|integer
---@return fun(message: string, path: string?)
local function under(fail, key)
  local step = type(key) == "number" and ("[%d]"):format(key) or "." .. key
  return function(message, path) fail(message, step .. (path or "")) end
end

---@param check Check
---@return Check
function shape.list(check)
  return function(value, fail)
    if type(value) ~= "table" or value[1] == nil then
      return fail("must be a list of one or more")
    end
    for i, each in ipairs(value) do
      check(each, under(fail, i))
    end
  end
end

---One value, or a list of them.
---@param check Check
---@return Check
function shape.some(check)
  return function(value, fail)
    (type(value) == "table" and shape.list(check) or check)(value, fail)
  end
end

---An object whose keys are free.
---@param check_key Check
---@param check Check
---@return Check
function shape.map(check_key, check)
  return function(value, fail)
    if type(value) ~= "table" or value[1] ~= nil then
      return fail("must be an object")
    end
    for _, key in ipairs(book.keys(value)) do
      check_key(key, fail)
      check(value[key], under(fail, key))
    end
  end
end

---An object with known keys. An unknown one is an error, since a misspelt condition would give things away.
---@param fields table<string, Check>
---@param rule? fun(value: table): string? says what is wrong with the whole
---@return Check
function shape.object(fields, rule)
  return function(value, fail)
    if type(value) ~= "table" or value[1] ~= nil then
      return fail("must be an object")
    end
    for _, key in ipairs(book.keys(value)) do
      if fields[key] then
        fields[key](value[key], under(fail, key))
      else
        fail(("%q is not one of %s"):format(key, table.concat(book.keys(fields), ", ")))
      end
    end
    local problem = rule and rule(value)
    if problem then
      fail(problem)
    end
  end
end

---Rejects an entry for each fault in those of its fields that have a check, and returns whether it is sound.
---@param entry table
---@param fields table<string, Check>
---@return boolean
function shape.verify(entry, fields)
  local sound = true
  book.unquote(entry.fields)
  for _, field in ipairs(book.keys(fields)) do
    if entry.fields[field] ~= nil then
      fields[field](entry.fields[field], function(message, path)
        sound = false
        data.reject(entry, ("%s%s: %s"):format(field, path or "", message), field)
      end)
    end
  end
  return sound
end

return shape
