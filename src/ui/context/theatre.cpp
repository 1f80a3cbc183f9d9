#include "ui/context/theatre.hpp"

#include "game/staging.hpp"
#include "ui/context/app.hpp"
#include "ui/widgets/menu.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

std::optional<int> show_speech(const Page& page, const App& app, const Tableau::Speech& speech,
                               Menu& menu) {
    constexpr double width = 800;
    const std::string line = with_keys(app, speech.text);
    const double top = speech.speaker.empty() ? 30 : 62;
    const double text_height = page.measure(line, Face::body, width - 72).y;
    const double height = top + text_height + 44 + 42 * static_cast<double>(speech.choices.size());
    const Box box{page.whole().middle().x - width / 2, page.whole().bottom() - height - 40, width,
                  height};
    if (const Texture* frame = app.icons.picture(speech.frame)) {
        page.nine_slice(box, *frame, 32);
    } else {
        page.fill(box, ink::hide, 14);
    }
    page.text({box.x + 36, box.y + 24}, speech.speaker, {Face::button, ink::ochre});
    page.text({box.x + 36, box.y + top}, line, {Face::body, ink::bone, Align::left, width - 72});
    menu.begin();
    if (speech.choices.empty()) {
        page.text({box.right() - 36, box.bottom() - 40}, app.text("scene.go_on"),
                  {Face::small, ink::ash, Align::right});
        const bool goes_on = is_pressed(ImGuiKey_Enter) || is_pressed(ImGuiKey_Space) ||
                             ImGui::IsMouseClicked(ImGuiMouseButton_Left);
        return goes_on ? std::optional(0) : std::nullopt;
    }
    std::optional<int> answer;
    for (int i = 0; i < std::ssize(speech.choices); ++i) {
        const Box row{box.x + 30, box.y + top + text_height + 14 + 42 * i, width - 60, 38};
        page.fill(row, faded(ink::soot, 0.45), 8);
        answer = menu.choice(page, row) ? i : answer;
        page.text({row.x + 14, row.y + 8},
                  page.fitted(speech.choices[i], Face::body, row.width - 28));
    }
    return answer;
}

/// An arrow over the place, or at the edge of the picture on the side where it lies.
void show_goal(const Page& page, const Camera& camera, Vec3 goal) {
    const Box& whole = page.whole();
    const View view(camera, {static_cast<int>(whole.width), static_cast<int>(whole.height)});
    const glm::vec4 seen = view.to_screen() * glm::vec4(view.from_eye(goal + Vec3{0, 0.6, 0}), 1);
    const double across = seen.w > 0 ? seen.x / seen.w : std::copysign(1.0F, seen.x);
    const Point at{whole.width * (0.5 + std::clamp(across, -0.9, 0.9) / 2),
                   whole.height *
                       (0.5 - (seen.w > 0 ? std::clamp(seen.y / seen.w, -0.6F, 0.5F) : 0) / 2)};
    for (const auto& [colour, thickness] : {std::pair{ink::soot, 8}, {ink::ochre, 4}}) {
        const bool aside = std::abs(across) > 0.9;
        const Point tip =
            aside ? Point{at.x + std::copysign(14, across), at.y} : Point{at.x, at.y - 16};
        page.line(aside ? Point{at.x, at.y - 14} : Point{at.x - 13, at.y - 30}, tip, colour,
                  thickness);
        page.line(aside ? Point{at.x, at.y + 14} : Point{at.x + 13, at.y - 30}, tip, colour,
                  thickness);
    }
}

} // namespace

void AppTheatre::play(SoundId sound, std::optional<Vec3> place) {
    app_.sounds.play(sound, place);
}

std::string AppTheatre::key_for(std::string_view control) {
    if (const std::optional<Input> input = named<Input>(control)) {
        return prompt_for(app_, *input);
    }
    throw Error(fmt::format("there is no control '{}'; {}", control,
                            suggestion(control, {names<Input>.begin(), names<Input>.end()})));
}

bool AppTheatre::raise_backdrop(Id<Scene> scene) {
    if (app_.game) {
        throw Error("there is a game, which stands in place of any backdrop");
    }
    if (!raised_) {
        app_.shot = shot_of(app_.backdrop.emplace(stage(app_.content, app_.content[scene])).view(),
                            app_.content[scene]);
    }
    const World* world = app_.world();
    const double share =
        world != nullptr ? app_.renderer.prepare(*world, app_.shot.camera.eye, Renderer::Budget(60))
                         : 1;
    raised_ = share < 1 ? std::optional(share) : std::nullopt;
    return !raised_;
}

bool AppTheatre::advise(std::string_view name, std::string_view text) {
    if (app_.game && text.empty()) {
        app_.game->messages.withdraw(name);
        app_.preferences.take_hint(std::string(name));
        return false;
    }
    if (!app_.game || app_.game->is_trial() || app_.game->messages.is_advising() ||
        app_.game->lapse() || own_band(app_.game->world()).journey.is_under_way() ||
        !app_.preferences.take_hint(std::string(name))) {
        return false;
    }
    app_.game->messages.advise(std::string(name), with_keys(app_, app_.text(text)));
    return true;
}

int AppTheatre::times(std::string_view deed) {
    return app_.game ? app_.game->deeds[std::string(deed)] : 0;
}

void AppTheatre::log(std::string_view line) {
    app_.log.info(line);
}

void AppTheatre::report(std::string_view problem) {
    app_.report(problem);
}

void stage_tableau(App& app, const Tableau& tableau) {
    Shot& shot = app.shot;
    if (tableau.lens) {
        const Vec3 way = tableau.lens->target - tableau.lens->eye;
        shot.camera = {
            tableau.lens->eye, std::atan2(way.z, way.x),
            std::clamp(std::atan2(way.y, length(on_map(way))), -steepest_look, steepest_look)};
        shot.first_person = false;
    }
    shot.puffs.clear();
    for (const Tableau::Burst& burst : tableau.bursts) {
        shot.puffs.push_back({named<PuffKind>(burst.kind).value_or(PuffKind::dust), burst.place,
                              burst.age_s, std::clamp(burst.size, 0.1, 20.0)});
    }
    for (Figure& figure : shot.snapshot.figures) {
        if (const auto wanted = tableau.clips.find(figure.id);
            wanted != tableau.clips.end() && figure.model) {
            // The model's own copy of the name outlives the tableau.
            const auto& clips = app.content[figure.model].clips;
            const auto clip = clips.find(wanted->second);
            figure.clip = clip != clips.end() ? clip->first : figure.clip;
        }
    }
}

std::optional<int> show_tableau(const Page& page, const App& app, const Tableau& tableau,
                                Menu& menu) {
    const Box& whole = page.whole();
    if (!tableau.hint.empty() && !tableau.holds_player) {
        show_card(page, with_keys(app, tableau.hint), 1);
    }
    if (tableau.goal && !tableau.holds_player) {
        show_goal(page, app.shot.camera, *tableau.goal);
    }
    page.fill(whole, faded(ink::soot, tableau.fade));
    if (tableau.emblem > 0) {
        paint_hand(page, whole.middle(), std::min(1.0, tableau.emblem));
    }
    for (const Tableau::Words& words : tableau.words) {
        const Face face = named<Face>(words.face).value_or(Face::button);
        const std::string line = with_keys(app, words.text);
        const Point size = page.measure(line, face, 1100);
        const Point at{whole.middle().x, words.y * whole.height - size.y / 2};
        if (face != Face::title) {
            page.fill({at.x - size.x / 2 - 22, at.y - 9, size.x + 44, size.y + 16},
                      faded(ink::soot, 0.55 * words.opacity), 20);
        }
        page.text(at, line, {face, faded(ink::bone, words.opacity), Align::centre, 1100});
    }
    return tableau.speech ? show_speech(page, app, *tableau.speech, menu) : std::nullopt;
}

void paint_hand(const Page& page, Point palm, double strength) {
    Dice dice(0, "spray");
    for (int fleck = 0; fleck < 2600 * strength; ++fleck) {
        const Vec2 offset = dice.within(95) + dice.within(80);
        const double radius = dice.between(1, 2.9);
        page.dot({palm.x + offset.x, palm.y - 30 + offset.z}, radius,
                 faded(dice.chance(0.75) ? ink::red_ochre : ink::ochre, 0.75));
    }
    const auto limb = [&](Point from, Point to, double width) {
        const Point tip{palm.x + to.x, palm.y + to.y};
        page.line({palm.x + from.x, palm.y + from.y}, tip, ink::soot, width);
        page.dot(tip, width / 2, ink::soot);
    };
    page.dot(palm, 43, ink::soot);
    limb({0, 10}, {3, 130}, 54);
    limb({-20, 18}, {-78, -22}, 22);
    limb({-24, -10}, {-42, -98}, 19);
    limb({-4, -10}, {-6, -114}, 19);
    limb({14, -10}, {30, -103}, 18);
    limb({27, 0}, {62, -72}, 16);
}

} // namespace ochre
