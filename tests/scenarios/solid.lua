local function build(structure, east, south)
  return game.spawn("structure." .. structure, { x = east, z = south or 0 })
end

local function walk(yaw_deg, seconds, gait)
  game.look(yaw_deg)
  if gait then
    game.hold(gait)
  end
  hold("forward", seconds * SECOND)
  game.release(gait or "forward")
end

local function shots_that_hit(deer_at)
  give({ bow = 1, arrow = 6 })
  me:skill("aim", 100)
  local hits = 0
  for _ = 1, 6 do
    local deer = game.spawn("species.red_deer", deer_at)
    local health = deer.health
    deer:surprise()
    game.look(180, -2)
    game.press("throw")
    game.wait(3 * SECOND)
    hits = hits + (deer.health < health and 1 or 0)
    deer.health = 0
  end
  return hits
end

-- A structure that is spawned opens to the west.
case("A room is entered by its doorway, and not through its back", "flat", function()
  for i, kind in ipairs({ "lean_to", "hide_tent", "hut_ring", "bone_hut" }) do
    local room = build(kind, -20, 20 * i)
    put(me, at(room, 6))
    walk(180, 6, "sprint")
    assert(me.x > room.x + 1.2, kind)
    put(me, at(room, -6))
    walk(0, 8)
    assert(me.x > room.x and me.x < room.x + 2.2, kind)
  end
end)

case("Walk there goes round a hut to its doorway, and out again", "flat", function()
  local hut = build("bone_hut", -10)
  assert(timed("walk_there", at(hut)) > 14 / 1.4 * SECOND)
  assert(apart(me, hut) < 0.4)
  finish("walk_there", { x = 0, z = 0 })
end)

case("A rack across a cave's mouth is walked round, in and out", "summer 1 3 4 5", function()
  local cave = game.cave(me)
  local span = apart(cave.mouth, cave.hall)
  local function inward(metres, aside)
    local x, z = (cave.hall.x - cave.mouth.x) / span, (cave.hall.z - cave.mouth.z) / span
    return at(cave.mouth, x * metres - z * aside, z * metres + x * aside)
  end
  game.interrupt_on("danger", false)
  for turn = 0, 7 do
    local rack = game.spawn("structure.long_rack", inward(2 - turn, 0))
    for _, aside in ipairs({ -6, 0, 6 }) do
      put(me, inward(-14, aside))
      for _, goal in ipairs({ cave.hall, inward(-14, aside) }) do
        assert(timed("walk_there", goal) < 2 * MINUTE and apart(me, goal) < 2)
      end
    end
    put(rack, at(cave.mouth, 500 + 10 * turn))
  end
end)

case("Arrows pass a drying rack, and not a tent or a fence", "flat", function()
  build("drying_rack", -3)
  assert(shots_that_hit({ x = -12, z = 0 }) > 3)
  for i, kind in ipairs({ "hide_tent", "fence" }) do
    build(kind, -8, 30 * i)
    put(me, { x = 0, z = 30 * i })
    assert(shots_that_hit({ x = -12, z = 30 * i }) == 0, kind)
  end
end)

case("Lengths of fence join, and a ring among tents holds a frightened deer", "flat", function()
  local middle = { x = -30, z = 0 }
  for side = 0, 7 do
    local angle = side * math.pi / 4
    refresh()
    put(me, at(middle, 6.7 * math.cos(angle), 6.7 * math.sin(angle)))
    face(middle)
    me:give("wood", 5)
    finish("weave_fence")
  end
  for side = 0, 3 do
    local angle = side * math.pi / 2
    build("hide_tent", middle.x + 7 * math.cos(angle), 7 * math.sin(angle))
  end
  local deer = game.spawn("species.red_deer", middle)
  put(me, at(middle, 2))
  await_mood(deer, "fleeing")
  local furthest = 0
  for _ = 1, 600 do
    game.wait(SECOND)
    furthest = math.max(furthest, apart(deer, middle))
  end
  assert(furthest > 2.5 and furthest < 3.8, furthest)
end)

case("A wall hides you from a deer", "flat", function()
  local function is_seen_at(south)
    put(me, { x = 0, z = south })
    local deer = game.spawn("species.red_deer", at(me, -22))
    local moods = {}
    for _ = 1, 8 do
      game.wait(SECOND)
      moods[deer.mood] = true
    end
    return moods.fleeing or moods.wary
  end
  assert(is_seen_at(0))
  build("windbreak", -1, 900)
  assert(not is_seen_at(900))
end)

case("Two people never stand in one place, and the heavier gives way less", "flat_pair", function()
  local friend = others()
  assert(friend:order("stay"))
  game.wait(SECOND)
  put(me, at(friend, 3))
  face(friend)
  game.hold("forward")
  for _ = 1, 6 * SECOND do
    game.wait(1)
    assert(apart(me, friend) > 0.45)
  end
  local mammoth = game.spawn("species.mammoth", at(me, -2.5))
  local stood = at(mammoth)
  mammoth:surprise()
  face(mammoth)
  for _ = 1, 3 * SECOND do
    game.wait(1)
    assert(apart(me, mammoth) > 1.7)
  end
  assert(apart(mammoth, stood) < 0.2)
end)

case("Nobody is left standing in what is built, or spawned into it", "flat", function()
  local cairn = build("cairn", 0.1)
  assert(apart(me, cairn) > 0.7)
  put(me, { x = -50, z = 0 })
  assert(apart(game.spawn("species.red_deer", at(cairn, 0.1)), cairn) > 0.7)
end)

case("A member who is walled in climbs out", "flat_pair", function()
  local friend = game.band()[2]
  local room = build("lean_to", -40)
  put(friend, room)
  build("hide_tent", -43.4)
  friend.water = 30
  wait_until(function() return friend.water > 60 end, HOUR, SECOND)
end)

case("A member climbs out though no way leads to their place by the fire", "eight 1001", function()
  local ridge = { x = 1274544.4, z = -163243.9 }
  local friend = game.band()[2]
  camp_at(ridge)
  put(friend, build("lean_to", ridge.x, ridge.z - 10))
  build("hide_tent", ridge.x - 3.4, ridge.z - 10)
  friend.water = 30
  wait_until(function() return friend.water > 60 end, 3 * HOUR, MINUTE)
end)

case("A member climbs out of a yard that is more than a stride long", "flat_pair", function()
  local friend = game.band()[2]
  for side = 0, 9 do
    build("hide_tent", -40 + 7.8 * math.cos(side * math.pi / 5), 7.8 * math.sin(side * math.pi / 5))
  end
  put(friend, { x = -40, z = 0 })
  friend.water = 30
  wait_until(function() return friend.water > 60 end, 3 * HOUR, SECOND)
end)

case("A catch that no way leads to is left for the day", "flat_four", function()
  local yard = { x = -2000, z = 0 }
  local snare = build("snare", yard.x)
  game.spawn("species.tortoise", yard, 100)
  thrive(12 * DAY, function() return snare.caught end)
  kill_animals(yard, 1000)
  for side = 0, 9 do
    local angle = side * math.pi / 5
    build("hide_tent", yard.x + 7.8 * math.cos(angle), 7.8 * math.sin(angle))
  end
  camp_at(at(yard, 40))
  local stops = record("action_stopped")
  thrive(DAY)
  local tries = count_of(stops, "take_catch")
  assert(tries > 0 and tries < 10, tries)
end)

case("A beast that is shut in among tents breaks out", "flat", function()
  for side = 0, 9 do
    build("hide_tent", -40 + 7.8 * math.cos(side * math.pi / 5), 7.8 * math.sin(side * math.pi / 5))
  end
  local yard = { x = -40, z = 0 }
  local deer = herd("red_deer", at(yard, -2), 1, 1)[1]
  put(me, at(yard, 2))
  hold("forward", SECOND)
  wait_until(function() return apart(deer, yard) > 12 end, HOUR, SECOND)
end)

case("A beast that breaks out into the rest of a large camp runs on from there", "flat", function()
  local yard = { x = -60, z = 0 }
  for ring, tents in pairs({ [7.8] = 10, [23] = 26 }) do
    for side = 1, tents do
      local angle = 2 * math.pi * side / tents
      build("hide_tent", yard.x + ring * math.cos(angle), ring * math.sin(angle))
    end
  end
  local fox = herd("red_fox", at(yard, -2), 1, 1)[1]
  put(me, at(yard, 2))
  hold("forward", SECOND)
  wait_until(function() return apart(fox, yard) > 33 end, 20 * MINUTE, SECOND)
end)

case("No tent is raised on a trunk, whichever plot that stands in", "summer", function()
  local tree = find_feature("spruce")
  for side = 0, 11 do
    local east, south = math.cos(side * math.pi / 6), math.sin(side * math.pi / 6)
    put(me, at(tree, 6.4 * east, 6.4 * south))
    face(tree)
    give({ pole = 8, rope = 1 })
    refused("room", me:start("raise_tent"))
    assert(me:lose("pole", 8))
  end
end)

case("A fire that is lit in a cold hearth keeps its stones", "flat", function()
  game.look(180)
  local hearth = build("hearth", me.x - 2.1, me.z)
  live(11 * HOUR)
  give({ hand_drill = 1, wood = 30, tinder = 10 })
  me:skill("firemaking", 100)
  finish("make_fire")
  assert(count_near(hearth, 3, "structure.hearth") == 1 and not nearest("structure.campfire"))
  assert(me:start("feed_fire") and me:stop())
  live(5 * HOUR)
  assert(not me:start("feed_fire"), "it burns only the wood that was laid")
end)

case("A fire burns whoever steps in, and a walk goes round it", "flat", function()
  local fire = build("campfire", -3)
  assert(me:start("walk_there", { x = -6, z = 0 }))
  while me.action do
    game.wait(1)
    assert(apart(me, fire) > 0.8)
  end
  assert(me.health == 100)
  walk(0, 2)
  assert(await("died", me, MINUTE).cause == "burns")
end)

case("A roof keeps the rain off, and a windbreak doesn't", "rain", function()
  strip()
  local function wetness_at(point)
    put(me, point)
    live(HOUR)
    return me.wetness
  end
  local tent = game.spawn("structure.hide_tent", at(me, 4))
  local screen = game.spawn("structure.windbreak", at(me, -3))
  local at_first = me.wetness
  assert(wetness_at(tent) <= at_first)
  assert(wetness_at(at(screen, 1)) > 0.1)
end)

case("A hearth and a bed go inside a tent, but nothing goes through its wall", "flat", function()
  local tent = build("hide_tent", -10)
  give({ wood = 6, ember = 2, boughs = 6 })
  put(me, at(tent, 3))
  face(tent)
  refused("no room", me:start("ember_fire"))
  put(me, at(tent, -2.1))
  face(tent)
  finish("ember_fire")
  put(me, at(tent, -1.5, 0.7))
  face(at(tent, 0.9, 1.2))
  finish("lay_bed")
  assert(count_near(tent, 2, "structure.campfire") == 1)
  assert(count_near(tent, 2, "structure.bough_bed") == 1)
end)

case("A lean-to sleeps three, and the band lies down in it at night", "flat_four", function()
  game.autopilot(true)
  local shelter = game.spawn("structure.lean_to", at(game.camp(), 4))
  thrive(12 * HOUR)
  local inside, outsider = 0, nil
  for _, member in ipairs(game.band()) do
    inside = inside + (apart(member, shelter) < 1.25 and member.action == "sleep" and 1 or 0)
    outsider = apart(member, shelter) > 1.25 and member or outsider
  end
  assert(inside == 3, inside)
  put(outsider, at(shelter, 0.6))
  refused("no room left", outsider:start("sleep"))
end)

case("What can't be lifted is dragged, up to a limit, and hauled faster", "flat", function()
  local function metres_in_10_s()
    local from = me.x
    walk(180, 10, "sprint")
    return from - me.x
  end
  me:give("log", 3)
  local dragged = metres_in_10_s()
  assert(dragged > 2 and dragged < 7, dragged)
  refused("could drag", me:start("pick_up", game.spawn("item.log", at(me, 1))))
  me:give("travois")
  local hauled = metres_in_10_s()
  assert(hauled > 1.3 * dragged and hauled < 14, hauled)
  me:give("log", 4)
  assert(metres_in_10_s() == 0)
end)

case("A swim quenches an ember, ruins salt, and costs what was dragged", "flat", function()
  give({ ember = 1, salt = 1, stone_knife = 1, log = 3 })
  put(me, { x = 130, z = 0 })
  game.wait(6 * MINUTE)
  assert(me:count("ember") + me:count("salt") == 0 and me:count("stone_knife") == 1)
  assert(me:count("log") == 1 and nearest("item.log"))
end)

case("A load that sinks tires a swimmer", "flat", function()
  local function fatigue_of_a_swim()
    refresh()
    put(me, { x = 130, z = 0 })
    game.wait(3 * MINUTE)
    return me.fatigue
  end
  local unladen = fatigue_of_a_swim()
  me:give("mammoth_bone", 3)
  assert(fatigue_of_a_swim() > 1.8 * unladen)
end)

case("Nobody sleeps or knaps in the river", "summer", function()
  put(me, find(150, function(point)
    local land = game.land(point)
    return land.water - land.ground > 0.5 and land.water - land.ground < 1
  end))
  me:give("stone", 2)
  game.wait(SECOND)
  refused("in the water", me:start("sleep"))
  refused("in the water", me:start("make_stone_knife"))
  assert(game.queue({ item = "stone_knife" }))
  assert(not await("tasks_ended", me).why and me:count("stone_knife") == 1)
end)

case("Animals that are near someone don't pass through each other", "flat", function()
  local bison = herd("steppe_bison", at(me, -30), 12)
  local closest = math.huge
  game.wait(2 * SECOND)
  for _ = 1, 60 * SECOND do
    game.wait(1)
    for i, one in ipairs(bison) do
      for j = i + 1, apart(one, me) < 45 and #bison or 0 do
        closest = math.min(closest, apart(one, bison[j]))
      end
    end
  end
  assert(closest > 1 and closest < 4, closest)
end)
