-- Teaches by doing. The lesson reached is a note in the save, so a loaded game goes on from there.
local me = game.player()
local friend = game.band()[game.band()[1] == me and 2 or 1] or me

---@return number
local function apart(a, b)
    return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2)
end

---A marker of the valley's map, by its line in the string table.
---@return Point
local function marker(name)
    for _, one in ipairs(game.markers()) do
        if one.name == game.text("tutorial." .. name) then
            return one
        end
    end
    return game.camp()
end

---The plant or deposit of this id that is nearest to a place.
---@return Point
local function feature(id, place)
    local best
    for x = -16, 16, 8 do
        for z = -16, 16, 8 do
            local found = game.feature({ x = place.x + x, z = place.z + z })
            if found and found.id == id and not (best and apart(best, me) < apart(found, me)) then
                best = found
            end
        end
    end
    return best or place
end

local function teach(name, goal, is_done)
    scene.hint("tutorial." .. name, goal)
    scene.wait_until(is_done)
end

---The two face each other, once any clicks meant for the work are over.
local function attend()
    scene.wait(1.2)
    me = game.player()
    if apart(me, friend) < 30 and friend ~= me then
        scene.face(friend, me)
        game.look(math.deg(math.atan(friend.z - me.z, friend.x - me.x)), -4)
    end
end

local function has(item, count)
    return function() return game.player():count(item) >= count end
end

local function finishes(action)
    scene.wait_for("action_finished", function(event)
        return event.subject == game.player() and event.action == action
    end)
end

---Each is true if the player wants no more.
---@type table<string, fun(): boolean?>
local lessons = {}

function lessons.greeting()
    friend:order("follow")
    attend()
    return scene.choose(friend, "tutorial.greeting", { "tutorial.yes", "tutorial.no" }) == 2
end

function lessons.move()
    local cairn = marker("cairn")
    teach("move", cairn, function() return apart(game.player(), cairn) < 4 end)
end

function lessons.drink()
    teach("drink", marker("pond"), function() return game.player().water > 95 end)
end

function lessons.forage()
    teach("forage", feature("berry_bush", marker("berry_patch")), has("berries", 1))
end

function lessons.speed()
    local faster = scene.times("faster")
    teach("speed", nil, function() return scene.times("faster") >= faster + 2 end)
    local slower = scene.times("slower")
    teach("slower", nil, function() return scene.times("slower") > slower end)
end

function lessons.knife()
    teach("stones", feature("loose_stones", marker("stony_ground")), has("stone", 2))
    teach("knife", nil, has("stone_knife", 1))
end

function lessons.fire()
    local is_lit, has_stroked = false, false
    game.on("action_finished", function(event)
        is_lit = is_lit or event.subject == game.player() and event.action == "make_fire"
    end)
    scene.hint("tutorial.fire")
    scene.wait_until(function()
        local action = game.player().action
        if action then
            local may_stroke = action == "make_fire" and not has_stroked
            local step = game.swing() and "stroke" or may_stroke and "drill" or "at_work"
            scene.hint("tutorial." .. step)
            has_stroked = has_stroked or game.swing() ~= nil
        elseif #game.tasks() == 0 then
            scene.hint("tutorial.fire")
        end
        return is_lit
    end)
end

function lessons.hunt()
    if game.player():count("raw_meat") == 0 then
        attend()
        scene.say(friend, "tutorial.spears")
        friend:order("none")
        scene.play("first_hunt")
    end
    local cooked = game.player():count("cooked_meat")
    teach("cook", nil, function()
        return game.player():count("cooked_meat") > cooked or game.player():count("raw_meat") == 0
    end)
end

function lessons.orders()
    friend:order("none")
    teach("orders", nil, function() return friend == me or friend:life().order ~= "none" end)
end

function lessons.sleep()
    game.player().fatigue = math.max(game.player().fatigue, 50)
    scene.hint("tutorial.sleep")
    finishes("sleep")
end

function lessons.save()
    local saves = scene.times("save")
    teach("save", nil, function() return scene.times("save") > saves end)
    attend()
    for _, goal in ipairs(game.goals()) do
        if goal.x and game.pin(goal.id) then
            scene.say(friend, game.text("tutorial.first_goal", { goal = goal.name }))
            break
        end
    end
    scene.say(friend, "tutorial.farewell")
end

local order = { "greeting", "move", "drink", "forage", "speed", "knife", "fire", "hunt", "orders",
    "sleep", "save" }

if game.note("lessons_over") == 0 then
    for number = math.max(1, game.note("lesson")), #order do
        game.note("lesson", number)
        print("lesson: " .. order[number])
        if scene.is_skipped() or lessons[order[number]]() then
            friend:order("none")
            break
        end
        scene.hint()
        scene.sound("insight")
    end
    game.note("lesson", 0)
    game.note("lessons_over", 1)
end
