-- The button of Lockpicking. The picking itself is the core's, in items/key.lua.

require("lib.skills.using").with_tool("lockpicking", "lockpick", "You need a lockpick.")
