-- Loads the libraries whose actions and handlers must be there even when no other rule calls them.

require("lib.arrow")
require("lib.buff_bar")
require("lib.buttons")
require("lib.profile")
require("lib.renaming")
require("lib.seasons")
require("lib.stat_locks")
