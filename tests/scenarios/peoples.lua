case("there is company within two days' walk of a start", "summer 1 2 3 4 5 6", function()
  assert(apart(nearest_band(), me) < 16000 and nearest_band().of_people)
end)

case("strangers look up at one who comes armed, and remember who spoke", "summer", function()
  game.interrupt_on("danger", false)
  strip()
  assert(game.spawn_band(at(me, 100), 8, 0))
  local name = nearest_band().name
  local stranger = call_on(name)
  assert(stranger:life().motive ~= "watching" and stranger:bond(me) == 0)
  assert(me:say(stranger, "greet") and stranger:bond(me) > 0)
  me:give("wooden_spear")
  wait_until(function()
    for _, person in ipairs(band_named(name).people) do
      if person:life().motive == "watching" then
        return true
      end
    end
  end, 30 * MINUTE, SECOND)
end)

case("the bands of a country gather, contest, and go home", "eight_gathering", function()
  local began, contests = record("gathering_began"), record("contested")
  camp_at(game.gathering())
  thrive(3 * DAY, function() return #began > 0 end)
  thrive(HOUR)
  assert(began[1].amount >= 80 and count_near(me, 300, "species.human") >= 60)
  local guests = band_with(function(band) return band.presence == "home" end)
  put(me, at(guests.people[1], 2))
  assert(me:say(guests.people[1], "contest_throw") and #contests == 1)
  assert(me:say(guests.people[1], "ask_news") and annal("gathering"))
  local deaths = record("died")
  thrive(4 * DAY)
  assert(count_near(me, 1000, "species.human") <= 12 and count_dead(deaths, "human") == 0)
  assert(apart(band_named(guests.name), me) > 1000)
end)
