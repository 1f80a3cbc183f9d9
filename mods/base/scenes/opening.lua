-- The camera comes down the valley to the band, and one of them speaks.
local me = game.player()

---A point so many metres ahead of the player, to their right, and above the ground or water.
---@return Point
local function around(ahead, right, up)
    local yaw = math.rad(me.yaw_deg)
    local place = {
        x = me.x + ahead * math.cos(yaw) - right * math.sin(yaw),
        z = me.z + ahead * math.sin(yaw) + right * math.cos(yaw),
    }
    local land = game.land(place)
    place.y = math.max(land.ground, land.water, me.y) + up
    return place
end

scene.fade(1, 0)
scene.camera(around(-40, 25, 38), around(150, 0, 20))
scene.start.fade(0, 1.5)
scene.start.camera(around(5, 1.5, 1.7), around(-1, 0, 1.1), 7)
scene.text("opening.ice", { seconds = 3.5 })
scene.text("opening.band", { seconds = 3.5 })
scene.wait_all()

local friend = game.band()[2]
if friend then
    scene.move(friend, around(0.3, -1.3, 0), { timeout_s = 4, within_m = 0.8 })
    scene.face(friend, me)
    scene.start.animate(friend, "talk", 1.5)
    scene.say(friend, "opening.advice")
end
scene.fade(1, 0.3)
scene.camera()
scene.fade(0, 0.4)
