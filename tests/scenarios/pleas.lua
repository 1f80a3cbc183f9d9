-- Asks one new band after another, until one has this trouble. Gives its name.
local function hear_plea(kind, wait, of)
  game.interrupt_on("danger", false)
  local home = game.camp()
  for try = 1, 9 do
    local name = befriend(at(home, 2000, 1700 * try - 8000))
    live(wait)
    assert(me:say(call_on(name), "ask_request"))
    local plea = band_named(name).plea
    if plea and plea.kind == kind and plea.name:find(of) then
      return name, plea
    end
    put(me, home)
  end
  error("no band asks for a " .. kind, 2)
end

case("a band whose land is spent lends a scout, to be shown a ground", "summer", function()
  assert(game.reveal(30))
  local name, plea = hear_plea("guide", 3 * DAY, "")
  local scout, helped = others(), record("plea_met")
  assert(scout.name == plea.name and band_named(name).count == 9)
  put(me, plea)
  put(scout, at(plea, 3))
  live(2 * MINUTE)
  assert(#helped == 1 and #game.band() == 1 and band_named(name).count == 10)
end)

case("a band asks for hands at a drive", "before_crossing", function()
  local name, plea = hear_plea("drive", MINUTE, "reindeer")
  local helped = record("plea_met")
  put(me, plea)
  live(3 * DAY)
  assert(apart(band_named(name), plea) < 3000)
  me:give("great_spear")
  wait_until(function()
    local deer = herd("reindeer", at(me, 1.5), 1)[1]
    deer.health = 1
    deer:surprise()
    face(deer)
    game.press("attack")
    game.wait(3 * SECOND)
    return #helped == 1
  end, MINUTE)
  assert(annal("helped"):find("reindeer crossing"))
end)
