#include "sim/rules/chronicle/places.hpp"

#include "sim/queries/grounds.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/rosters.hpp"

namespace ochre {
namespace {

/// False if the name is taken, or the mods have no pattern.
bool try_name(World& world, EntityId band, Vec2 place, Locale locale, const std::string& name,
              Dice& dice) {
    std::vector<NamedPlace>& places = world.bands[band].chronicle.places;
    const std::vector<std::string>& patterns = world.life_course().places[locale];
    const std::size_t first = dice.bits() % 1024;
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        const std::string whole =
            fill_blanks(patterns[(first + i) % patterns.size()], {{"name", name}});
        if (std::ranges::count(places, whole, &NamedPlace::name) == 0) {
            places.push_back({place, whole});
            return true;
        }
    }
    return false;
}

Locale locale_of(const World& world, Vec2 place, Dice& dice) {
    const Relief relief = world.land.terrain().relief(place);
    if (world.land.caves().near(place, 70) != nullptr) {
        return Locale::cave;
    }
    if (relief.to_sea_m < 500) {
        return Locale::shore;
    }
    if (relief.above_valley() > 10) {
        return Locale::height;
    }
    if (relief.to_water_m < 150 && dice.chance(0.7)) {
        return Locale::water;
    }
    return world.land.biome_at(place).wooded > 0.3 ? Locale::wood : Locale::open;
}

/// What the band has come for; then what it has seen, what grows there, and its own people.
std::vector<std::string> namesakes(const World& world, EntityId id, Dice& dice) {
    constexpr int samples = 40;
    const Band& band = world.bands[id];
    std::vector<std::string> names;
    for (const GameSeen& seen : band.chart.game) {
        if (distance(seen.place, band.camp) < place_covers_m) {
            names.push_back(world.content[seen.species].short_name());
        }
    }
    for (int i = 0; i < samples; ++i) {
        const Plot plot =
            world.land.untouched(cell_of(kept_on_continent(band.camp + dice.within(80)), plot_m));
        if (plot.feature != nullptr && !plot.feature->byword.empty() &&
            std::ranges::count(names, plot.feature->byword) == 0) {
            names.push_back(plot.feature->byword);
        }
    }
    if (!names.empty()) {
        std::ranges::rotate(names,
                            names.begin() + dice.whole(0, static_cast<int>(names.size()) - 1));
    }
    for (const std::string& member : names_of_living(band.chronicle)) {
        names.push_back(world.content.text("wording.of_person", {{"name", member}}));
    }
    if (const std::optional<GroundKey> here = ground_at_camp(world, band);
        here && world.content[here->plenty].species) {
        names.insert(names.begin(),
                     world.content[world.content[here->plenty].species].short_name());
    }
    // Places that are named alike would be taken for each other.
    std::ranges::stable_sort(names, {}, [&](const std::string& name) {
        return std::ranges::count_if(band.chronicle.places, [&](const NamedPlace& named) {
            return named.name.find(name) != std::string::npos;
        });
    });
    return names;
}

} // namespace

void name_camp(World& world, EntityId band) {
    const Vec2 camp = world.bands[band].camp;
    if (!place_name(world.bands[band].chronicle, camp).empty() || world.setting.is_flat()) {
        return;
    }
    Dice dice = world.dice(band, "place name");
    const Locale locale = locale_of(world, camp, dice);
    for (const std::string& name : namesakes(world, band, dice)) {
        if (try_name(world, band, camp, locale, name, dice)) {
            return;
        }
    }
}

void name_place(World& world, EntityId band, Vec2 place, Locale locale, const std::string& name) {
    if (place_name(world.bands[band].chronicle, place).empty() && !world.setting.is_flat()) {
        Dice dice = world.dice(band, "place name");
        try_name(world, band, place, locale, name, dice);
    }
}

void note_camp(World& world, EntityId leader, const event::CampMoved& move) {
    Band& band = world.band_of(leader);
    if (band.chronicle.track.empty()) {
        band.chronicle.track.push_back({world.now, move.from});
    }
    band.chronicle.track.push_back({world.now, band.camp, move.metres / 1000});
    name_camp(world, world.people[leader].band);
}

} // namespace ochre
