-- A place on a face that is steep for some metres above and below, and the way up it.
local function find_cliff(also)
  return find(3000, function(point)
    local here = game.land(point).ground
    local rise = { x = game.land(at(point, 1)).ground - here }
    rise.z = game.land(at(point, 0, 1)).ground - here
    local slope = apart(rise, { x = 0, z = 0 })
    local function up(metres)
      return at(point, metres * rise.x / slope, metres * rise.z / slope)
    end
    for step = -3, 3 do
      if slope < 1.5 or game.land(up(step + 1)).ground - game.land(up(step)).ground < 1.5 then
        return false
      end
    end
    return (not also or also(up)) and up
  end)
end

local function on_cliff()
  local place, up = find_cliff()
  put(me, place)
  face(up(1))
  return place, me.y
end

case("people, animals and things all slide off what is too steep", "summer", function()
  local _, height = on_cliff()
  me.y = height + 0.3
  local bodies = { me, game.spawn("item.stone", at(me, 0, 0, 0)) }
  bodies[3] = game.spawn("species.red_deer", at(me, 0, 0, 0))
  game.wait(5 * SECOND)
  for _, body in ipairs(bodies) do
    assert(body.y < height - 4)
  end
end)

case("a cliff can't be walked up, but can be climbed, slowly", "summer", function()
  local _, height = on_cliff()
  game.hold("forward")
  game.wait(5 * SECOND)
  near(me.y, height, 0.01)
  hold("jump", 5 * SECOND)
  near(me.y, height + 1.5, 0.5)
end)

case("a climber sometimes slips", "summer", function()
  local place, height = on_cliff()
  game.hold("forward")
  game.hold("jump")
  for _ = 1, 400 do
    put(me, place)
    game.wait(5 * SECOND)
    if me.y < height then
      return
    end
  end
  error("400 climbs without a slip")
end)

case("a deer that is pressed runs over an edge", "summer", function()
  local _, up = find_cliff(function(up)
    return math.abs(game.land(up(30)).ground - game.land(up(12)).ground) < 3
  end)
  local deer = game.spawn("species.red_deer", up(15))
  local height = deer.y
  put(me, up(24))
  assert(await("hurt", deer, MINUTE).cause == "fall" and deer.y < height - 8)
end)

case("half of all falls from 15 m kill, and nine in ten from 26 m", "flat", function()
  for height, share in pairs({ [2.5] = 0, [15] = 0.5, [26] = 0.9, [35] = 1 }) do
    local deer, dead = {}, 0
    for i = 1, 200 do
      deer[i] = game.spawn("species.red_deer", { x = -500 - i, y = height, z = 20 * height })
    end
    game.wait(4 * SECOND)
    for _, one in ipairs(deer) do
      dead = dead + (one.alive and 0 or 1)
    end
    near(dead / #deer, share, 0.09)
  end
end)

case("deep water breaks a fall, but a deck does not", "flat", function()
  me.x, me.y = 150, 20
  await("landed", me)
  assert(me.health == 100)
  game.spawn("structure.raft", { x = 150, y = 0, z = 0 })
  me.y = 20
  await("landed", me)
  assert(me.health < 100)
end)

-- Two places in valleys, 5 km apart, with a ridge half way between.
local function find_ridge()
  return find(60000, function(point)
    for _, way in ipairs({ { 1, 0 }, { 0, 1 } }) do
      local function along(metres) return at(point, metres * way[1], metres * way[2]) end
      local function is_valley(place)
        return above_valley(place) < 40 and game.land(place).to_water_m > 10
      end
      if is_valley(point) and is_valley(along(5000)) and above_valley(along(2500)) > 400 then
        return along(5000)
      end
    end
  end)
end

case("one who is sent beyond a ridge goes round it", "summer_pair 1 2 23", function()
  local friend, from, to = others(), find_ridge()
  game.interrupt_on("danger", false)
  put(me, from)
  put(friend, at(from, 1))
  assert(friend:order("go", to))
  local highest = 0
  wait_until(function()
    thrive(MINUTE)
    highest = math.max(highest, above_valley(friend))
    return apart(friend, to) < 6
  end, 10 * HOUR)
  assert(highest < 330)
end)

local function is_level(point)
  local ground = game.land(point).ground
  for side = 0, 7 do
    local beside = at(point, 11 * math.cos(side * math.pi / 4), 11 * math.sin(side * math.pi / 4))
    if math.abs(game.land(beside).ground - ground) > 4 then
      return false
    end
  end
  return game.land(point).to_water_m > 10
end

-- Two level places in the high hills, so far apart, with a cliff on the line between.
local function find_cliff_between(span_m)
  return find(20000, function(point)
    local height, angle = above_valley(point), 2 * math.pi * math.random()
    local function along(metres)
      return at(point, metres * math.cos(angle), metres * math.sin(angle))
    end
    if height < 200 or height > 500 or above_valley(along(span_m)) > 500 then
      return false
    end
    for metres = 0, is_level(point) and is_level(along(span_m)) and span_m or -1, 4 do
      if math.abs(game.land(along(metres)).ground - game.land(along(metres + 4)).ground) > 5 then
        return along(span_m)
      end
    end
  end)
end

case("a walk in the hills goes round every cliff, and never stops", "summer_pair 1 2", function()
  local friend, home = others(), at(me)
  local stops = record("action_stopped", friend)
  for walk = 1, 16 do
    put(me, home)
    local from, to = find_cliff_between(walk % 2 == 0 and 400 or 1500)
    put(friend, from)
    assert(friend:start("walk_there", to))
    wait_until(function() return apart(friend, to) < 3 end, 2 * HOUR, SECOND)
    thrive(1)
  end
  for _, stop in ipairs(stops) do
    assert(not stop.why, stop.why)
  end
end)

case("whoever slides against a tree comes to rest", "summer", function()
  local home, slides = at(me), 0
  for _ = 1, 6 do
    put(me, home)
    local _, tree = find(6000, function(point)
      local feature = above_valley(point) > 20 and game.feature(point)
      local function rise(east, south)
        return game.land(at(feature, east, south)).ground - game.land(feature).ground
      end
      return feature and (feature.id == "pine" or feature.id == "spruce" or feature.id == "boulder")
        and math.abs(rise(2, 0)) + math.abs(rise(0, 2)) > 3.2 and feature
    end)
    for side = 0, 11 do
      local start = at(tree, 2 * math.cos(side * math.pi / 6), 2 * math.sin(side * math.pi / 6))
      put(me, start)
      me.health, me.y = 100, game.land(me).ground + 0.3
      wait_until(function() return me.on_ground end, 100 * SECOND)
      slides = slides + (apart(me, start) > 0.5 and apart(me, tree) < 1.5 and 1 or 0)
    end
  end
  assert(slides > 0)
end)

case("a walk to the far side of the continent sets out towards it", "flat", function()
  assert(me:start("walk_there", { x = -1900000, z = 0 }))
  game.wait(20 * MINUTE)
  assert(me.action == "walk_there" and me.x < -1500)
end)
