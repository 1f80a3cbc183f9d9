/// Models: trees of simple parts, given at rest in the model's own space, with keyframe clips.
#pragma once

#include "content/kinds/values.hpp"
#include "core/geometry.hpp"
#include "core/names.hpp"

#include "content/kinds/body.hpp"
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace ochre {

class Form;
struct Imported;

enum class Shape : std::uint8_t { limb, ball, leaf };

constexpr auto names_of(Shape /*unused*/) {
    return words("limb", "ball", "leaf");
}

/// When a part is drawn. `stock` is for berries, flames and whatever else runs out.
enum class Shown : std::uint8_t {
    always,
    near,
    far,
    stock,
    hidden,
    women,
    men,
    expecting,
    painted,
    old
};

constexpr auto names_of(Shown /*unused*/) {
    return words("always", "near", "far", "stock", "hidden", "women", "men", "expecting", "painted",
                 "old");
}

/// A shape round the line from `from` to `to`. Its joint is at `from`.
struct Part {
    Shape shape = Shape::limb;
    std::string parent;
    Vec3 from;
    Vec3 to{0, 1, 0};
    std::vector<double> radius_m{0.1};
    std::vector<double> end_radius_m;
    int sides = 5;
    double rough = 0;
    Colour colour;
    std::string paint;
    double grow = 1;
    Vec3 shift;
    bool mirror = false;
    int copies = 1;
    bool glows = false;
    bool sheds = false;
    Shown shown = Shown::always;
    WornOn worn = WornOn::none;
    WornOn under = WornOn::none;
    std::vector<double> swell;
    Vec3 bow;
    Vec3 scatter;
    double strays = 0;
    double darkens = 0;
    std::string paint_below;
    /// That paint's, in a model that is worked out.
    std::optional<Colour> colour_below;
    bool apart = false;
    std::vector<std::string> cuts;
    std::vector<std::string> under_cuts;
    std::string trait;
    std::vector<double> among{0, 1};
    double varies = 0;
    double infant_grow = 1;
};

/// Values by part name, spread evenly over a clip and looped.
using Tracks = std::map<std::string, std::vector<double>>;

struct Clip {
    double length_s = 1;
    double stride_m = 0;
    double twin_lag = 0;
    Tracks pitch_deg;
    Tracks roll_deg;
    Tracks yaw_deg;
    Tracks lift_m;
    /// Which of an imported model's animations it plays.
    std::string animation;
    bool holds = false;
    bool topples = false;
};

struct Model {
    static constexpr std::string_view kind = "model";
    std::string id;
    std::map<std::string, Part> parts;
    std::map<std::string, Clip> clips;
    std::string grip;
    std::map<std::string, Colour> paints;
    Vec3 stretch{1, 1, 1};
    bool supple = false;
    Asset file;
    /// What is in that glTF file, which is drawn in place of the parts.
    std::shared_ptr<const Imported> imported;
};

/// The model as it is drawn: with its paints, its stretch and each part's growth and shift worked
/// into the parts and clips.
Model worked_out(const Model& model);

/// Of an imported model, as it is stretched; 0 for any other.
double longest_side_m(const Model& model);
/// Under 1 for one so large that it was likely made in centimetres or the like.
double likely_scale(const Model& model);

void describe(Form& form, Part& part);
void describe(Form& form, Clip& clip);
void describe(Form& form, Model& model);

} // namespace ochre
