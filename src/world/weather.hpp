/// The weather, and the snow and ice that it leaves: pure functions of the seed, the place and the
/// turn, so none of it is saved. Lows and highs drift from the west with fronts between them.
/// On `flat` it is always dry and still, at 26 degrees.
#pragma once

#include "core/memo.hpp"
#include "world/climate.hpp"

namespace ochre {

struct Weather {
    double temperature_c = 26;
    /// Where it blows to.
    Vec2 wind_m_s;
    /// Each from 0 to 1.
    double cloud = 0.15;
    double fog = 0;
    double thunder = 0;
    /// Rain, or snow as the water that it would melt to.
    double fall_mm_h = 0;

    bool is_snowing() const { return fall_mm_h > 0 && temperature_c < 0.5; }
    double rain_mm_h() const { return is_snowing() ? 0 : fall_mm_h; }
};

/// On a region's valley floor.
struct Frost {
    double snow_m = 0;
    double ice_m = 0;

    /// Whether the ice will bear.
    bool has_snow() const { return snow_m > 0.02; }
    bool is_frozen() const { return ice_m >= 0.08; }
};

/// The North American index. In air that is too warm or too still for it, the air's temperature.
double wind_chill_c(double temperature_c, double wind_m_s);

/// Weather that has been asked for, in place of the seed's. It leaves no snow or ice.
struct ForcedWeather {
    Awaited weather = Awaited::any;
    Turns until;

    void serialize(auto& archive) { archive(weather, until); }
};

class WeatherModel {
public:
    /// Both must outlive it.
    explicit WeatherModel(const Terrain& terrain, const ForcedWeather* forced_weather = nullptr);

    Weather weather(Turns turn, Vec3 point) const;
    Frost frost(Turns turn, Vec2 place) const;

private:
    /// The frost at the start of a day and at its end.
    struct Day {
        Cell region;
        std::int64_t number = -1;
        Frost first;
        Frost last;
    };

    /// Goes on from `cached` if that is the day before, which gives the same result sooner.
    Day work_out(Cell region, std::int64_t number, const Day& cached) const;
    Weather seeded(Turns turn, Vec3 point) const;
    /// The same, but with only the temperature's departure from the usual, and with thunder
    /// however cold it is.
    Weather air_over(Turns turn, Vec2 place) const;

    /// None on `flat`.
    const Atlas* atlas_ = nullptr;
    std::uint64_t world_seed_;
    std::uint64_t seed_;
    const ForcedWeather* forced_weather_;
    /// A cache that wraps round.
    mutable std::array<Day, 256> days_;
    /// By minute and square.
    mutable Memo<std::pair<std::int64_t, Cell>, Weather, 64> airs_;
};

} // namespace ochre
