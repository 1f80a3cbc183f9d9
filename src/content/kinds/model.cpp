#include "content/kinds/model.hpp"

#include "content/form.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

void describe_tracks(Form& form, const Field& field, Tracks& tracks) {
    form.group(field, [&](Form& inner) {
        inner.each_key(tracks, [&](const Field& part, std::vector<double>& keyframes) {
            inner.numbers(part, keyframes, {1, 64}, {-360, 360});
        });
    });
}

/// Whether the part's parents exist, and end in one that has none.
bool is_rooted(const Model& model, const Part& part) {
    const Part* link = &part;
    for (std::size_t steps = 0; !link->parent.empty(); ++steps) {
        const auto parent = model.parts.find(link->parent);
        if (parent == model.parts.end() || steps > model.parts.size()) {
            return false;
        }
        link = &parent->second;
    }
    return true;
}

} // namespace

void describe(Form& form, Part& part) {
    constexpr Limits space{-100, 100};
    form.choice({"shape", "A tapering prism, or an ellipsoid."}, part.shape);
    form.text({"parent", "The part that it moves with."}, part.parent);
    form.point({"from_m", "Its joint."}, part.from, space);
    form.point({"to_m", "Its far end."}, part.to, space);
    form.require(part.from != part.to, "to_m", "to_m is the same as from_m; move one of them");
    form.numbers({"radius_m", "One radius, or [width, depth]."}, part.radius_m, {1, 2}, {0, 50});
    form.numbers({"end_radius_m", "A limb's at its far end, if it differs."}, part.end_radius_m,
                 {0, 2}, {0, 50});
    form.whole({"sides", "Faces round it."}, part.sides, {3, 16});
    form.number({"rough", "How far corners stray, as a share of the radius."}, part.rough, {0, 1});
    form.colour({"colour", "Of the whole part."}, part.colour);
    form.flag({"mirror", "Whether it has a twin on the other side (z)."}, part.mirror);
    form.whole({"copies", "How many stand in a ring round the y axis."}, part.copies, {1, 16});
    form.flag({"glows", "Whether it gives its own light."}, part.glows);
    form.flag({"sheds", "Whether it is leaves that turn and fall."}, part.sheds);
    form.choice({"shown", "When it is drawn."}, part.shown);
}

void describe(Form& form, Clip& clip) {
    form.number({"length_s", "Of one loop."}, clip.length_s, {0.05, 600});
    form.number({"stride_m", "Ground covered by one loop of a gait, which then sets its pace."},
                clip.stride_m, {0, 50});
    form.number({"twin_lag", "The share of a loop by which mirrored twins follow."}, clip.twin_lag,
                {0, 1});
    describe_tracks(form, {"pitch_deg", "Nose up, or a hanging limb forward."}, clip.pitch_deg);
    describe_tracks(form, {"roll_deg", "About the x axis."}, clip.roll_deg);
    describe_tracks(form, {"yaw_deg", "About the y axis."}, clip.yaw_deg);
    describe_tracks(form, {"lift_m", "Upward."}, clip.lift_m);
}

void describe(Form& form, Model& model) {
    form.records({"part", "Its parts, by name."}, model.parts);
    form.records({"clip", "Its animations, by name."}, model.clips);
    form.text({"grip", "The part at whose far end an item is held."}, model.grip);
    form.require(model.grip.empty() || model.parts.contains(model.grip), "grip",
                 "grip names no part; name one of this model's parts");
    for (const auto& [name, part] : model.parts) {
        form.require(is_rooted(model, part), "part",
                     fmt::format("the parent '{}' of part '{}' is missing or leads in a circle; "
                                 "name another part of this model",
                                 part.parent, name));
    }
}

} // namespace ochre
