-- The tutorial's hunt, of wild game with all its senses. It ends once the player has cut meat, or
-- has had enough.
local spears, patience_s, step_s = 3, 420, 0.4

---@return number
local function from_me(place)
    return math.sqrt((place.x - game.player().x) ^ 2 + (place.z - game.player().z) ^ 2)
end

---Puts a few deer on dry land, out of sight and as nearly upwind as may be.
---@return Entity leader
local function bring_deer()
    local me, air = game.player(), game.weather(game.player())
    local upwind = math.atan(-air.wind_z, -air.wind_x)
    local place
    for _, turn in ipairs({ 0, 0.4, -0.4, 0.9, -0.9, 1.6, -1.6, 3.1 }) do
        local dry = true
        for metres = 30, 210, 30 do
            local way = upwind + turn
            place = { x = me.x + metres * math.cos(way), z = me.z + metres * math.sin(way) }
            dry = dry and game.land(place).to_water_m > 8
        end
        if dry then
            break
        end
    end
    return game.spawn("species.roe_deer", place, 4)
end

---The nearest thing within 70 m that passes a test.
---@param accepts fun(one: Entity): any
---@return Entity?
local function nearest(accepts)
    for _, one in ipairs(game.near(game.player(), 70)) do
        if accepts(one) then
            return one
        end
    end
end

---@return boolean
local function is_grazing(one)
    return one.alive and one.kind and one.kind:find("_deer$") ~= nil and one.mood ~= "fleeing"
end

---@return table clue the newest that is tracks, or of roe deer; of no kind unless it is fresh
local function fresh_clue()
    local newest = { turn = game.turn() - 15 * 60 * 10 }
    for _, clue in ipairs(game.clues()) do
        newest = clue.turn > newest.turn and (clue.species == "roe_deer" or clue.clue == "tracks")
            and clue or newest
    end
    return newest
end

---@type Entity, Entity?
local deer, struck = bring_deer(), nil
local has_cast = false
game.on("action_finished", function(event)
    has_cast = has_cast or event.subject == game.player() and event.action == "look_for_sign"
end)
game.on("hurt", function(event)
    if event.other == game.player() and not event.subject.name then
        struck = event.subject
    end
end)

---@return string step its key in `text.tutorial`
---@return Point? where
local function next_step()
    if game.player().action == "butcher" then
        return "spears_back"
    elseif struck and not struck.alive then
        return "butcher", struck
    elseif struck and struck.bleeding then
        return from_me(struck) < 25 and "finish" or "blood", struck
    elseif game.player().action == "follow_trail" then
        return "on_trail"
    end
    local thrown = nearest(function(one) return one.kind == "item.wooden_spear" end)
    local quarry = nearest(is_grazing)
    if game.player():count("wooden_spear") == 0 and thrown then
        return "fetch", thrown
    elseif quarry and quarry.mood == "watching" then
        return "freeze", quarry
    elseif quarry then
        return from_me(quarry) < 16 and "throw" or "stalk", quarry
    end
    local clue = fresh_clue()
    if clue.clue == "seen" and has_cast and from_me(clue) > 30 then
        return "seen", clue
    end
    return clue.clue == "tracks" and "trail" or "cast"
end

local function arm()
    local me = game.player()
    if me:count("wooden_spear") < spears then
        me:give("wooden_spear", spears - me:count("wooden_spear"))
    end
    me:wield("wooden_spear")
end

arm()
-- Enough to be shown the arc of a throw.
game.player().aim = math.max(game.player().aim, 45)
local waited_s = 0
while game.player():count("raw_meat") == 0 do
    local step, where = next_step()
    scene.hint("tutorial." .. step, where)
    if step == "cast" and game.player():count("wooden_spear") == 0 then
        arm()
    elseif step == "cast" and not (deer.alive and from_me(deer) < 450) then
        deer = bring_deer()
    end
    scene.wait(step_s)
    waited_s = waited_s + step_s
    if waited_s > patience_s and (step == "cast" or step == "trail" or step == "seen") then
        waited_s = 0
        if scene.choose(game.player(), "tutorial.enough", { "tutorial.again", "tutorial.leave" })
            == 2 then
            break
        end
    end
end
scene.hint()
