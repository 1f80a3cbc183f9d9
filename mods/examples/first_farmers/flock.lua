-- Milk and kids, and how many animals a band left to itself keeps.
local flock = {}

local GOAT, ASS = "species.wild_goat", "species.wild_ass"
local RANGE_M = 400
local TAMED = { [GOAT] = 4, [ASS] = 1 }
local MOST_GOATS = 10
local KIDS_A_DAY = 0.015

---Who has been milked today.
---@type table<Entity, boolean>
mod.saved.milked = {}
---As last counted. Minds ask too often for the fold to be searched each time.
---@type table<string, integer>
mod.saved.heads = { [GOAT] = 0, [ASS] = 0 }

---Those of the player's band.
---@param kind string
---@return Entity[]
function flock.tame(kind)
    local found = {}
    for _, animal in ipairs(game.near(game.camp(), RANGE_M, kind)) do
        found[#found + 1] = animal.alive and animal.master and animal or nil
    end
    return found
end

---A player's own hands may do what the band would not do unasked.
---@param person Entity
---@return boolean
local function is_steered(person)
    return person:life().steered
end

local function count_heads()
    local heads = { [GOAT] = #flock.tame(GOAT), [ASS] = #flock.tame(ASS) }
    mod.saved.heads = heads
    game.advance("a_flock", heads[GOAT])
    game.advance("beast_of_burden", heads[ASS])
end

mod.action("offer_grass", {
    allows = function(person, animal)
        local heads = mod.saved.heads[animal.kind]
        -- Under a player, the band takes up taming only once it has been shown how.
        local has_example = heads > 0 or not is_steered(game.player())
        return not animal.master and has_example and heads < TAMED[animal.kind]
            or is_steered(person)
    end,
})

mod.action("get_down", {
    allows = function(person) return person.mount ~= nil or person.action == "get_down" end,
})

game.on("action_finished", function(event)
    if event.action == "ride" then
        game.tell("farm.riding")
    end
end)

mod.action("milk", {
    allows = function(_, goat)
        return goat.master and not goat.young and not mod.saved.milked[goat]
    end,
    round = function(_, goat) mod.saved.milked[goat] = true end,
})

mod.action("cull", {
    allows = function(person, goat)
        return goat.master
            and (not goat.young and mod.saved.heads[GOAT] > MOST_GOATS or is_steered(person))
    end,
    round = function(person, goat)
        if goat.alive then
            goat:hurt(goat.health, "wounds", person)
            count_heads()
        end
    end,
})

game.on("tamed", count_heads)

mod.every("day", function()
    mod.saved.milked = {}
    local day, goats = game.date().day, flock.tame(GOAT)
    for _, goat in ipairs(day > 10 and day < 70 and #goats > 1 and #goats < 30 and goats or {}) do
        if goat.pen and goat.master.alive and not goat.young and math.random() < KIDS_A_DAY then
            game.spawn(GOAT, goat, 1, 1):set_master(goat.master, goat.pen)
            if not mod.saved.has_kidded then
                mod.saved.has_kidded = true
                game.annal("farm.first_kid")
            end
        end
    end
    count_heads()
end)

return flock
