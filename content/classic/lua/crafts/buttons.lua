-- The crafts that an Ultima Online client's skills window has buttons for.

local using = require("lib.skills.using")

using.with_tool("inscription", "scribes_pen", "You need a scribe's pen in your backpack.")
using.with_tool("cartography", "mapmakers_pen", "You need a mapmaker's pen in your backpack.")
