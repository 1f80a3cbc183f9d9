#include "audio/ambience.hpp"

#include "audio/places.hpp"
#include "core/maths.hpp"
#include "sim/queries/clouds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/shelter.hpp"
#include "sim/queries/structures.hpp"
#include "sim/viewpoint.hpp"
#include "world/sky.hpp"

namespace ochre {

void Ambience::update(const World& world, double seconds, bool lightning) {
    const Ear& ear = repertoire_.speakers().ear();
    seconds_ = seconds;
    sound_air(world);
    sound_water(world);
    sound_fires(world);
    sound_happenings(world);
    sound(Cue::cave, ear.enclosed * ear.enclosed, {.enclosed = ear.enclosed});
    sound(Cue::underwater, ear.under_water ? 1 : 0);
    if (lightning && !lightning_) {
        // The bolt is drawn ahead of the eye.
        Dice& dice = repertoire_.dice();
        const double yaw = ear.yaw + dice.between(-0.5, 0.5);
        const Vec3 bolt = ear.place + direction(yaw, 0.3) * dice.between(600, 1400);
        repertoire_.play(repertoire_.one_for(Cue::thunder), {.origin = {bolt}});
    }
    lightning_ = lightning;
}

void Ambience::sound(Cue cue, double strength, const Origin& origin, EntityId maker) {
    for (const SoundId id : repertoire_.all_for(cue)) {
        sound(id, strength, origin, maker);
    }
}

void Ambience::sound(SoundId id, double strength, const Origin& origin, EntityId maker) {
    if (!id || strength <= 0) {
        return;
    }
    Dice& dice = repertoire_.dice();
    const Sound& sound = repertoire_[id];
    if (sound.loops) {
        loops_.hold(id, maker, origin, strength);
    } else if (dice.chance(strength * seconds_ / sound.gap_s)) {
        const Vec3 way = direction(dice.between(0, full_turn), 0.25);
        const Vec3 place =
            repertoire_.speakers().ear().place + way * (dice.between(0.08, 0.4) * sound.range_m);
        const Origin at{origin.place.value_or(place), origin.enclosed};
        if (repertoire_.carries(id, at)) {
            repertoire_.play(id, {.origin = at});
        }
    }
}

void Ambience::sound_happenings(const World& world) {
    constexpr double calls_every_s = 30;
    const Ear& ear = repertoire_.speakers().ear();
    const Vec2 here = on_map(ear.place);
    const auto at = [&](Vec2 place) {
        return Origin{at_height(place, world.land.terrain().ground(place) + 2)};
    };
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        const Happening& happening = world.content[occurrence.happening];
        const SoundId own =
            occurrence.begun && happening.sound ? happening.sound : happening.sign_sound;
        if (distance(here, occurrence.place) > 1000 * happening.reach_km) {
            continue;
        }
        if (happening.works == Works::fire || happening.works == Works::carrion) {
            sound(
                own, 1,
                at(flames_near(world, here, 1000 * happening.reach_km).value_or(occurrence.place)),
                {});
        } else if (happening.works == Works::flood || happening.works == Works::thin_ice) {
            const std::optional<Vec2> edge = world.land.terrain().waterside(here);
            sound(own, edge ? 1 : 0, at(edge.value_or(here)), {});
        } else {
            sound(own,
                  happening.works != Works::sickness ||
                          distance(here, world.bands[occurrence.band].camp) < 50
                      ? 1
                      : 0,
                  {}, {});
        }
        if (const SoundId call = world.is_alive(occurrence.beast)
                                     ? world.species_of(occurrence.beast).call
                                     : SoundId{}) {
            sound(call, repertoire_[call].loops ? 1 : repertoire_[call].gap_s / calls_every_s,
                  origin_of(world, occurrence.beast, ear), occurrence.beast);
        }
    }
}

void Ambience::sound_air(const World& world) {
    const Ear& ear = repertoire_.speakers().ear();
    const Vec2 place = on_map(ear.place);
    const Weather weather = weather_outdoors(world, ear.place);
    const double open = ear.under_water ? 0 : 1 - ear.enclosed;
    const double wind_m_s =
        length(weather.wind_m_s) * (1 - 0.5 * shelter_at(world, place, weather.wind_m_s).still);
    sound(Cue::wind, open * ramp(-2, 12, wind_m_s) * ramp(0, 0.5, wind_m_s));
    sound(Cue::gale, open * ramp(8, 18, wind_m_s));
    sound(Cue::rain, open * std::sqrt(std::min(weather.rain_mm_h() / 3, 1.0)));

    const double fair = open * ramp(1, 0, weather.fall_mm_h) * ramp(14, 6, wind_m_s);
    const double light = daylight(world.now, place);
    sound(Cue::birds,
          fair * ramp(0.2, 0.6, light) * mix(0.15, 1, ramp(-5, 8, weather.temperature_c)));
    sound(Cue::insects, fair * ramp(0.6, 0.2, light) * ramp(3, 12, weather.temperature_c));
}

void Ambience::sound_water(const World& world) {
    constexpr double earshot_m = 300;
    const Ear& ear = repertoire_.speakers().ear();
    const Terrain& terrain = world.land.terrain();
    const Vec2 place = on_map(ear.place);
    const Relief relief = terrain.relief(place);
    const std::optional<Vec2> edge = relief.to_water_m <= 0          ? place
                                     : relief.to_water_m < earshot_m ? terrain.waterside(place)
                                                                     : std::nullopt;
    if (!edge) {
        return;
    }
    // Its voice is some way out, so that it doesn't swing round as one steps over the edge.
    const Vec2 out = *edge - terrain.landward(*edge) * 4;
    const Origin origin{at_height(out, terrain.water_level(out))};
    const double thawed = world.frost_at(out).is_frozen() ? 0 : 1;
    if (terrain.relief(out).to_sea_m < 20) {
        sound(Cue::surf, thawed, origin);
        return;
    }
    const double current_m_s = length(terrain.current(out));
    sound(Cue::river, thawed * ramp(-0.3, 1, current_m_s) * ramp(0, 0.05, current_m_s), origin);
    sound(Cue::lake, thawed * ramp(0.3, 0, current_m_s), origin);
}

void Ambience::sound_fires(const World& world) {
    constexpr std::size_t most_fires = 3;
    constexpr double earshot_m = 100;
    const Ear& ear = repertoire_.speakers().ear();
    std::vector<std::pair<double, EntityId>> fires;
    for (const auto& [id, built] : world.built) {
        if (const double far_m = distance(world.place_of(id), on_map(ear.place));
            built.is_burning(world.now) && far_m < earshot_m) {
            fires.emplace_back(far_m, id);
        }
    }
    std::ranges::sort(fires);
    fires.resize(std::min(fires.size(), most_fires));
    for (const auto& [far_m, id] : fires) {
        sound(Cue::fire, 1, origin_of(world, id, ear), id);
    }
    const EntityId player = player_of(world);
    if (const Person* person = world.people.find(player);
        person != nullptr && world.now < person->torch_until) {
        sound(Cue::fire, 0.25, origin_of(world, player, ear), player);
    }
}

} // namespace ochre
