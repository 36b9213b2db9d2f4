package phrase

// Scripts know a phrase by its id, and docs/rules.md lists them all.

// Handling items.
var (
	CannotLift     = define("cannot_lift", "You cannot pick that up.")
	TooFar         = define("too_far", "That is too far away.")
	OutOfSight     = define("out_of_sight", "You cannot see that.")
	NotYours       = define("not_yours", "That does not belong to you.")
	AlreadyHolding = define("already_holding", "You are already holding something.")
	NoRoom         = define("no_room", "There is no room for that there.")
	TooHeavy       = define("too_heavy", "That would be too much weight.")
	AtYourFeet     = define("at_your_feet", "You cannot carry that, so it is at your feet.")
	CannotWear     = define("cannot_wear", "You cannot wear that now.")
)

// Logging in.
var (
	BadCredentials     = define("bad_credentials", "Wrong account name or password.")
	BadAccountName     = define("bad_account_name", "An account needs a password and a name, each of up to 16 Western European characters. A name takes letters, digits, spaces and . _ - @ signs.")
	AccountBlocked     = define("account_blocked", "This account is blocked.")
	LoginExpired       = define("login_expired", "The login has expired. Please log in again.")
	ShardBusy          = define("shard_busy", "The shard is busy. Please try again in a moment.")
	ClientUnsupported  = define("client_unsupported", "This version of the client is not supported.")
	TooManyFailures    = define("too_many_failures", "Too many failed logins or new accounts from your address. Please try again in ten minutes.")
	LoginsUnavailable  = define("logins_unavailable", "Logins are unavailable just now. Please try again later.")
	PlainStaffLogin    = define("plain_staff_login", "A staff password is not taken over plain HTTP from another computer. Use HTTPS, or set network.plain_staff_logins in moongate.toml.")
	WorldDown          = define("world_down", "That world does not answer. Please choose another, or try again later.")
	CharacterElsewhere = define("character_elsewhere", "Your character in another world cannot leave it yet. Go back there, or try again in a minute.")
)

// The list of characters.
var (
	NoSuchCharacter = define("no_such_character", "There is no such character.")
	BadName         = define("bad_name", "That name is not allowed: use {min} to {max} letters, digits, spaces, hyphens and apostrophes, starting with a letter.")
	NameTaken       = define("name_taken", "Another character has that name.")
	NoFreeSlot      = define("no_free_slot", "The account has no room for another character.")
	BeingPlayed     = define("being_played", "That character is being played.")
	OtherInWorld    = define("other_in_world", "Another of your characters cannot leave the world yet.")
	StillOnTheWay   = define("still_on_the_way", "Your character is still on the way. Please log in again later.")
)

// The end of a session.
var (
	LoggedInElsewhere = define("logged_in_elsewhere", "Your account has logged in somewhere else.")
	TooManyRequests   = define("too_many_requests", "Too many requests.")
	ShuttingDown      = define("shutting_down", "The shard is shutting down.")
	AccountChanged    = define("account_changed", "Your account has changed. Please log in again.")
	Kicked            = define("kicked", "You were kicked.")
	KickedFor         = define("kicked_for", "You were kicked: {reason}")
	Banned            = define("banned", "Your account is banned")
	BannedFor         = define("banned_for", "Your account is banned: {reason}")
	BannedUntil       = define("banned_until", "Your account is banned until {time}")
	BannedUntilFor    = define("banned_until_for", "Your account is banned until {time}: {reason}")
	OldCopy           = define("old_copy", "This was an old copy of your character, from a backup. Please log in again.")
	Travelled         = define("travelled", "You have travelled to {world}. Log in to that world to go on.")
)

// Commands.
var (
	UnknownCommand  = define("unknown_command", "Unknown command. Type .help for those that you can use.")
	MisspeltCommand = define("misspelt_command", "Unknown command. Did you mean .{command}?")
	CommandFailed   = define("command_failed", "The command failed, and was undone.")
	Usage           = define("usage", "Usage: {usage}")
	MissingArgument = define("missing_argument", "The {argument} is missing.")
	ExtraArgument   = define("extra_argument", "{typed} is more than this command takes.")
	NotOnOrOff      = define("not_on_or_off", "The {argument} must be on or off, not {typed}.")
	NotANumber      = define("not_a_number", "The {argument} must be a number, not {typed}.")
	NotWhole        = define("not_whole", "The {argument} must be a whole number, not {typed}.")
	TooLow          = define("too_low", "The {argument} must be {min} or more.")
	TooHigh         = define("too_high", "The {argument} must be {max} or less.")
	NotOnline       = define("not_online", "Nobody named {typed} is online.")
	UnknownChoice   = define("unknown_choice", "There is no {argument} {typed}.")
	MisspeltChoice  = define("misspelt_choice", "There is no {argument} {typed}. Did you mean {choice}?")
	UnlistedChoice  = define("unlisted_choice", "There is no {argument} {typed}. Choose from: {choices}.")
)

// Travel between worlds.
var (
	NoOtherWorld        = define("no_other_world", "There is no other world to travel to.")
	TravelClosed        = define("travel_closed", "Travel between worlds is closed just now: the login server cannot be reached.")
	AlreadyTravelling   = define("already_travelling", "You are on your way already.")
	AlreadyThere        = define("already_there", "You are in {world} already.")
	NoSuchWorld         = define("no_such_world", "No world with the id {id} is running.")
	WorldUnreachable    = define("world_unreachable", "{world} cannot be reached just now.")
	CharacterGone       = define("character_gone", "That character is no longer here.")
	OldCopyCannotTravel = define("old_copy_cannot_travel", "This is an old copy of your character, from a backup, so it cannot travel.")
	CannotLeaveUnsaved  = define("cannot_leave_unsaved", "You cannot leave while this world is unable to save.")
	CannotGoThere       = define("cannot_go_there", "You cannot go there.")
	CannotLeave         = define("cannot_leave", "You cannot leave this world now.")
	BelongingsChanged   = define("belongings_changed", "What you carry has just changed. Try again.")
	TooLargeToTravel    = define("too_large_to_travel", "You are too large to travel: the limit is {max} MiB of data.")
	WorldObjects        = define("world_objects", "{world} {objection}.")
)

// A world's objections to a traveller.
var (
	LacksPack   = define("lacks_pack", "lacks the pack {pack}, which your item {item} is from")
	LacksItem   = define("lacks_item", "has no item {item} in its pack {pack}, and you have one")
	PackDiffers = define("pack_differs", "has version {version} of the pack {pack}, and your world has {yours}, so travel is closed until they match")
	LacksPlace  = define("lacks_place", "has no such place: {reason}")
	RunsOlder   = define("runs_older", "runs an older Moongate")
	LacksSlot   = define("lacks_slot", "has no room for another of your characters")
	CannotSave  = define("cannot_save", "cannot save just now")
)

// Windows and notices.
var (
	OK               = define("ok", "OK")
	PageOf           = define("page_of", "Page {page} of {pages}")
	PriceEach        = define("price_each", "{name} ({price} each)")
	Broadcast        = define("broadcast", "[Staff] {text}")
	RoleChanged      = define("role_changed", "Your role is now {role}.")
	PlaceGone        = define("place_gone", "The place where you stood is no longer on the map, so you are back at the start.")
	PlaceBack        = define("place_back", "The place where you stood is on the map again, so you are back there.")
	BuiltinMap       = define("builtin_map", "This shard is on its built-in map. Your client draws another unless you have given it the shard's map files.")
	BuiltinMapAdvice = define("builtin_map_advice", "The shard's owner makes those with moongate export-map, or can set uo.directory in moongate.toml to play on the client's map.")
)
