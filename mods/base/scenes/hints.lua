-- Runs beside every game, and gives each tip when it is first of use. It changes nothing.

---@param me Entity
---@return boolean
local function is_armed(me)
    for _, lot in ipairs(me:lots()) do
        if lot.item:find("spear$") or lot.item == "bow" then
            return true
        end
    end
    return false
end

---@type table<string, true> the actions that the player has begun
local begun = {}
local has_used_weapon = false
game.on("action_started", function(event)
    if event.subject == game.player() and event.action then
        begun[event.action] = true
    end
end)
game.on("attack_started", function(event)
    if event.subject == game.player() and is_armed(event.subject) then
        has_used_weapon = true
    end
end)

---@param action string
---@return fun(): boolean
local function has_begun(action)
    return function() return begun[action] == true end
end

---@return fun(): boolean
local function has_opened(screen)
    return function() return scene.times(screen) > 0 end
end

---@return boolean
local function sees_game()
    for _, clue in ipairs(game.clues()) do
        if clue.clue == "seen" and game.turn() < clue.turn + 15 * 120 then
            return true
        end
    end
    return false
end

---@param me Entity
---@return boolean
local function is_by_fire(me)
    for _, entity in ipairs(game.near(me, 40)) do
        if entity.kind == "structure.campfire" or entity.kind == "structure.hearth" then
            return true
        end
    end
    return false
end

---@return boolean
local function is_frost_near()
    local days = game.outlook().frost_in_days
    return days > 0 and days < 90
end

---By day, so that only a cave can be the cause.
---@param me Entity
---@return boolean
local function is_in_the_dark(me)
    local hour = game.date().hour
    return hour > 9 and hour < 15 and game.weather(me).light < 0.1
end

---@class Tip
---@field [1] string its key in `text.tip`
---@field needed fun(me: Entity): any
---@field done? fun(me: Entity): any once this holds it is never shown; with none, once it has been
---shown and is no longer needed

---@type Tip[]
local tips = {
    { "first_steps", needed = function() return true end,
        done = function() return next(begun) end },
    { "fight", needed = function() return game.fight().on end },
    { "bleeding", needed = function(me) return me.bleeding end },
    { "dark", needed = is_in_the_dark },
    { "thirst", needed = function(me) return me.water < 55 end, done = has_begun("drink_water") },
    { "hunger", needed = function(me) return me.food < 50 end },
    { "handbook", needed = function(me) return me.water > 80 end, done = has_opened("handbook") },
    { "cold", needed = function(me) return me.warmth < 70 end },
    { "stalk", needed = function(me) return is_armed(me) and sees_game() end,
        done = function() return has_used_weapon end },
    { "tracks", needed = function(me) return is_armed(me) and not me.action end,
        done = has_begun("look_for_sign") },
    { "dusk", needed = function(me) return game.date().hour >= 17 and not is_by_fire(me) end,
        done = has_begun("make_fire") },
    { "tired", needed = function(me) return me.fatigue > 65 end, done = has_begun("sleep") },
    { "band", needed = function() return #game.band() > 1 and game.date().hour >= 13 end,
        done = has_opened("band") },
    { "outlook", needed = function() return game.date().hour >= 15 and is_frost_near() end,
        done = has_opened("outlook") },
    { "ground", needed = function() return #game.grounds() > 0 and game.date().hour >= 12 end,
        done = has_opened("map") },
    { "shy_game", needed = function(me) return game.scarcity(me).game_keeps_off_m > 1000 end },
    { "lapse", needed = function() return #game.chronicle() > 3 or game.date().hour >= 16 end },
}

scene.wait_until(function() return game.note("lesson") == 0 end)

---@type table<Tip, "shown"|"over">
local states = {}
while true do
    scene.wait(1)
    local me = game.player()
    for _, tip in ipairs(me.alive and tips or {}) do
        if states[tip] ~= "over" then
            if tip.done and tip.done(me) or states[tip] == "shown" and not tip.needed(me) then
                states[tip] = "over"
                scene.advise(tip[1])
            elseif not states[tip] and tip.needed(me) then
                states[tip] = scene.advise(tip[1], "tip." .. tip[1]) and "shown" or nil
            end
        end
    end
end
