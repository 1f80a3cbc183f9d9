-- The table `scene`. A script is one or more threads, which take a step each frame and start cues.
local host = ...
local create, resume, status, yield =
    coroutine.create, coroutine.resume, coroutine.status, coroutine.yield
local running = coroutine.running

coroutine = nil
scene = { start = {} }

---Something that takes time.
---@class RunningCue
---@field lane? any cues in one lane take turns
---@field seconds? number after which it ends
---@field begin? fun()
---@field is_over? fun(): boolean
---@field draw? fun(frame: table, share: number)
---@field finish? fun(cut_short: boolean): any gives the result
---@field age? number
---@field done? boolean
---@field result? any

---@type RunningCue[]
local cues = {}
local threads, waiting = {}, {}
local skipping, hurrying, answer = false, false, nil
---What stays on the screen until it is changed.
local lasting = { fade = 0, emblem = 0 }

local function mix(from, to, share)
    return from + (to - from) * share
end

---A plain copy, with its height. An entity's is about that of a face.
local function point_of(place, lift)
    local own = type(place) == "userdata"
    local y = own and place.y + 1.3 or place.y or game.land(place).ground + (lift or 0)
    return { x = place.x, y = y, z = place.z }
end

local function between(from, to, share)
    local x, y, z = mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.z, to.z, share)
    return { x = x, y = y, z = z }
end

local function is_answered(cue)
    cue.answer, answer = answer, nil
    return cue.answer ~= nil
end

local function one_of(what, word, words)
    if not (" " .. words .. " "):find(" " .. tostring(word) .. " ", 1, true) then
        error(("there is no %s '%s'; there are: %s"):format(what, word, words), 3)
    end
    return word
end

---@type table<string, fun(...): RunningCue>
local makers = {}

function makers.move(who, place, how)
    how = how or {}
    local goal, refused = point_of(place), false
    local function has_arrived()
        return (who.x - goal.x) ^ 2 + (who.z - goal.z) ^ 2 < (how.within_m or 1.5) ^ 2
    end
    return {
        lane = who,
        seconds = how.timeout_s or 30,
        begin = function() refused = not who:go(goal, how.run) end,
        is_over = function() return refused or not who.alive or has_arrived() end,
        finish = function(cut_short)
            if who.action then
                who:stop()
            end
            if cut_short and not refused and who.alive and not has_arrived() then
                who.x, who.z = goal.x, goal.z
            end
            return has_arrived()
        end,
    }
end

function makers.face(who, place)
    return { lane = who, seconds = 0.2, begin = function() who:face(place) end }
end

function makers.animate(who, clip, seconds)
    return {
        lane = who,
        seconds = seconds or 2,
        draw = function(frame) table.insert(frame.acts, { who = who, clip = clip }) end,
    }
end

function makers.camera(eye, target, seconds)
    local from, to
    return {
        lane = "camera",
        seconds = seconds or 0,
        begin = function()
            to = eye and { eye = point_of(eye, 1.6), target = point_of(target, 1) }
            from = lasting.lens or to
        end,
        draw = function(frame, share)
            share = share * share * (3 - 2 * share)
            frame.lens = to and {
                eye = between(from.eye, to.eye, share),
                target = between(from.target, to.target, share),
            }
        end,
        finish = function() lasting.lens = to end,
    }
end

function makers.choose(who, text, choices)
    local speech = { text = game.text(text), choices = {} }
    speech.speaker = type(who) == "userdata" and who.name or who and game.text(tostring(who))
    assert(#choices <= 6, "a scene can offer up to 6 choices")
    for i, choice in ipairs(choices) do
        speech.choices[i] = game.text(choice)
    end
    local cue = { lane = "speech", draw = function(frame) frame.speech = speech end }
    function cue.is_over() return is_answered(cue) end
    function cue.finish() return cue.answer or 1 end
    return cue
end

function makers.say(who, text)
    return makers.choose(who, text, {})
end

function makers.sound(id, place)
    return {
        lane = "sound",
        seconds = 0,
        finish = function(cut_short) return cut_short or host.sound(id, place) end,
    }
end

for _, name in ipairs({ "fade", "emblem" }) do
    makers[name] = function(to, seconds)
        return {
            lane = name,
            seconds = seconds or 1,
            draw = function(frame, share) frame[name] = mix(lasting[name], to, share) end,
            finish = function() lasting[name] = to end,
        }
    end
end

function makers.text(text, how)
    how = how or {}
    local words = { text = game.text(text), y = how.y or 0.8 }
    words.face = one_of("face", how.face or "button", "small body button heading title")
    local cue = { seconds = how.seconds or 4 }
    function cue.draw(frame)
        words.opacity = math.min(1, 2 * cue.age, 2 * (cue.seconds - cue.age))
        table.insert(frame.words, words)
    end
    return cue
end

function makers.particles(kind, place, size)
    local burst = { place = point_of(place), size = size or 1 }
    burst.kind = one_of("particles", kind, "sparks smoke snow dust splash breath birds")
    local cue = { seconds = 3 }
    function cue.draw(frame)
        burst.age = cue.age
        table.insert(frame.bursts, burst)
    end
    return cue
end

function makers.wait(seconds)
    return { seconds = seconds }
end

function makers.wait_for_key(seconds)
    local cue = { seconds = seconds }
    function cue.is_over() return is_answered(cue) end
    return cue
end

function makers.backdrop(id)
    return { is_over = function() return host.backdrop(id) end }
end

function scene.wait_until(holds)
    while not holds() do
        if skipping then
            return false
        end
        yield()
    end
    return true
end

function scene.finish(cue)
    while not cue.done do
        yield()
    end
    return cue.result
end

for name, make in pairs(makers) do
    scene.start[name] = function(...)
        cues[#cues + 1] = make(...)
        return cues[#cues]
    end
    scene[name] = function(...)
        return scene.finish(scene.start[name](...))
    end
end

function scene.stop(cue)
    cue.stopped = true
end

function scene.wait_all()
    local own = running()
    waiting[own] = true
    local function is_busy()
        for _, thread in ipairs(threads) do
            if not waiting[thread] then
                return true
            end
        end
        return #cues > 0
    end
    while is_busy() do
        yield()
    end
    waiting[own] = nil
end

local listening, watches = {}, {}

function scene.wait_for(kind, accepts)
    if not listening[kind] then
        game.on(kind, function(event)
            for watch in pairs(watches) do
                if watch.kind == kind and (not watch.accepts or watch.accepts(event)) then
                    watch.event = watch.event or event
                end
            end
        end)
        listening[kind] = true
    end
    local watch = { kind = kind, accepts = accepts }
    watches[watch] = true
    scene.wait_until(function() return watch.event end)
    watches[watch] = nil
    return watch.event
end

function scene.beside(work)
    threads[#threads + 1] = create(function()
        return host.try(work)
    end)
end

function scene.play(id)
    host.chunk(id)()
end

function scene.hint(text, goal)
    lasting.hint = text and { text = game.text(text), goal = goal and point_of(goal) }
end

function scene.is_skipped()
    return skipping
end

scene.key, scene.advise, scene.times = host.key, host.advise, host.times

---Begins each cue whose turn it is, and ends those that are over.
local function run_cues(seconds)
    local busy, left = {}, {}
    for _, cue in ipairs(cues) do
        if not busy[cue.lane or cue] then
            if not cue.age and cue.begin then
                cue.begin()
            end
            cue.age = cue.age and cue.age + seconds or 0
            local cut_short = skipping or hurrying
            cue.done = cut_short or cue.stopped or cue.age >= (cue.seconds or math.huge)
                or cue.is_over and cue.is_over()
            cue.result = cue.done and cue.finish and cue.finish(cut_short)
        end
        if not cue.done then
            busy[cue.lane or cue], left[#left + 1] = true, cue
        end
    end
    cues = left
end

local function run_threads()
    local i = 1
    while threads[i] do
        local resumed, ok, problem = resume(threads[i])
        if not resumed or ok == false then
            error(resumed and problem or ok, 0)
        elseif status(threads[i]) == "dead" then
            table.remove(threads, i)
        else
            i = i + 1
        end
    end
end

---@return table? frame what to show; none once the scene is over
local function step(seconds, given)
    answer = given
    run_cues(seconds)
    answer = nil
    run_threads()
    run_cues(0)
    local frame = { words = {}, bursts = {}, acts = {} }
    for name, value in pairs(lasting) do
        frame[name] = value
    end
    for _, cue in ipairs(cues) do
        if cue.age and cue.draw then
            cue.draw(frame, cue.age / (cue.seconds or math.huge))
        end
    end
    return (#threads > 0 or #cues > 0) and frame or nil
end

---Ends the cues that are running, and those that follow straight on from them.
local function hurry()
    hurrying = true
    local frame
    for _ = 1, 50 do
        frame = step(0)
    end
    hurrying = false
    return frame
end

-- A scene that loops for ever is simply left there.
local function skip()
    skipping = true
    for _ = 1, 500 do
        if not step(0) then
            break
        end
    end
end

local function begin(id)
    scene.beside(host.chunk(id))
end

return { begin = begin, step = step, skip = skip, hurry = hurry }
