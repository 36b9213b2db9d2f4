-- An Ultima Online client has buttons for two crafts. Each opens the crafting window, as its pen does.

local using = require("lib.skills.using")

using.with_tool("cartography", "mapmakers_pen", "You need a mapmaker's pen. To decode a treasure map, use the map.")
using.with_tool("inscription", "scribes_pen", "You need a scribe's pen.")
