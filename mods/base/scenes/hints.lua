-- Runs beside every game, and gives each tip when it is first of use. It changes nothing.
scene.wait_until(function() return game.note("lesson") == 0 end)

---@return boolean
local function is_frost_near()
    local days = game.outlook().frost_in_days
    return days > 0 and days < 90
end

---@type { [1]: string, [2]: fun(me: Entity): any }[]
local tips = {
    { "first_steps", function() return true end },
    { "thirst", function(me) return me.water < 55 end },
    { "hunger", function(me) return me.food < 50 end },
    { "handbook", function(me) return me.water > 80 end },
    { "cold", function(me) return me.warmth < 70 end },
    { "dusk", function() return game.date().hour >= 17 end },
    { "tired", function(me) return me.fatigue > 65 end },
    { "bleeding", function(me) return me.bleeding end },
    { "fight", function() return game.fight().on end },
    { "band", function() return #game.band() > 1 and game.date().hour >= 13 end },
    { "outlook", function() return game.date().hour >= 15 and is_frost_near() end },
    { "ground", function() return #game.grounds() > 0 end },
    { "shy_game", function(me) return game.scarcity(me).game_keeps_off_m > 1000 end },
    { "lapse", function() return #game.chronicle() > 3 or game.date().hour >= 16 end },
}

while true do
    scene.wait(1.5)
    local me = game.player()
    for _, tip in ipairs(tips) do
        if me.alive and tip[2](me) and scene.advise(tip[1], "tip." .. tip[1]) then
            break
        end
    end
end
