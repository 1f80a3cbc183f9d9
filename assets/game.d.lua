---@meta
-- The Lua API, as annotations that the Lua language server reads. See docs/scripting.md.

---@class Point
---@field x number east, in metres
---@field y? number up; on the ground if left out
---@field z number south

---@alias Control "forward"|"back"|"left"|"right"|"sprint"|"sneak"|"jump"|"attack"|"throw"
---| "block"|"dodge"
---@alias Cause "danger"|"damage"|"thirst"|"hunger"|"fatigue"|"cold"|"fall"|"drowning"|"wounds"
---| "old_age"|"bleeding"|"illness"|"poison"|"burns"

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
---@field feels_c? number read only; the air as a person feels it, with wind, wet, shelter and fire
---@field clo? number read only; of their clothes and bedding. Both change every five minutes.
---@field kcal_spent? number read only; since the person joined the world
---@field scars? integer read only
---@field soundness? number read only; a structure's, from 1 when new to 0 when it falls
---@field seen? number read only; the share of an animal's range at which it sees this person
---@field heard? number read only; likewise
---@field mood? string read only; an animal's, as animals.md lists them
---@field young? boolean read only, as are the next four
---@field entangled? boolean
---@field bleeding? boolean of a person too
---@field master? Entity whom a tame animal follows
---@field pen? Entity that it is kept in
---@field mount? string the species that a person rides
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
---@field stamina? number
---@field hygiene? number
---@field spirits? number
---@field fat_kg? number
---@field age? number a person's, in years
---@field opinion? number a person's of the leading, from -100 to 100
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

---A garment that is better than the one worn is put on.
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

---So many of one item, alike in make and about as fresh.
---@class Lot
---@field item string
---@field count integer
---@field grade "crude"|"fair"|"fine"|"masterly"
---@field wear number of the one in use, which is gone at 1
---@field decay number of them all, which are spoiled at 1
---@field worn boolean whether a person has it on

---What a person, a store or a pile holds.
---@return Lot[]
function Entity:lots() end

---@param item string a garment that is carried
---@return boolean ok
---@return string? why
function Entity:wear(item) end

---@param item string
---@return boolean ok
---@return string? why
function Entity:take_off(item) end

---Takes up to so many from one lot of a store, a pile or a person within 3.5 m.
---@param item string
---@param count integer
---@param from Entity
---@return boolean ok
---@return string? why
function Entity:take(item, count, from) end

---Puts up to so many of one lot in a store, as far as there is room, or hands them to a person.
---@param item string
---@param count integer
---@param to Entity
---@return boolean ok
---@return string? why
function Entity:put(item, count, to) end

---@param skill string
---@param level? number sets it first, from 0 to 100
---@return number level
function Entity:skill(skill, level) end

---Teaches a person a craft, whatever it comes after.
---@param craft string
---@return boolean ok
---@return string? why
function Entity:learn_craft(craft) end

---@param craft string
---@return boolean known always, in a game without discovery
function Entity:knows_craft(craft) end

---@class Heart
---@field full_name string with any byname
---@field about string who they are and what they feel, as their page has it
---@field want? string
---@field promised boolean
---@field heirloom? string the name of one that they carry
---@field memories {id: string, text: string, fresh: boolean}[] the weightiest first

---@return Heart
function Entity:heart() end

---What a person would say now. It changes nothing, and takes no account of what has been heard.
---@param occasion string such as "chat" or "ask_news"
---@param listener? Entity
---@param it? string what the occasion is about
---@return string? words nothing, if no line fits
---@return string? line its id
function Entity:line(occasion, listener, it) end

---Leaves a person with a memory.
---@param memory string
---@param whom? Entity whom it is of
---@return boolean ok
---@return string? why
function Entity:remember(memory, whom) end

---@class Complaint
---@field id string an ailment's, or one of bleeding, festering, open_wound, broken, mending,
---thirsty, hungry, starving, tired, cold, chilly, wet, laden, dragging, pinned, dirty and low
---@field what string as the body screen words it
---@field why string
---@field help string

---What is wrong with a person, the grave things first.
---@return Complaint[]
function Entity:complaints() end

---@alias Order "none"|"follow"|"stay"|"go"|"gather"|"make"|"hunt"|"guard"|"flee"
---| "lurk"|"flank"|"drive"
---@alias Job "fire"|"care"|"hunt"|"camp"|"stores"|"kit"|"scout"|string

---Gives an order to a member other than the player.
---@param order Order
---@param what? Point|Entity|string where to go or guard; the quarry; the item to gather or make
---@param count? integer|"walk"|"sneak"|"sprint" of that item; or how to go to that place
---@return boolean ok
---@return string? why
function Entity:order(order, what, count) end

---@param job Job
---@param priority? integer 0 is never, 1 last, 2 (the default) as usual, and 3 first
---@return boolean ok
---@return string? why
function Entity:job(job, priority) end

---Whether they agree is told by the event `answered`.
---@param stranger Entity
---@param reply string the id of a reply
---@return boolean ok whether it could be said
---@return string? why
function Entity:say(stranger, reply) end

---Barters with a stranger's band. With nothing taken, it is a gift.
---@param stranger Entity
---@param given table<string, integer> counts by item
---@param taken table<string, integer>
---@return boolean ok
---@return string? why
function Entity:trade(stranger, given, taken) end

---@param other Entity
---@return number bond how the person feels about the other, from -100 to 100
function Entity:bond(other) end

---@class Life
---@field female boolean
---@field pregnant boolean
---@field stranger boolean whether they are of another band
---@field infants integer how many they carry
---@field generation integer 1 for a founder; 0 for one from another band
---@field traits table<string, true> by id
---@field skin number from 0, fair, to 1, dark
---@field size number against an adult in their prime, as is `vigour`
---@field vigour number
---@field walked_m number since they joined the world
---@field order Order
---@field motive string why they do what they do; a key of `text.motive`
---@field job? string that of a mod's, if they are at one
---@field steered boolean whether a player has the body, or its queue
---@field mate? Entity
---@field bed? Entity that they have claimed
---@field quarry? Entity
---@field target? Entity of their action

---@return Life
function Entity:life() end

---A person walks there. An animal leads its herd there, and stays for a minute.
---@param goal Point
---@param runs? boolean for an animal
---@return boolean ok
function Entity:go(goal, runs) end

---@param place Point
---@return boolean ok
function Entity:face(place) end

---Takes items from a person, or nothing if they have too few.
---@param item string
---@param count? integer
---@return boolean ok
---@return string? why
function Entity:lose(item, count) end

---@class Event
---@field kind string
---@field turn integer
---@field subject Entity
---@field other? Entity whom an attack hit; who caused a hurt, a death or a danger
---@field hit? boolean for `attack_resolved`
---@field cause? Cause for `hurt`, `interrupted` and `died`
---@field amount? number health lost for `hurt`; metres a second for `landed`; the level for
---`learned`; the health left for an `interrupted` that warns of death; 1 for an `answered` yes,
---and for a `hunt_ended` with a kill; kcal for `ate`; metres for `camp_moved`; animals for `penned`
---@field action? string for `arrived`, `botched`, `task_done` and the `action_` events
---@field why? string for an `action_stopped`, `journey_ended`, `tasks_ended` or `order_done` that
---was refused, and for `refused`
---@field name? string of an infant or another band; for `answered`, what was granted; for
---`obeyed` and `refused`, the command; for `council_met`, the matter; for `resolved`, the course;
---for a happening or a goal, whom or what it is about
---@field ailment? string for `fell_ill` and `recovered`
---@field skill? string for `learned` and `lore_lost`
---@field place? "flank"|"head"|"chest"|"leg" for `hurt`
---@field species? string for `trapped`, `catch_escaped`, `catch_stolen` and `penned`, and for a
---happening that is about a beast
---@field plenty? string for `sign_read` and `ground_found`
---@field landmark? string for `landmark_seen` and `landmark_reached`
---@field craft? string for `discovered`, `craft_learned`, `craft_lost` and `took_up`
---@field happening? string for `foreboded`, `befell` and `passed`
---@field goal? string for `goal_met` and `lost`, and for a `won` by a goal
---@field structure? string for `ruined`
---@field dilemma? string for `settled`
---@field want? string for `wish_met`
---@field item? string for `gained`, `raided`, `missile_broke`, `wore_out`, `spoiled`,
---`batch_ready`, `task_done`, `order_done`, `robbed`, `let_go` and `ate`
---@field count? integer of that item

game = {}

---@return Entity
function game.player() end

---Everyone in the band but infants, living or not yet buried.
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

---Has the band pack and move its camp to a place, by water if the player is aboard a craft that is
---launched. `journey_ended` is raised when it halts.
---@param goal Point
---@return boolean ok
---@return string? why
function game.travel(goal) end

---Has the player walk to a place, and leaves the camp where it is. It ends with `journey_ended`.
---@param goal Point
---@param ... Entity members who go too
---@return boolean ok
---@return string? why
function game.visit(goal, ...) end

---Moves the camp along the banks of the nearest river.
---@param km number downstream; upstream if negative
---@return boolean ok
---@return string? why
function game.follow_river(km) end

---Goes on with the last journey, if it stopped short of its goal.
---@return boolean ok
---@return string? why
function game.go_on() end

---An item alone is "until I have so many", by any means. An action alone is "so many times".
---Both is "until I have so many", by that action.
---@class Task
---@field item? string
---@field action? string
---@field count? integer from 1, the default, to 999
---@field target? Entity|Point|string of the action; the nearest if left out

---@class Step
---@field kind "act"|"take"|"hunt"|"wait"
---@field action? string for a hunt, that which cuts up the kill
---@field item? string what is taken, hunted for or waited for
---@field count integer rounds, pieces or kills
---@field turns integer with the walk to it; a guess, for a hunt

---How the player would do a task. It changes nothing.
---@param task Task
---@return Step[]|false steps none if it is done already
---@return string? why what is missing, and where to look
function game.plan(task) end

---Adds a task to the player's queue, and sets that going. The first is refused if it has no plan.
---@param task Task
---@return boolean ok
---@return string? why
function game.queue(task) end

---@return Task[] tasks without their targets
---@return boolean running
function game.tasks() end

---@param index integer from 1
---@return boolean ok
---@return string? why
function game.unqueue(index) end

---Goes on with a queue that was paused.
---@return boolean ok
---@return string? why
function game.resume() end

---Sets whether the player breaks off the queue to eat, drink, sleep and get warm, as at first.
---@param on boolean
---@return boolean ok
function game.self_care(on) end

---Sets whether the player makes their own strokes, at work that allows it.
---@param on boolean
---@return boolean ok
function game.by_hand(on) end

---While a stroke is awaited: how far the hand is from the mark, of half its swing.
---@return number?
function game.swing() end

---Makes that stroke now. `stroked` gives how true it was, from 0 to 1.
---@return boolean ok
---@return string? why
function game.stroke() end

---Plays as another living member.
---@param member Entity
---@return boolean ok
---@return string? why
function game.become(member) end

---@return Point
function game.camp() end

---Sets how many of an item the band keeps at the camp.
---@param item string
---@param count? integer
---@return boolean ok
---@return string? why
function game.keep_stock(item, count) end

---@param item string
---@return integer count in stores and on the ground, within 40 m of the camp
function game.stock(item) end

---Sets whether members wait for orders in a fight.
---@param on boolean
---@return boolean ok
function game.fight_orders(on) end

---@param move "strike"|"throw"|"guard"|"flee"
---@param member? Entity one who waits in line; the first if left out
---@param target? Entity the nearest foe if left out
---@return boolean ok
---@return string? why
function game.fight_order(move, member, target) end

---@class Fight
---@field on boolean
---@field line Entity[] who waits for an order
---@field records {person: Entity, health_lost: number, kills: integer}[] kept until the next fight

---@return Fight
function game.fight() end

---@class OtherBand: Point
---@field name string
---@field count integer
---@field regard number from -100 to 100
---@field met boolean
---@field allied boolean
---@field presence "away"|"home"|"visiting"|"robbing"|"raiding"
---@field people Entity[] none while it is away
---@field request? string the item that it has asked for
---@field request_count? integer
---@field plea? {kind: string, name: string, x: number, z: number} what else it has asked for
---@field of_people? string the people that it belongs to
---@field goods {item: string, count: integer, worth: number}[] with the worth to it of one more

---The other bands that the world keeps track of, each at its camp.
---@return OtherBand[]
function game.bands() end

---@param camp Point
---@param count? integer from 3 to 40; 10 if left out
---@param regard? number
---@param comes? boolean whether it sends a party to the player at once
---@return boolean ok
---@return string? why
function game.spawn_band(camp, count, regard, comes) end

---@return integer parties groups of members, for each of which encounters are rolled once
function game.parties() end

---@class Outlook
---@field frost_in_days integer until the usual frost begins; 0 once it has, or if there is none
---@field frost_days integer how many days of it are then to come
---@field worst_feels_c number how its worst usually feels in a breeze
---@field kcal_a_day number what the whole band eats
---@field food_days number how long its food would last, up to 365
---@field spoils number the share of that food that would spoil uneaten
---@field lean number the share of it that is protein
---@field fat_days number how long after that the leanest member's fat would last
---@field fuel_nights number
---@field dress {person: Entity, warm_to_c: number}[] the worst dressed first

---How long what the player's band has would last, if it got no more.
---@return Outlook
function game.outlook() end

---@alias Matter "season"|"lean"|"winter"|"craft"|"danger"|"people"

---@class Option
---@field key string its own, in a dilemma or a happening
---@field course string as year.md lists them
---@field speaker string the name of the member who puts it
---@field say string as the player reads it, as are the next three
---@field reason string
---@field cost string
---@field risk string
---@field km number the walk, for a move
---@field worth number to a wise leader, in days of food

---@class Choice
---@field matter Matter
---@field text string how things stand
---@field happening? string for a danger
---@field dilemma? string
---@field one? Entity whom the dilemma is about
---@field other? Entity
---@field options Option[] two or three, the last of which is to carry on

---@return Choice? choice that waits for the player
function game.choice() end

---Answers it.
---@param option integer from 1
---@return boolean ok
---@return string? why
function game.choose(option) end

---Asks the band where it might go, unless a choice waits already.
---@return boolean ok
---@return string? why
function game.convene() end

---Sets who chooses on autopilot. A player who is at the controls is always asked.
---@param leader "wise"|"idle"|"player"
---@return boolean ok
function game.leader(leader) end

---Leaves a matter to the band on autopilot, while the leader is "player".
---@param matter Matter
---@param on? boolean true if left out
---@return boolean ok
function game.delegate(matter, on) end

---Begins or ends a course with no council. "lay_in" and "ration" last 20 days, and "scout" and
---"keep_in" three. "keep_off_ice", "keep_apart" and "hunt_down" can only be ended.
---@param course string
---@param on? boolean true if left out
---@return boolean ok
---@return string? why
function game.resolve(course, on) end

---Makes a custom of a craft that the band knows, or ends one.
---@param craft string one that has `keeps`, `builds` or `does`
---@param on? boolean true if left out
---@return boolean ok
---@return string? why
function game.take_up(craft, on) end

---@class Knowledge
---@field known boolean by any living member
---@field findable boolean it isn't known, and all that it comes after is
---@field taken_up boolean
---@field days integer that have counted towards finding it

---@param craft string
---@return Knowledge
function game.craft(craft) end

---@class Ground: Point
---@field plenty string
---@field found boolean false while it is known only by its signs, and its place is a guess
---@field in_days integer until its season; 0 in it
---@field camp? Point where a band would camp, once it is found

---The grounds of plenty that the band knows of.
---@return Ground[]
function game.grounds() end

---Charts every ground that is so near the player.
---@param km number up to 100
---@return boolean ok
---@return string? why
function game.reveal(km) end

---@class Scarcity
---@field game_keeps_off_m number how far off big game has learnt to stay
---@field fat_of_game number against the usual
---@field fish integer within reach of a line
---@field flood_m number the depth of any flood
---@field burnt boolean

---@param point Point
---@return Scarcity
function game.scarcity(point) end

---Gives a happening's sign now, whatever the date and the weather. It is refused on the test range,
---while one like it is on, and where the land lacks what it needs.
---@param happening string
---@return boolean ok
---@return string? why
function game.befall(happening) end

---Puts a dilemma to the band now, whatever its chance. It is refused if it fits nobody.
---@param dilemma string
---@return boolean ok
---@return string? why
function game.put_dilemma(dilemma) end

---The player raises a topic with a member who is within 8 m.
---@param member Entity
---@param topic string
---@return boolean ok
---@return string? why
function game.speak(member, topic) end

---@class Gathering: Point
---@field in_days integer 0 while it is on

---Where a band would camp for the gathering of this country.
---@return Gathering?
function game.gathering() end

---@class Story
---@field years {year: integer, text: string}[]
---@field places {name: string, x: number, z: number}[]
---@field paintings {text: string, x: number, z: number}[]
---@field epitaphs table<string, string> by name

---@return Story
function game.story() end

---@class Happening: Point
---@field id string
---@field name string of a man-eater, the first to fall sick or the plenty that fails; else empty
---@field begun boolean false while there is only its sign
---@field beast? Entity
---@field flames Point[] the middle of each square that is alight

---@return Happening[]
function game.happenings() end

---@class Goal
---@field id string
---@field name string as the player reads it
---@field horizon "near"|"far"|"win"|"quest"
---@field progress number from 0 to 1
---@field pinned boolean
---@field x? number roughly where it lies, if it has a place
---@field z? number

---@return Goal[] goals that are open
function game.goals() end

---Puts an open goal on the compass.
---@param goal? string nil takes it off
---@return boolean ok
---@return string? why
function game.pin(goal) end

---@return {turn: integer, kind: string, text: string}[] annals oldest first
function game.chronicle() end

---What the daily rolls for death and conception give over many lives, with no other death.
---@param lives? integer up to 100,000; 2,000 if left out
---@return {expectancy_y: number, share_grown: number, between_births_y: number}
function game.life_table(lives) end

---@class Weather
---@field temperature_c number
---@field wind_x number metres a second, eastward
---@field wind_z number southward
---@field cloud number from 0 to 1, as are `fog` and `thunder`
---@field shade number from 0 to 1: how far a cloud hides the sun, or hangs overhead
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
---@field to_rill_m number from a brook or a pool, if one is near; negative in it
---@field brush number how well undergrowth hides one who stands there, from 0 to 1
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

---@class Landmark
---@field id string
---@field x number of its middle
---@field z number
---@field approach Point level ground at its edge

---The nearest, looking 20 km round.
---@param point Point
---@param id? string of the only kind that is wanted
---@return Landmark?
function game.landmark(point, id) end

---Nearest first.
---@param point Point
---@param within_m number
---@param kind? string the only one that is wanted, such as "structure.campfire"
---@return Entity[]
function game.near(point, within_m, kind) end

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

---The game that the band knows of, and how: "seen", "heard", "birds" or "tracks".
---@return {species: string, clue: string, turn: integer, x: number, z: number}[]
function game.clues() end

---Sets whether a cause interrupts the player. Warnings of death come regardless.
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

---A line of the string table with its blanks filled. Words that name no line stand for themselves,
---here and wherever the API takes text.
---@param text string such as "menu.quit"
---@param blanks? table<string,string|number>
---@return string
function game.text(text, blanks) end

---Shows the player a message.
---@param text string
---@param blanks? table<string,string|number>
function game.tell(text, blanks) end

---Opens a mod's dialog.
---@param panel string
function game.open(panel) end

---Presses a button of one, as the player would.
---@param panel string
---@param click string
---@return boolean ok
function game.click(panel, click) end

---@param weather "any"|"fair"|"rain"|"storm"|"snowfall"|"fog" "any" ends a spell
---@param hours? number 6 if left out
function game.set_weather(weather, hours) end

---A number that is saved with the game, for scenes. It is 0 until it is set.
---@param key string
---@param value? number
---@return number
function game.note(key, value) end

---@class Date
---@field year integer
---@field day integer from 1 to 365
---@field hour integer
---@field minute integer
---@field text string as the player reads it

---@return Date
function game.date() end

---@param kind string such as "item"
---@return string[] ids in order
function game.ids(kind) end

---@class Marker: Point
---@field name string

---@return Marker[] markers on the map: the player's, and those of sites
function game.markers() end

---Only in a mod's rules.
---@class mod
---@field saved table plain data that is saved with the game; what is set while the rules load
---gives its defaults
mod = {}

---Adds a system, which runs at the end of each such turn. `count` may be left out.
---@param tier "frame"|"second"|"minute"|"hour"|"day"|"year"
---@param count integer
---@param system fun()
---@overload fun(tier: string, system: fun())
function mod.every(tier, count, system) end

---@alias Aimed Entity|Point|string|nil

---@class ActionHandlers
---@field allows? fun(person:Entity,target:Aimed):any only asks; `forbids.ID` says why not
---@field round? fun(person:Entity,target:Aimed) after each round that succeeds

---For an action that has `scripted = true`.
---@param id string
---@param handlers ActionHandlers
function mod.action(id, handlers) end

---Is called whenever a calm herd has chosen what to do next, if its species names this
---`behaviour`. It may send the herd elsewhere.
---@param name string
---@param decide fun(leader:Entity)
function mod.behaviour(name, decide) end

---`values` only asks, and returns what fills the panel's blanks and bars. Every other key is the
---`click` of a button.
---@param id string
---@param handlers table<string,function>
function mod.panel(id, handlers) end

---Something that a scene has left to run.
---@class Cue
---@field done? boolean

---Only in a scene. The functions from `move` to `backdrop` wait until they are done.
---@class scene
---@field start table<string,fun(...):Cue> the same functions, left to run
scene = {}

---@param who Entity
---@param goal Point
---@param how? {run?:boolean,within_m?:number,timeout_s?:number} it gives up after 30 s
---@return boolean arrived
function scene.move(who, goal, how) end

---@param who Entity
---@param place Point
function scene.face(who, place) end

---@param who Entity
---@param clip string of its model
---@param seconds? number
function scene.animate(who, clip, seconds) end

---Glides from where the scene last put it. With no arguments, it goes back to the player.
---@param eye? Point
---@param target? Point
---@param seconds? number
function scene.camera(eye, target, seconds) end

---@param who Entity|string|nil
---@param text string
function scene.say(who, text) end

---@param who Entity|string|nil
---@param text string
---@param choices string[] up to 6
---@return integer choice 1 if the scene is skipped
function scene.choose(who, text, choices) end

---@param sound string
---@param place? Point
function scene.sound(sound, place) end

---@param to number 0 is clear and 1 black
---@param seconds? number
function scene.fade(to, seconds) end

---Blows the hand stencil on to the screen.
---@param to number from 0 to 1
---@param seconds? number
function scene.emblem(to, seconds) end

---@param text string
---@param how? {seconds?:number,y?:number,face?:string} `y` is from 0 at the top to 1; the faces
---are small, body, button, heading and title
function scene.text(text, how) end

---@param kind "sparks"|"smoke"|"snow"|"dust"|"splash"|"breath"
---@param place Point
---@param size? number
function scene.particles(kind, place, size) end

---@param seconds number of real time
function scene.wait(seconds) end

---@param seconds? number the longest to wait
function scene.wait_for_key(seconds) end

---Builds the world behind the menus, at start-up.
---@param id string of a `scene` entry
function scene.backdrop(id) end

---Waits for one cue.
---@param cue Cue
---@return any result
function scene.finish(cue) end

---Ends one early.
---@param cue Cue
function scene.stop(cue) end

---Waits until every cue, and every other thread, is done.
function scene.wait_all() end

---@param holds fun():any is asked on each frame
---@return boolean held false if the scene is skipped
function scene.wait_until(holds) end

---@param kind string of event
---@param accepts? fun(event:Event):any
---@return Event? event none if the scene is skipped
function scene.wait_for(kind, accepts) end

---Runs the function side by side with the rest of the scene.
---@param work fun()
function scene.beside(work) end

---Runs another cutscene as part of this one.
---@param id string
function scene.play(id) end

---Says what to do next, and points to where. With no text it goes.
---@param text? string
---@param goal? Point
function scene.hint(text, goal) end

---Shows a tip that the player sees once, ever, unless hints are off.
---@param name string
---@param text? string with none, the tip is taken down and never shown again
---@return boolean shown
function scene.advise(name, text) end

---@param control string as in `settings.ini`
---@return string name of the player's key for it
function scene.key(control) end

---@param deed "save"|"faster"|"slower"|"actions"|"handbook"|"band"|"outlook"|"map"
---@return integer times that the player has done it since the game was opened
function scene.times(deed) end

---@return boolean
function scene.is_skipped() end

-- Mechanics. Each of these raises an error if it can't take effect.

---Takes health from a creature or a craft; or from a structure, hundredths of its soundness.
---@param amount number
---@param cause? string a cause of death, such as "burns"; "wounds" if left out
---@param by? Entity
function Entity:hurt(amount, cause, by) end

---It sets in after its `onset_h`.
---@param ailment string
function Entity:fall_ill(ailment) end

---@param ailment string
function Entity:cure(ailment) end

---Reads, and first sets, a need that a mod adds.
---@param need string
---@param level? number from 0 to 100
---@return number
function Entity:need(need, level) end

---Of an animal. With no master it goes wild.
---@param master? Entity
---@param pen? Entity a structure to keep to
function Entity:set_master(master, pen) end

---The unattended work in a structure.
---@return {ready_in: integer, outputs: table<string, integer>}[]
function Entity:batches() end

---In a bubble, if the player is in earshot.
---@param text string as for `game.text`
---@param blanks? table<string, string|number>
function Entity:say_aloud(text, blanks) end

---Puts it in place of whatever stands in the point's plot of 8 m.
---@param what string "plant.ID" or "deposit.ID"
---@param point Point
function game.plant(what, point) end

---Leaves the point's plot bare for good.
---@param point Point
function game.clear(point) end

---How another band stands to the player's.
---@param band string its name
---@param regard number from -100 to 100
---@param allied? boolean
function game.set_relation(band, regard, allied) end

---Writes in the chronicle. `{at}` says where.
---@param text string as for `game.text`
---@param blanks? table<string, string|number>
---@param who? Entity the player if left out
function game.annal(text, blanks, who) end

---Opens a goal with `aim = "script"`, and says how much of its `amount` is done.
---@param goal string
---@param amount? number
---@param place? Point for the compass
function game.advance(goal, amount, place) end

---@param goal string that the ending names
function game.win(goal) end

---@param goal string that the ending names
function game.lose(goal) end

---Minds run from it, go round it and take no work in it, and the compass marks it. Any harm is the
---script's to do. It replaces one with the same middle and name.
---@param point Point
---@param radius_m number
---@param turns integer
---@param name string
function game.danger(point, radius_m, turns, name) end

---Puts a marker on the map.
---@param point Point
---@param name string as for `game.text`
---@param blanks? table<string, string|number>
function game.mark(point, name, blanks) end

---Takes away every marker of that name.
---@param name string
---@param blanks? table<string, string|number>
function game.unmark(name, blanks) end

---Plays a cutscene, if the game is being played in a window. A soak has none.
---@param cutscene string
function game.scene(cutscene) end

---@param sound string
---@param point? Point
function game.sound(sound, point) end

---@param kind "sparks"|"smoke"|"snow"|"dust"|"splash"|"breath"|"birds"|"steam"
---@param point? Point
function game.particles(kind, point) end

---A copy of an entry's keys, as `ochre mod dump` gives them. Rules may call it while they load.
---@param kind string
---@param id string
---@return table
function game.entry(kind, id) end

---The value of a `setting`. Rules may call it while they load.
---@param id string
---@return number
function game.setting(id) end

---Answers a drive with `does = "script"`, each time that someone is free to follow it: with an
---action and perhaps its target, with a point to go to, or with nothing. It only asks.
---@param id string
---@param prompt fun(person: Entity): string|Point|nil, Entity|Point|string|nil
function mod.drive(id, prompt) end

---A number that soaks sample each hour, and that reports give as "mod.NAME". It only asks.
---@param name string
---@param read fun(): number
function mod.measure(name, read) end

return Entity
