-- Runs a typed line, and shows what it prints and returns.
-- luacheck: read globals inputs
local run, me, say = inputs()
say(run(me, say))
