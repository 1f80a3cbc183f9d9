#include "world/terrain_spec.hpp"

#include "content/content.hpp"

namespace ochre {

Sculpting sculpting_of(const Content& content) {
    Sculpting sculpting;
    for (const Biome& biome : content.all<Biome>()) {
        sculpting.countrysides.push_back({biome.lies, biome.mean_c, biome.rain_mm, biome.forms});
    }
    for (const Landmark& landmark : content.all<Landmark>()) {
        LandmarkPlan& plan = sculpting.landmarks.emplace_back(landmark.id);
        plan.shape = landmark.shape;
        for (const BiomeId biome : landmark.biomes) {
            plan.countrysides.push_back(biome.index);
        }
    }
    return sculpting;
}

bool is_possible(const Sculpting& sculpting) {
    const auto is_countryside = [](const Countryside& country) {
        return is_between(country.mean_c, -40, 40) && is_between(country.rain_mm, 0, 10'000) &&
               std::ranges::all_of(country.forms.values, [](double strength) {
                   return is_between(strength, 0, strongest_form);
               });
    };
    const auto is_landmark = [](const LandmarkPlan& plan) {
        const LandmarkShape& shape = plan.shape;
        return is_between(shape.odds, 0, 100) &&
               is_between(shape.radius_m, 1, LandmarkShape::widest_m) &&
               is_between(shape.height_m, 0, LandmarkShape::highest_m) &&
               is_between(shape.pool_m, 0, LandmarkShape::widest_m);
    };
    return std::ranges::all_of(sculpting.countrysides, is_countryside) &&
           std::ranges::all_of(sculpting.landmarks, is_landmark);
}

} // namespace ochre
