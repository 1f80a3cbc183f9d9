local MOST, PRICE = 100, 20
local saved = mod.saved

-- Set while the rules load, these are the defaults.
saved.favour = 0
saved.offered_today = false

---@param change number
local function favour(change)
    saved.favour = math.max(0, math.min(MOST, saved.favour + change))
end

mod.action("make_offering", {
    allows = function()
        return not saved.offered_today
    end,
    round = function(person)
        saved.offered_today = true
        favour(math.random(PRICE, PRICE + 10))
        if person == game.player() then
            game.open("boon")
        end
    end,
})

mod.every("day", function()
    saved.offered_today = false
    favour(-1)
end)

game.on("died", function(event)
    if event.subject.kind == "species.spirit_deer" then
        favour(-MOST)
    elseif event.other and event.other.name then
        favour(2)
    end
end)

mod.behaviour("follows_the_band", function(deer)
    local me = game.player()
    deer:go({ x = me.x + math.random(8, 20), z = me.z + math.random(-10, 10) })
end)

local function values()
    return {
        favour = saved.favour,
        share = saved.favour / MOST,
        none = saved.favour == 0,
        enough = saved.favour >= PRICE,
    }
end

---@param grant fun()
---@return fun()
local function boon(grant)
    return function()
        if saved.favour >= PRICE then
            favour(-PRICE)
            grant()
            game.tell("spirits.granted")
        end
    end
end

mod.panel("favour", { values = values })
mod.panel("boon", {
    values = values,
    clear_sky = boon(function() game.set_weather("fair", 24) end),
    guide = boon(function() game.spawn("species.spirit_deer", game.camp()) end),
})
