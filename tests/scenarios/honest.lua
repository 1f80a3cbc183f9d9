local function build(structure, east)
  return game.spawn("structure." .. structure, at(me, east))
end

local function age_until(item, decay)
  while lot_of(me, item).decay < decay do
    live(HOUR)
  end
  return lot_of(me, item).decay
end

local function visit()
  assert(game.spawn_band(at(me, -500), 12, 20))
  local band = game.bands()[1]
  put(me, at(band.people[1], 1))
  return band.people[1], band
end

case("Old meat is as old when it has been cooked, or dried", "flat", function()
  give({ raw_meat = 5, stone_knife = 1 })
  local old = age_until("raw_meat", 0.6)
  local rack = build("drying_rack", -2)
  finish("dry_meat", rack)
  finish("cook_meat", build("campfire", 2))
  assert(lot_of(me, "cooked_meat").decay >= old)
  live(62 * HOUR)
  assert(lot_of(rack, "dried_meat").decay >= old)
end)

case("Meat is as old as the carcass that it is cut from", "flat", function()
  local function decay_after(hours)
    local deer = game.spawn("species.red_deer", at(me, -2))
    deer.health = 0
    live(hours * HOUR)
    me:give("stone_knife")
    finish("butcher", deer)
    local decay = lot_of(me, "raw_meat").decay
    strip()
    put(me, at(me, -50))
    return decay
  end
  assert(decay_after(0) < 0.2 and decay_after(48) > 0.6)
end)

case("A rack that is taken down gives back what hung on it, no fresher", "flat", function()
  give({ raw_meat = 4, stone_knife = 1 })
  local rack = build("drying_rack", 2)
  finish("dry_meat", rack)
  live(5 * HOUR)
  finish("take_down", rack)
  game.wait(SECOND)
  local meat = lot_of(nearest("item.raw_meat"), "raw_meat")
  assert(meat.count == 4 and meat.decay > 0.2)
end)

case("What is rebuilt from weathered poles is as weathered", "flat", function()
  local function rebuild(frame)
    finish("take_down", frame)
    game.wait(SECOND)
    finish("pick_up", nearest("item.pole"))
    local decay = lot_of(me, "pole").decay
    me:give("cord", 3)
    finish("build_frame")
    return decay, nearest("structure.hide_frame")
  end
  local frame = build("hide_frame", 2)
  live(120 * DAY)
  local first, again = rebuild(frame)
  near(first, 0.5, 0.02)
  assert(rebuild(again) > 0.8 * first)
end)

case("Digging counts only where it was done, and for whoever goes on", "flat_pair", function()
  local friend = others()
  assert(friend:order("stay"))
  me:give("wood", 12)
  friend:give("wood", 6)
  local stood = at(me)
  assert(me:start("make_pit"))
  live(6 * HOUR)
  me:stop()
  put(me, at(me, -100))
  assert(me:start("make_pit"))
  live(6 * HOUR)
  assert(me.action == "make_pit")
  assert(game.become(friend))
  me = friend
  put(me, stood)
  game.look(0)
  refresh()
  assert(timed("make_pit") < 3 * HOUR)
end)

case("A queued pit is finished where it was begun, for all the breaks", "flat", function()
  give({ wood = 6, nuts = 30 })
  me.water = 62
  assert(game.queue({ action = "make_pit" }))
  local began = at(me)
  assert(not await("tasks_ended", me, 3 * DAY).why)
  assert(count_near(began, 4, "structure.pit") == 1)
end)

case("Make this hauls logs to the water, and the raft can be launched", "summer 1 2", function()
  give({ hand_axe = 3, cord = 4, nuts = 40 })
  me:skill("boatbuilding", 50)
  assert(game.queue({ action = "make_raft" }))
  while #game.tasks() > 0 do
    game.resume()
    local ended = await("tasks_ended", me, 6 * DAY)
    assert(not ended.why, ended.why)
  end
  finish("launch", nearest("structure.raft"))
end)

case("Another band's tent and stores are theirs, but you may cook at their fire", "flat", function()
  local _, band = visit()
  put(me, at(band, 1.5))
  me:give("raw_meat")
  refused("another band", me:start("take_down", nearest("structure.hide_tent", 30)))
  assert(me:start("cook_meat", nearest("structure.hearth", 30)))
end)

case("A band that has had what it asked for asks no more that season", "flat", function()
  local host = visit()
  assert(me:say(host, "ask_request"))
  local band = game.bands()[1]
  me:give(band.request, band.request_count)
  assert(me:say(host, "fulfil"))
  me:say(host, "ask_request")
  assert(not game.bands()[1].request)
end)
