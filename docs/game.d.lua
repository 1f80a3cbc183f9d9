---@meta
-- The Lua API, as annotations that the Lua language server reads. See scripting.md.

---@class Point
---@field x number east, in metres
---@field y? number up; on the ground if left out
---@field z number south

---@alias Control "forward"|"back"|"left"|"right"|"sprint"|"sneak"|"jump"|"attack"|"throw"
---| "block"|"dodge"
---@alias Cause "danger"|"damage"|"thirst"|"hunger"|"fatigue"|"cold"|"fall"|"drowning"|"wounds"
---| "old_age"

---A person, animal, item or structure. One entity is always the same Lua value, so a handle can be
---compared or used as a key. Once the entity is gone, its numbers stay as they were last seen.
---@class Entity: Point
---@field id integer read only
---@field kind? string read only; as `game.spawn` takes it
---@field name? string read only; a person's
---@field alive boolean read only
---@field on_ground boolean read only
---@field action? string read only; the id of a person's action
---@field yaw_deg? number read only; as `game.look` takes it
---@field craft? Entity read only; the raft or boat that it rides
---@field wetness? number read only; a person's, from 0 to 1
---@field seen? number read only; the share of an animal's range at which it sees this person
---@field heard? number read only; likewise
---@field mood? string read only; an animal's, as animals.md lists them
---@field young? boolean read only, as are the next four
---@field entangled? boolean
---@field bleeding? boolean
---@field master? Entity whom a tame animal follows
---@field caught? string the species in a trap
---@field x number
---@field y number raising it makes the body fall
---@field z number
---@field vx number metres a second, up to 1000; setting a velocity makes all but a craft fly
---@field vy number
---@field vz number
---@field health? number a creature's or a craft's; 0 kills or wrecks
---@field water? number a person's, from 0 to 100
---@field food? number
---@field fatigue? number
---@field warmth? number
---@field aim? number a skill, from 0 to 100
---@field tracking? number
local Entity = {}

---Starts an action through the same checks as the player. With no target, the nearest within reach
---is meant. The person walks to a target that is further off.
---@param action string
---@param target? Entity|Point|string a string is the id of a carried item
---@return boolean ok
---@return string? why
function Entity:start(action, target) end

---@return boolean ok
function Entity:stop() end

---@param item string
---@param count? integer
---@return boolean ok
function Entity:give(item, count) end

---@param item string
---@param count? integer
---@return Entity? dropped nil if the person doesn't carry so many
function Entity:drop(item, count) end

---@param item string
---@return integer
function Entity:count(item) end

---@param item? string a weapon that is carried; nil leaves the choice to the person
---@return boolean ok
---@return string? why
function Entity:wield(item) end

---@return boolean ok
function Entity:surprise() end

---@class Event
---@field kind string
---@field turn integer
---@field subject Entity
---@field other? Entity whom an attack hit; who caused a hurt, a death or a danger
---@field hit? boolean for `attack_resolved`
---@field cause? Cause for `hurt`, `interrupted` and `died`
---@field amount? number health lost for `hurt`; metres a second for `landed`
---@field action? string for `action_started`, `arrived`, `action_finished` and `action_stopped`
---@field why? string for an `action_stopped` or `journey_ended` that wasn't asked for
---@field place? "flank"|"head"|"chest"|"leg" for `hurt`
---@field species? string for `trapped`, `catch_escaped` and `catch_stolen`
---@field item? string for `gained`, `raided` and `missile_broke`
---@field count? integer for `gained`

game = {}

---@return Entity
function game.player() end

---Everyone in the band, living or dead.
---@return Entity[]
function game.band() end

---@param what string "species.ID", "item.ID" or "structure.ID"
---@param point Point
---@param count? integer for animals, the size of the herd
---@param young? integer how many of those are young
---@return Entity first
function game.spawn(what, point, count, young) end

---@param control Control
function game.hold(control) end

---@param control Control
function game.release(control) end

---Holds the control for the next turn only.
---@param control Control
function game.press(control) end

---@param yaw_deg number 0 is east (+x), and 90 is south (+z)
---@param pitch_deg? number upward
function game.look(yaw_deg, pitch_deg) end

---Hands the player's body to the band's AI, or takes it back.
---@param on boolean
function game.autopilot(on) end

---Has the band set out for a place, by water if the player is aboard a craft that is launched.
---`journey_ended` is raised when it halts.
---@param goal Point
---@return boolean ok
---@return string? why
function game.travel(goal) end

---@class Weather
---@field temperature_c number
---@field wind_x number metres a second, eastward
---@field wind_z number southward
---@field cloud number from 0 to 1, as are `fog` and `thunder`
---@field fog number
---@field thunder number
---@field fall_mm_h number rain, or snow as water
---@field snow_m number lying
---@field ice_m number on open water; it bears from 0.08
---@field light number from 0 deep in a cave to 1 by day, with fires and torches

---@param point Point
---@return Weather
function game.weather(point) end

---@param point Point
---@return string id
function game.biome(point) end

---@class Land
---@field ground number its height
---@field water number the level of the nearest water
---@field to_water_m number roughly; negative in the water
---@field current_x number metres a second
---@field current_z number

---@param point Point
---@return Land
function game.land(point) end

---@class Feature: Point
---@field id string of a plant or a deposit
---@field stock integer how many more times it can be taken from

---What stands in the point's plot of 8 m.
---@param point Point
---@return Feature?
function game.feature(point) end

---@class Cave
---@field kind "shelter"|"cave"|"deep_cave"
---@field length_m number of its passage
---@field mouth Point just outside
---@field hall Point the first room
---@field den Point the last

---The nearest, looking about 24 km round.
---@param point Point
---@return Cave?
function game.cave(point) end

---Nearest first.
---@param point Point
---@param within_m number
---@return Entity[]
function game.near(point, within_m) end

---How many wild animals of a species live round a point, whether or not they are individuals.
---@param species string
---@param point Point
---@param within_m number up to 8000
---@return integer
function game.census(species, point, within_m) end

---What the player would read from any tracks, blood or dung within 2 m of a point.
---@param point Point
---@return string?
function game.sign(point) end

---Sets whether a cause interrupts the player.
---@param cause Cause
---@param on boolean
function game.interrupt_on(cause, on) end

---Lets turns pass, 15 to a game second. A listener can't wait.
---@param turns integer
function game.wait(turns) end

---@return integer turns since the start of year 1
function game.turn() end

---@return string hash of all that a save would hold
function game.hash() end

---The listener is called on the turn of the event.
---@param kind string
---@param listener fun(event: Event)
function game.on(kind, listener) end

return Entity
