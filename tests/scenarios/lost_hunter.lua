case("a lost hunter is asked after, and found", "summer", function()
  game.interrupt_on("danger", false)
  local name, helped = befriend(at(me, 5000)), record("plea_met")
  call_on(name)
  put(me, game.camp())
  live(6 * DAY)
  local stranger = call_on(name)
  local regard, present = band_named(name).regard, #band_named(name).people
  assert(me:say(stranger, "ask_request"))
  local plea = band_named(name).plea
  assert(plea.kind == "lost_hunter" and present < band_named(name).count)
  for step = 0, 24 do
    put(me, at(plea, 100 * (step % 5 - 2), 100 * (step // 5 - 2)))
    live(2 * MINUTE)
  end
  assert(#helped == 1 and annal("helped"):find(plea.name))
  assert(band_named(name).regard > regard + 30 and not band_named(name).plea)
end)
