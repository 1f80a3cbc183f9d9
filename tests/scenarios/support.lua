-- What every scenario may use. Each `case` runs in a new world: see scenarios_test.cpp.

SECOND, MINUTE, HOUR, DAY = 15, 900, 54000, 1296000
me = game.player()

function near(value, wanted, margin)
  if value ~= value or math.abs(value - wanted) > margin then
    error(("%s is not within %s of %s"):format(value, margin, wanted), 2)
  end
end

function apart(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2)
end

function at(point, east, south, up)
  return { x = point.x + (east or 0), z = point.z + (south or 0), y = up and point.y + up }
end

function put(entity, point)
  entity.x, entity.z = point.x, point.z
end

function face(point)
  game.look(math.deg(math.atan(point.z - me.z, point.x - me.x)))
end

function hold(control, turns)
  game.hold(control)
  game.wait(turns)
  game.release(control)
end

-- A list that fills with the events of a kind.
function record(kind, subject)
  local events = {}
  game.on(kind, function(event)
    if subject == nil or event.subject == subject then
      events[#events + 1] = event
    end
  end)
  return events
end

function await(kind, subject, limit)
  local events, last = record(kind, subject), game.turn() + (limit or DAY)
  while #events == 0 and game.turn() < last do
    game.wait(limit and limit > DAY and MINUTE or 1)
  end
  return events[1] or error("waited in vain for " .. kind, 2)
end

function finish(action, target)
  assert(me:start(action, target))
  await("action_finished", me)
end

function refused(words, ok, why)
  if ok or not why:find(words, 1, true) then
    error(("expected a refusal with '%s', not %s"):format(words, why), 2)
  end
end

-- A random point round the player for which the test gives something; and that.
function find(within_m, test)
  for _ = 1, 200000 do
    local point = at(me, within_m * (2 * math.random() - 1), within_m * (2 * math.random() - 1))
    local found = test(point)
    if found then
      return point, found
    end
  end
  error("found no such place", 2)
end

function find_feature(id)
  return select(2, find(300, function(point)
    local feature = game.feature(point)
    return feature and feature.id == id and feature
  end))
end

function find_river()
  return (find(120, function(point) return game.land(point).to_water_m < -8 end))
end

function above_valley(point)
  local land = game.land(point)
  return land.ground - land.water
end

function count_near(point, within_m, kind)
  local count = 0
  for _, entity in ipairs(game.near(point, within_m)) do
    count = count + (entity.kind == kind and 1 or 0)
  end
  return count
end

-- Spawns a herd, and gives its members.
function herd(species, point, count, young)
  local known, members = {}, {}
  for _, entity in ipairs(game.near(point, 60)) do
    known[entity] = true
  end
  game.spawn("species." .. species, point, count, young)
  for _, entity in ipairs(game.near(point, 60)) do
    members[#members + 1] = not known[entity] and entity or nil
  end
  return members
end

function kill_animals(point, within_m)
  for _, entity in ipairs(game.near(point, within_m)) do
    if entity.alive and entity.mood then
      entity.health = 0
    end
  end
end

function wait_until(test, limit, step)
  local last = game.turn() + limit
  while not test() do
    if game.turn() >= last then
      error("waited in vain", 2)
    end
    game.wait(step or 1)
  end
end

function await_mood(animal, mood, limit)
  local last = game.turn() + (limit or MINUTE)
  while animal.mood ~= mood do
    if game.turn() >= last then
      error(("it is %s, and never was %s"):format(animal.mood, mood), 2)
    end
    game.wait(limit and limit > HOUR and SECOND or 1)
  end
end

-- Goes towards an animal until the test passes, and gives how far off it then is.
function approach(animal, test)
  game.hold("forward")
  wait_until(function()
    face(animal)
    return test()
  end, 10 * MINUTE)
  game.release("forward")
  return apart(me, animal)
end

-- Fills the player's needs, but for warmth.
function refresh()
  me.water, me.food, me.fatigue = 100, 100, 0
end

-- Lets time pass for a player who wants for nothing.
function live(turns)
  for left = turns, 1, -HOUR do
    refresh()
    me.warmth = 100
    game.wait(math.min(left, HOUR))
  end
end

function give(counts, person)
  local items = {}
  for item in pairs(counts) do
    items[#items + 1] = item
  end
  table.sort(items)
  for _, item in ipairs(items) do
    (person or me):give(item, counts[item])
  end
end

-- Drops all that the player has, clothes included.
function strip()
  for _, lot in ipairs(me:lots()) do
    assert(me:drop(lot.item, lot.count))
  end
end

-- The first lot of an item that a person, a store or a pile holds.
function lot_of(holder, item)
  for _, lot in ipairs(holder:lots()) do
    if lot.item == item then
      return lot
    end
  end
end

function nearest(kind, within_m)
  for _, entity in ipairs(game.near(me, within_m or 10)) do
    if entity.kind == kind then
      return entity
    end
  end
end

-- Does an action, and gives the turns that it took.
function timed(action, target)
  local start = game.turn()
  finish(action, target)
  return game.turn() - start
end

-- Lets time pass for a band that wants for nothing, until the test passes if there is one.
function thrive(limit, test)
  for left = limit, 1, -HOUR do
    for _, member in ipairs(game.band()) do
      if member.alive then
        member.water, member.food, member.fatigue, member.warmth = 100, 100, 0, 100
      end
    end
    game.wait(math.min(left, HOUR))
    if test and test() then
      return
    end
  end
  if test then
    error("waited in vain", 2)
  end
end

-- The members after the first.
function others()
  return table.unpack(game.band(), 2)
end

-- The text of the chronicle's first entry of a kind.
function annal(kind)
  for _, entry in ipairs(game.chronicle()) do
    if entry.kind == kind then
      return entry.text
    end
  end
end

function await_motive(person, motive, limit)
  local last = game.turn() + (limit or MINUTE)
  while person:life().motive ~= motive do
    if game.turn() >= last then
      error(("the motive is %s, and never was %s"):format(person:life().motive, motive), 2)
    end
    game.wait(limit and limit > MINUTE and SECOND or 1)
  end
end

-- Has a band that hates the player's send a raiding party, and gives the raiders.
function raid()
  assert(game.spawn_band(at(me, -5000), 3, -100, true))
  for _, band in ipairs(game.bands()) do
    if band.presence == "raiding" then
      return band.people
    end
  end
end

-- How many of the events are about this action.
function count_of(events, action)
  local count = 0
  for _, event in ipairs(events) do
    count = count + (event.action == action and 1 or 0)
  end
  return count
end

-- The nearest ground of a kind, which is then on the band's chart.
function find_ground(plenty)
  assert(game.reveal(60))
  local found
  for _, ground in ipairs(game.grounds()) do
    if ground.plenty == plenty and (not found or apart(ground, me) < apart(found, me)) then
      found = ground
    end
  end
  return found or error("there is no " .. plenty, 2)
end

-- Leaves things on the ground by the player.
function heap(item, count)
  me:give(item, count)
  assert(me:drop(item, count))
  game.wait(2 * SECOND)
end

-- How many of an item the band has, at its camp and on its backs.
function holdings(item)
  local count = game.stock(item)
  for _, member in ipairs(game.band()) do
    count = count + member:count(item)
  end
  return count
end

-- Spares the band the walk to a new camp, but for the last few steps.
function camp_at(place)
  game.interrupt_on("danger", false)
  for index, member in ipairs(game.band()) do
    put(member, at(place, index, 6))
  end
  assert(game.travel(place))
  assert(not await("journey_ended", me).why and apart(game.camp(), place) < 5)
end

-- Answers the open choice with the option of that course.
function choose(course)
  for index, option in ipairs(assert(game.choice(), "there is no choice").options) do
    if option.course == course then
      assert(game.choose(index))
      return option
    end
  end
  error("nobody proposes " .. course, 2)
end

-- The open goal of that id.
function goal(id)
  for _, open in ipairs(game.goals()) do
    if open.id == id then
      return open
    end
  end
end

-- How many of the events have this value in a field.
function count_with(events, field, value)
  local count = 0
  for _, event in ipairs(events) do
    count = count + (event[field] == value and 1 or 0)
  end
  return count
end

-- How many of the deaths are of this species.
function count_dead(deaths, species)
  local count = 0
  for _, death in ipairs(deaths) do
    count = count + (death.subject.kind == "species." .. species and 1 or 0)
  end
  return count
end

function band_with(test)
  for _, band in ipairs(game.bands()) do
    if test(band) then
      return band
    end
  end
end

function band_named(name)
  return band_with(function(band) return band.name == name end)
end

-- Goes to a band's camp, and gives one of its people.
function call_on(name)
  put(me, at(band_named(name), 12))
  live(20 * MINUTE)
  local stranger = band_named(name).people[1]
  put(me, at(stranger, 2))
  return stranger
end

function nearest_band()
  local found
  for _, band in ipairs(game.bands()) do
    found = (not found or apart(band, me) < apart(found, me)) and band or found
  end
  return found
end

-- Makes a band that thinks well of the player's, and gives its name.
function befriend(place)
  assert(game.spawn_band(place, 10, 40))
  return band_with(function(band) return apart(band, place) < 1 end).name
end
