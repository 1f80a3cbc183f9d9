#include "content/kinds/model.hpp"

#include "content/formats/gltf.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/imported_clips.hpp"
#include "core/maths.hpp"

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

void scale_girth(Part& part, double width, double depth) {
    for (std::vector<double>* radii : {&part.radius_m, &part.end_radius_m}) {
        if (!radii->empty()) {
            *radii = {radii->front() * width, radii->back() * depth};
        }
    }
}

/// Applies the growth and shift of `link`, which is the part itself or one that it is on.
void follow(Part& part, const Part& link) {
    for (Vec3* end : {&part.from, &part.to}) {
        *end = link.from + (*end - link.from) * link.grow + link.shift;
    }
    scale_girth(part, link.grow, link.grow);
    part.bow = part.bow * link.grow;
    part.scatter = part.scatter * link.grow;
    part.shown = link.shown == Shown::hidden ? Shown::hidden : part.shown;
}

void stretch(Part& part, Vec3 by) {
    const Vec3 along = unit(part.to - part.from);
    scale_girth(part, by.z, mix(by.y, by.x, along.y * along.y));
    for (Vec3* end : {&part.from, &part.to, &part.bow, &part.scatter}) {
        *end = {end->x * by.x, end->y * by.y, end->z * by.z};
    }
}

void check_names(Form& form, const Model& model, const Imported& imported) {
    std::vector<std::string> known;
    known.reserve(imported.nodes.size());
    for (const Imported::Node& node : imported.nodes) {
        known.push_back(node.name);
    }
    // A grip that came with the parts of a model that it is like is simply not used.
    if (!model.grip.empty() && !model.parts.contains(model.grip)) {
        form.require(imported.node_named(model.grip) != Imported::none, "grip",
                     fmt::format("{} has no object or bone '{}'; {}", model.file.name, model.grip,
                                 suggestion(model.grip, known)));
    }
    known.clear();
    for (const auto& entry : imported.animations) {
        known.push_back(entry.first);
    }
    for (const auto& [name, clip] : model.clips) {
        if (!clip.animation.empty() && !imported.animations.contains(clip.animation)) {
            form.require(false, "clip",
                         fmt::format("{} has no animation '{}' for the clip '{}'; {}",
                                     model.file.name, clip.animation, name,
                                     suggestion(clip.animation, known)));
        }
    }
}

void describe_outline(Form& form, Part& part) {
    form.numbers({"swell", "Scales a limb's or a leaf's radius, at even steps from end to end."},
                 part.swell, {0, 12}, {0, 10});
    form.point({"bow_m", "How far its middle is bent aside."}, part.bow, {-20, 20});
    form.point({"scatter_m", "Each copy lies up to so far off, each way."}, part.scatter, {0, 50});
    form.number({"strays", "How much the copies differ in size and lean."}, part.strays, {0, 1});
    form.number({"darkens", "How much darker it is at its joint than at its far end."},
                part.darkens, {-1, 1});
    form.text({"paint_below", "A paint for what faces the ground, as a belly does."},
              part.paint_below);
    form.flag({"apart", "On a supple model, whether it stays hard and distinct, as a horn does."},
              part.apart);
}

void describe_variety(Form& form, Part& part) {
    form.texts({"cuts", "It shows only garments, or painted peoples, that have one of these."},
               part.cuts);
    form.texts({"under_cuts", "Only garments of these cuts hide it; with none, all do."},
               part.under_cuts);
    form.text({"trait", "Names a roll from 0 to 1 that each person makes for life."}, part.trait);
    form.numbers({"among", "It, and the parts on it, show where that roll is in [from, to)."},
                 part.among, {2, 2}, {0, 1});
    form.number({"varies", "By this share it differs in each direction, from person to person."},
                part.varies, {0, 0.8});
    form.number({"infant_grow", "Scales it on an infant, and less so on a child."},
                part.infant_grow, {0.2, 3});
}

} // namespace

void describe(Form& form, Part& part) {
    constexpr Limits space{-100, 100};
    form.choice({"shape", "A tapering prism, an ellipsoid, or a flat blade."}, part.shape);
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
    form.text({"paint", "One of the model's paints. On a person, 'skin' and 'hair' are their own."},
              part.paint);
    form.number({"grow", "Scales it, and the parts on it, about its joint."}, part.grow,
                {0.05, 20});
    form.point({"shift_m", "Moves it, and the parts on it."}, part.shift, space);
    form.flag({"mirror", "Whether it has a twin on the other side (z)."}, part.mirror);
    form.whole({"copies", "How many stand in a ring round the y axis."}, part.copies, {1, 64});
    form.flag({"glows", "Whether it gives its own light."}, part.glows);
    form.flag({"sheds", "Whether it is leaves that turn and fall."}, part.sheds);
    form.choice({"shown", "When it is drawn."}, part.shown);
    form.choice({"worn", "If set, it shows a garment that is worn there, in its colour."},
                part.worn);
    form.choice({"under", "It is left out while something is worn there, which would hide it."},
                part.under);
    describe_outline(form, part);
    describe_variety(form, part);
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
    form.text({"animation", "The animation of the model's file that it plays."}, clip.animation);
    form.flag({"holds", "Whether it shows only the end of that animation."}, clip.holds);
    form.flag({"topples", "Whether an imported model lies on its side in it."}, clip.topples);
}

void describe(Form& form, Model& model) {
    form.file({"file", "A glTF model, to be drawn in place of the parts."}, model.file,
              {".glb", ".gltf"}, [&](const Path& path) {
                  model.imported = std::make_shared<Imported>(read_gltf(path));
                  model.clips = clips_of(*model.imported);
              });
    form.records({"part", "Its parts, by name."}, model.parts);
    form.records({"clip", "Its animations, by name."}, model.clips);
    form.group({"paint", "Colours by name, so that a model that is like this one can change them."},
               [&](Form& inner) {
                   inner.each_key(model.paints, [&](const Field& name, Colour& colour) {
                       inner.colour(name, colour);
                   });
               });
    form.point({"stretch", "Scales its length, height and width."}, model.stretch, {1e-5, 100});
    form.flag({"supple", "Whether its parts are smooth, and join and bend as one skin."},
              model.supple);
    form.text({"grip", "The part at whose far end an item is held, or the file's object or bone."},
              model.grip);
    if (model.imported) {
        check_names(form, model, *model.imported);
        if (const double scale = likely_scale(model); scale < 1) {
            form.advise("file", fmt::format("{0} is {1:.0f} m long; if it isn't meant to be, set "
                                            "stretch = [{2:.2g}, {2:.2g}, {2:.2g}]",
                                            model.file.name, longest_side_m(model),
                                            scale * model.stretch.y));
        }
    }
    form.require(model.imported || model.grip.empty() || model.parts.contains(model.grip), "grip",
                 "grip names no part; name one of this model's parts");
    for (const auto& [name, part] : model.parts) {
        for (const std::string& paint : {part.paint, part.paint_below}) {
            form.require(
                paint.empty() || model.paints.contains(paint), "part",
                fmt::format("part '{}' has the paint '{}', which the model lacks; add paint.{}",
                            name, paint, paint));
        }
        form.require(is_rooted(model, part), "part",
                     fmt::format("the parent '{}' of part '{}' is missing or leads in a circle; "
                                 "name another part of this model",
                                 part.parent, name));
    }
}

double longest_side_m(const Model& model) {
    const glm::dvec3 size = model.imported ? glm::dvec3(model.imported->size_m) : glm::dvec3(0);
    return std::max({size.x * model.stretch.x, size.y * model.stretch.y, size.z * model.stretch.z});
}

double likely_scale(const Model& model) {
    constexpr double tallest_tree_m = 60;
    double scale = 1;
    while (longest_side_m(model) * scale > (scale < 1 ? 6 : tallest_tree_m)) {
        scale /= 10;
    }
    return scale;
}

Model worked_out(const Model& model) {
    Model drawn = model;
    for (auto& [name, part] : drawn.parts) {
        for (const Part* link = &model.parts.at(name); link != nullptr;
             link = link->parent.empty() ? nullptr : &model.parts.at(link->parent)) {
            follow(part, *link);
        }
        stretch(part, model.stretch);
        part.colour = part.paint.empty() ? part.colour : model.paints.at(part.paint);
        if (!part.paint_below.empty()) {
            part.colour_below = model.paints.at(part.paint_below);
        }
    }
    std::erase_if(drawn.parts,
                  [](const auto& entry) { return entry.second.shown == Shown::hidden; });
    for (auto& [name, clip] : drawn.clips) {
        clip.stride_m *= model.stretch.y;
        for (auto& track : clip.lift_m) {
            for (double& lift : track.second) {
                lift *= model.stretch.y;
            }
        }
    }
    return drawn;
}

} // namespace ochre
