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
  assert(highest < 300)
end)
