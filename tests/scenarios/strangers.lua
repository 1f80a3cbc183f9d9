local function band()
  return game.bands()[1]
end

-- Comes upon the camp of a band of twelve, and gives the one who speaks for it.
local function visit(regard)
  assert(game.spawn_band(at(me, -500), 12, regard))
  local host = band().people[1]
  put(me, at(host, 1))
  return host
end

-- Whether they agree, and to what.
local function ask(host, reply)
  local answers = record("answered")
  put(me, at(host, 1))
  assert(me:say(host, reply))
  return answers[1].amount == 1, answers[1].name
end

local function ware(item)
  for _, lot in ipairs(band().goods) do
    if lot.item == item then
      return lot
    end
  end
end

-- Has a band of two stay at a place on autopilot, which is how months pass quickest.
local function idle_at(place)
  local friend = others()
  put(me, place)
  put(friend, at(place, 2))
  game.autopilot(true)
  assert(friend:order("stay") and game.become(friend) and me:order("stay"))
end

case("a far band is out of the world, and a near one is people with a camp", "flat", function()
  local camp, meetings = at(me, -3000), record("band_met")
  assert(game.spawn_band(camp, 9, 0))
  game.wait(20 * MINUTE)
  assert(band().count == 9 and #band().people == 0 and not band().met)
  put(me, at(camp, 300))
  game.wait(10 * MINUTE)
  assert(#band().people == 9 and band().people[1]:life().stranger and #game.band() == 1)
  assert(#meetings == 1 and count_near(camp, 40, "structure.hide_tent") == 1)
  put(me, at(camp, 3000))
  game.wait(10 * MINUTE)
  assert(band().count == 9 and #band().people == 0 and #game.near(camp, 100) == 0)
end)

case("the seed peoples the land, far from the camp", "summer", function()
  thrive(DAY)
  assert(#game.bands() > 0)
  for _, one in ipairs(game.bands()) do
    assert(apart(one, game.camp()) > 5000 and #one.people == 0)
  end
end)

case("a band remembers a blow, and its dead, after you have gone", "flat", function()
  local host = visit(20)
  local name, camp = host.name, at(band())
  band().people[2].health = 0
  host:surprise()
  face(host)
  game.press("attack")
  await("hurt", host, 3 * SECOND)
  refused("middle of a fight", me:say(host, "greet"))
  put(me, at(camp, 0, 4000))
  thrive(3 * DAY)
  assert(#band().people == 0 and band().count == 11 and band().regard < -35)
  put(me, at(camp, 0, 300))
  game.wait(10 * MINUTE)
  assert(band().people[1].name == name and not ask(band().people[1], "trade"))
end)

local function leave_and_return(camp, days)
  put(me, at(camp, 0, 4000))
  thrive(days * DAY)
  assert(#band().people == 0)
  put(me, at(camp, 0, 300))
  game.wait(10 * MINUTE)
end

case("their dead stay dead, and the living are the same people", "flat", function()
  visit(20)
  local people = band().people
  for i = 1, 3 do
    people[i].health = 0
  end
  people[5]:give("amber", 3)
  people[5]:skill("pottery", 77)
  leave_and_return(at(band()), 1)
  assert(#band().people == 9 and band().count == 9)
  for i, person in ipairs(people) do
    assert(person.alive == (i > 3))
  end
  assert(people[5]:count("amber") == 3 and people[5]:skill("pottery") == 77)
end)

case("a band's camp is the same when you come back", "flat", function()
  visit(20)
  local camp = at(band())
  put(me, at(camp, 1.5))
  local tent = at(nearest("structure.hide_tent", 40))
  leave_and_return(camp, 1)
  assert(count_near(camp, 40, "structure.hide_tent") == 1)
  assert(count_near(tent, 0.01, "structure.hide_tent") == 1)
  assert(count_near(camp, 40, "structure.hearth") == 1)
end)

case("a party is some of the people whom you meet at their camp", "flat", function()
  assert(game.spawn_band(at(me, -5000), 10, 10, true))
  local guest = band().people[1]
  thrive(5 * HOUR)
  assert(not guest.alive)
  put(me, at(band(), 300))
  game.wait(10 * MINUTE)
  assert(guest.alive and apart(guest, band()) < 300 and #band().people == 10)
end)

case("a greeting and tales warm them, but not twice running", "flat", function()
  local host = visit(-2)
  assert(not ask(host, "swap_tales") and ask(host, "greet"))
  local greeted = band().regard
  assert(greeted > 0 and ask(host, "swap_tales") and band().regard > greeted)
  refused("not long ago", me:say(host, "greet"))
  put(me, at(host, 100))
  assert(not me:say(host, "trade"))
end)

case("a band that distrusts you refuses everything", "flat", function()
  local host = visit(-48)
  for _, reply in ipairs({ "greet", "swap_tales", "trade", "ask_places", "ask_request",
    "ask_teaching", "court", "invite", "ally" }) do
    assert(not ask(host, reply), reply)
  end
  assert(band().regard == -48 and #game.band() == 1)
end)

case("they tell of other bands", "flat", function()
  local host = visit(20)
  assert(game.spawn_band(at(me, -9000), 10, 0))
  assert(not game.bands()[2].met and ask(host, "ask_places") and game.bands()[2].met)
end)

case("they teach lore that you lack", "flat", function()
  local lore = { "antler_working", "baking", "beadwork", "boatbuilding", "figure_carving",
    "glue_making", "netting", "painting", "pottery", "weaving" }
  for _, skill in ipairs(lore) do
    me:skill(skill, 0)
  end
  assert(ask(visit(30), "ask_teaching"))
  local learnt = 0
  for _, skill in ipairs(lore) do
    learnt = learnt + (me:skill(skill) > 20 and 1 or 0)
  end
  assert(learnt == 1)
end)

case("an unfair offer is refused, and a fair one changes hands", "flat", function()
  local host = visit(0)
  local wanted = band().goods[1]
  give({ grass = 1, parka = 3 })
  assert(ask(host, "trade"))
  refused("want more", me:trade(host, { grass = 1 }, { [wanted.item] = 1 }))
  assert(not me:trade(host, { parka = 4 }, { [wanted.item] = 1 }))
  assert(me:count("grass") == 1 and me:count(wanted.item) == 0)
  assert(me:trade(host, { parka = 3 }, { [wanted.item] = 1 }))
  assert(me:count(wanted.item) == 1 and me:count("parka") == 0 and ware("parka").count == 3)
end)

case("a thing is worth less to a band the more it has", "flat", function()
  local host = visit(0)
  me:give("parka", 6)
  assert(me:trade(host, { parka = 1 }, {}))
  local scarce = ware("parka").worth
  assert(me:trade(host, { parka = 5 }, {}))
  assert(ware("parka").worth < 0.8 * scarce)
end)

case("warm clothes are worth more once the cold comes", "flat_late_summer", function()
  local host = visit(0)
  me:give("parka")
  assert(me:trade(host, { parka = 1 }, {}))
  local in_summer = ware("parka").worth
  put(me, at(me, 0, 4000))
  thrive(2 * DAY)
  assert(ware("parka").worth > 1.5 * in_summer)
end)

case("a gift raises their regard, and their packs aren't yours to take from", "flat", function()
  local host = visit(0)
  me:give("parka")
  assert(me:trade(host, { parka = 1 }, {}) and band().regard > 10)
  refused("another band", me:take("stone_knife", 1, host))
end)

case("a request that is met is rewarded", "flat", function()
  local host = visit(0)
  assert(ask(host, "ask_request"))
  local item, count = band().request, band().request_count
  refused("Needs", me:say(host, "fulfil"))
  me:give(item, count)
  assert(ask(host, "fulfil"))
  assert(not band().request and band().regard >= 15 and ware(item).count >= count)
  assert(#me:lots() == 1)
end)

case("a request that is forgotten is held against you", "flat_pair", function()
  assert(ask(visit(0), "ask_request"))
  idle_at(at(me, 0, 40000))
  thrive(92 * DAY, function() return not band().request end)
  near(band().regard, -10, 0.1)
end)

case("no stranger bears a member's name", "flat_four", function()
  local names = {}
  for _, member in ipairs(game.band()) do
    names[member.name] = true
  end
  for i = 1, 4 do
    assert(game.spawn_band(at(me, -500, 100 * i), 20, 0))
    for _, stranger in ipairs(game.bands()[i].people) do
      assert(not names[stranger.name], stranger.name)
    end
  end
end)

case("a friendly band gives you a mate", "flat", function()
  assert(ask(visit(40), "court"))
  local mate = others()
  assert(me:life().mate == mate and not mate:life().stranger)
  assert(mate:life().female ~= me:life().female and band().count == 11 and annal("joined"))
end)

case("a companion joins you, takes orders, and stays when their band is gone", "flat", function()
  assert(ask(visit(60), "invite"))
  local companion = others()
  assert(not companion:life().mate and companion:order("follow"))
  finish("walk_there", at(me, 0, 2000))
  game.wait(10 * MINUTE)
  assert(#band().people == 0 and companion.alive and apart(companion, me) < 10)
end)

case("close friends become allies, until their regard is gone", "flat", function()
  local host = visit(65)
  assert(ask(host, "ally") and band().allied and annal("allied"))
  ask(host, "threaten")
  assert(band().regard > 0 and band().allied)
  put(me, at(me, 0, 800))
  game.wait(11 * MINUTE)
  ask(host, "threaten")
  assert(band().regard <= 0 and not band().allied)
end)

case("a threat from the fewer starts a fight", "flat", function()
  local host = visit(0)
  assert(not ask(host, "threaten") and #me:lots() == 0)
  await("hurt", me, MINUTE)
end)

case("a threat from the more wins tribute, and is resented", "flat_four", function()
  assert(game.spawn_band(at(me, -5000), 3, 0, true))
  local guest = band().people[1]
  put(guest, at(me, -2))
  assert(ask(guest, "threaten") and #me:lots() == 1 and band().regard == -45)
end)

case("visitors walk up to you, and in time go home", "flat", function()
  assert(game.spawn_band(at(me, -5000), 10, 10, true))
  game.wait(5 * MINUTE)
  assert(band().presence == "visiting" and apart(band().people[1], me) < 7)
  thrive(5 * HOUR)
  assert(band().presence == "away" and #band().people == 0)
end)

local function thieves_come()
  local cache = game.spawn("structure.cache", at(me, -2))
  me:give("dried_meat", 20)
  assert(me:put("dried_meat", 20, cache))
  assert(game.spawn_band(at(me, -5000), 10, -30, true) and band().presence == "robbing")
  game.wait(40 * MINUTE)
  return cache
end

case("a hungry band that dislikes you robs your store", "flat_pair", function()
  assert(others():order("stay"))
  assert(not lot_of(thieves_come(), "dried_meat") and ware("dried_meat").count >= 20)
  assert(annal("robbed"))
end)

case("a guard keeps thieves off", "flat_pair", function()
  assert(others():order("guard"))
  assert(lot_of(thieves_come(), "dried_meat").count == 20 and not annal("robbed"))
end)

case("a band that hates you raids, and its anger is spent by it", "flat", function()
  local alarms = record("interrupted", me)
  raid()
  assert(band().presence == "raiding" and alarms[1].cause == "danger" and annal("raided"))
  assert(band().regard > -100 and await("hurt", me, 10 * MINUTE).other:life().stranger)
end)

case("a cave that is left too long is taken", "summer_pair", function()
  local cave = game.cave(me)
  put(me, cave.hall)
  kill_animals(cave.den, 30)
  finish("claim_cave")
  assert(game.spawn_band(at(me, 9000), 10, 0))
  idle_at((find(5000, function(point)
    return apart(point, me) > 3500 and game.land(point).to_water_m > 30
  end)))
  local left, takings = game.turn(), record("cave_taken")
  thrive(300 * DAY, function()
    me.health, others().health = 100, 100
    return #takings > 0
  end)
  assert(game.turn() - left > 119 * DAY and annal("cave_taken"))
end)

case("members who keep together are one party for encounters", "flat_four", function()
  local one, other = others()
  assert(game.parties() == 1)
  put(one, at(me, -1000))
  put(other, at(me, -1010))
  assert(game.parties() == 2)
end)
