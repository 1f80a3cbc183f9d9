/// Where scenes are played: in the app.
#pragma once

#include "script/director.hpp"
#include "ui/widgets/page.hpp"

namespace ochre {

struct App;
class Menu;

class AppTheatre final : public Theatre {
public:
    explicit AppTheatre(App& app) : app_(app) {}

    void play(SoundId sound, std::optional<Vec3> place) override;
    std::string key_for(std::string_view control) override;
    bool raise_backdrop(Id<Scene> scene) override;
    bool advise(std::string_view name, std::string_view text) override;
    int times(std::string_view deed) override;
    void log(std::string_view line) override;
    void report(std::string_view problem) override;

    /// The share of the backdrop's land that is built, while it is being raised.
    std::optional<double> raised() const { return raised_; }

private:
    App& app_;
    std::optional<double> raised_;
};

/// Puts its camera, particles and clips into the app's shot.
void stage_tableau(App& app, const Tableau& tableau);
/// Paints the rest of it. Gives what the player has answered, if anything.
std::optional<int> show_tableau(const Page& page, const App& app, const Tableau& tableau,
                                Menu& menu);
/// A hand stencil: ochre blown round a hand held to the rock.
void paint_hand(const Page& page, Point palm, double strength);

} // namespace ochre
