/// Plays scenes: Lua scripts that take a step each frame, in real time. They are no part of a save,
/// and change a world only through commands.
#pragma once

#include "sim/simulation.hpp"

#include <list>

namespace ochre {

/// What the scenes that are playing put on the screen.
struct Tableau {
    struct Words {
        std::string text;
        /// The name of one of the theme's typefaces.
        std::string face;
        /// From 0 at the top to 1 at the bottom.
        double y = 0.5;
        double opacity = 1;
    };
    struct Speech {
        std::string speaker;
        std::string text;
        std::vector<std::string> choices;
        /// A picture to frame it, if the scene has one.
        Path frame;
    };
    struct Burst {
        std::string kind;
        Vec3 place;
        double age_s = 0;
        double size = 1;
    };
    struct Lens {
        Vec3 eye;
        Vec3 target;
    };

    /// Whether the player's controls, and saving, must wait.
    bool holds_player = false;
    /// From 0 for clear to 1 for black.
    double fade = 0;
    /// How much of the hand stencil has been blown.
    double emblem = 0;
    std::optional<Lens> lens;
    std::vector<Words> words;
    std::optional<Speech> speech;
    std::vector<Burst> bursts;
    /// The clips that bodies play instead of their own.
    std::map<EntityId, std::string> clips;
    /// What the player should do next, and where.
    std::string hint;
    std::optional<Vec3> goal;
};

/// What scenes ask of whoever shows them.
class Theatre {
public:
    virtual ~Theatre() = default;
    virtual void play(SoundId sound, std::optional<Vec3> place) = 0;
    /// The name of what a control is bound to. Throws an `Error` if there is no such control.
    virtual std::string key_for(std::string_view control) = 0;
    /// Is asked on each frame until the scene stands behind the menus.
    virtual bool raise_backdrop(Id<Scene> scene) = 0;
    /// Shows advice, unless the player has had it or wants none. With no text, they have no more
    /// need of it.
    virtual bool advise(std::string_view name, std::string_view text) = 0;
    /// How often the player has done something that the world doesn't know of, such as "save".
    virtual int times(std::string_view deed) = 0;
    virtual void log(std::string_view line) = 0;
    /// A scene has failed, and is over.
    virtual void report(std::string_view problem) = 0;
};

class Director {
public:
    /// A `cutscene` has the screen to itself. A `guide` runs beside play, and holds the player only
    /// while it speaks or has the camera.
    enum class Part : std::uint8_t { cutscene, guide };

    /// All three must outlive it. Before there is a game, there is no simulation.
    Director(const Content& content, Theatre& theatre, Simulation* simulation);
    ~Director();
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;

    /// Does nothing for no scene.
    void play(Id<Cutscene> scene, Part part);
    bool is_playing(Id<Cutscene> scene) const;
    bool is_idle() const;
    /// Guides wait while a cutscene plays.
    void step(double seconds);
    void hear(const Event& event);
    /// To the speech, or to a scene that waits for a key. Choices count from 0.
    void answer(int choice) { answer_ = choice; }
    /// Runs what holds the player, or this one scene, to its end at once.
    void skip(Id<Cutscene> scene = {});

    const Tableau& tableau() const { return tableau_; }

private:
    struct Performance;

    /// False if it has ended or failed.
    bool perform(Performance& performance, const char* function, double seconds);

    const Content& content_;
    Theatre& theatre_;
    Simulation* simulation_;
    std::list<Performance> performances_;
    std::optional<int> answer_;
    Tableau tableau_;
};

} // namespace ochre
