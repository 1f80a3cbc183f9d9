#include "ui/hud/chatter.hpp"

#include "core/text.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/wording.hpp"
#include "sim/viewpoint.hpp"
#include "ui/hud/on_screen.hpp"

namespace ochre {
namespace {

constexpr double earshot_m = 24;
/// Faster than this, people have gone before their words are read.
constexpr double fastest_talk = 40;

double reading_time_s(const std::string& words) {
    return 2.2 + 0.055 * static_cast<double>(words.size());
}

bool can_talk(const World& world, EntityId id) {
    return world.people.has(id) && world.is_alive(id) && !is_asleep(world, world.people[id]) &&
           world.is_alive(player_of(world)) &&
           distance(world.place_of(id), world.place_of(player_of(world))) < earshot_m;
}

/// Another of their band, and not the player.
EntityId neighbour_of(const World& world, EntityId id, double within_m) {
    return nearest_in(world, Layer::people, world.place_of(id), within_m,
                      [&](EntityId other) {
                          return other != id && other != player_of(world) &&
                                 can_talk(world, other) && world.people.has(id) &&
                                 world.belongs(other, world.people[id].band);
                      })
        .found;
}

} // namespace

std::string honoured_at(const World& world, const Band& band, const Rite& rite) {
    std::vector<std::string> names{band.chronicle.souls.at(rite.soul).name};
    if (rite.other != no_soul) {
        names.push_back(band.chronicle.souls.at(rite.other).name);
    }
    return list_text(world.content, names);
}

bool Chatter::is_talking(EntityId id) const {
    return std::ranges::any_of(bubbles_, [&](const Bubble& bubble) {
        return bubble.speaker == id || bubble.listener == id;
    });
}

void Chatter::begin(Bubble bubble) {
    constexpr std::size_t most_bubbles = 3;
    std::erase_if(bubbles_, [&](const Bubble& old) { return old.speaker == bubble.speaker; });
    if (bubbles_.size() == most_bubbles) {
        bubbles_.erase(bubbles_.begin());
    }
    bubble.left_s = reading_time_s(bubble.say);
    voices_.push_back(bubble.speaker);
    bubbles_.push_back(std::move(bubble));
}

bool Chatter::utter(const World& world, Occasion occasion, EntityId speaker, EntityId listener,
                    const std::string& it, bool owed) {
    const bool is_heard = can_talk(world, speaker) && !world.is_steered(speaker) &&
                          (!listener || world.people.has(listener));
    const std::optional<Utterance> said =
        is_heard ? phrasebook_.utter(world, occasion, speaker, listener, it, owed) : std::nullopt;
    if (said) {
        begin({speaker, listener, said->say, said->answer});
    }
    return said.has_value();
}

void Chatter::prompt(const World& world, Occasion occasion, EntityId speaker, EntityId listener,
                     const std::string& it) {
    utter(world, occasion, speaker, listener, it, true);
}

std::string Chatter::reply(const World& world, Occasion occasion, EntityId speaker) {
    std::erase_if(bubbles_, [&](const Bubble& old) { return old.speaker == speaker; });
    greeted_[speaker] = world.now;
    voices_.push_back(speaker);
    return phrasebook_.utter(world, occasion, speaker, player_of(world), "", true)
        .value_or(Utterance{})
        .say;
}

bool Chatter::greet(const World& world, EntityId id) {
    constexpr Turns greets_again = 3 * one_hour;
    const EntityId player = player_of(world);
    const bool is_own = is_member(world, id);
    const Vec2 way = world.place_of(id) - world.place_of(player);
    const auto last = greeted_.find(id);
    if (length(way) > (is_own ? 4 : 10) || dot(unit(way), world.bodies[player].forward()) < 0.7 ||
        world.people[id].mind.motive == Motive::rite ||
        (last != greeted_.end() && world.now < last->second + greets_again)) {
        return false;
    }
    greeted_[id] = world.now;
    return utter(world, is_own ? Occasion::greet : Occasion::stranger, id, player, "", false);
}

bool Chatter::speak_up(const World& world, EntityId id) {
    constexpr ForEach<RiteKind, Occasion> at_rites{
        {Occasion::birth, Occasion::coming_of_age, Occasion::pairing, Occasion::burial}};
    const Person& person = world.people[id];
    const Band& band = world.bands[person.band];
    const Action* work = work_in_hand(world, person);
    const EntityId* target = person.activity && work != nullptr
                                 ? std::get_if<EntityId>(&person.activity->target)
                                 : nullptr;
    const Deed deed = work != nullptr ? work->deed : Deed::none;
    if (person.mind.motive == Motive::rite && !band.rites.empty()) {
        const Rite& rite = band.rites.front();
        return person.life.soul != rite.soul && person.life.soul != rite.other &&
               utter(world, at_rites[rite.kind], id, {}, honoured_at(world, band, rite), false);
    }
    if (deed == Deed::tell) {
        const std::string tale = tale_of(world, id);
        return !tale.empty() &&
               utter(world, Occasion::tale, id, neighbour_of(world, id, 10), tale, true);
    }
    for (const auto& [doing, occasion] : {std::pair{Deed::talk, Occasion::chat},
                                          {Deed::teach, Occasion::teach},
                                          {Deed::court, Occasion::court}}) {
        if (deed == doing && target != nullptr && utter(world, occasion, id, *target, "", false)) {
            return true;
        }
    }
    if (person.mind.motive == Motive::playing || person.mind.motive == Motive::journey) {
        return utter(world,
                     person.mind.motive == Motive::playing ? Occasion::play : Occasion::march, id,
                     {}, "", false);
    }
    const EntityId other = dice_.chance(0.7) ? neighbour_of(world, id, 6) : EntityId{};
    return !person.sneaking && !band.fight.on &&
           utter(world, other ? Occasion::chat : Occasion::mutter, id, other, "", false);
}

void Chatter::fade(const World& world, double seconds) {
    std::vector<Bubble> answers;
    std::erase_if(bubbles_, [&](Bubble& bubble) {
        bubble.left_s -= seconds;
        if (bubble.left_s <= 0 && !bubble.answer.empty() && can_talk(world, bubble.listener) &&
            !world.is_steered(bubble.listener)) {
            answers.push_back({bubble.listener, bubble.speaker, bubble.answer});
        }
        return bubble.left_s <= 0 || !can_talk(world, bubble.speaker);
    });
    for (const Bubble& answer : answers) {
        begin(answer);
    }
}

void Chatter::update(const World& world, double seconds, double speed) {
    hurried_ = speed > fastest_talk;
    fade(world, seconds);
    quiet_s_ -= bubbles_.empty() ? seconds : 0;
    unalarmed_s_ -= seconds;
    next_look_s_ -= seconds;
    if (hurried_ || next_look_s_ > 0 || bubbles_.size() > 1 || !world.is_alive(player_of(world))) {
        return;
    }
    next_look_s_ = 0.5;
    // One who holds the floor speaks before the rest, and again sooner.
    Nearest<std::pair<EntityId, bool>> next{earshot_m};
    for (const EntityId id : people_near(world, world.place_of(player_of(world)), earshot_m)) {
        if (id == player_of(world) || !can_talk(world, id) || is_talking(id)) {
            continue;
        }
        if (!is_talking(player_of(world)) && greet(world, id)) {
            return;
        }
        const Action* work = work_in_hand(world, world.people[id]);
        const bool holds_forth = work != nullptr && (work->posture == Posture::talk ||
                                                     work->needs == Circumstance::rite);
        if (world.band_of(id).presence == Presence::home) {
            next.offer({id, holds_forth}, dice_.between(0, 10) - (holds_forth ? 6 : 0));
        }
    }
    if (const auto [id, holds_forth] = next.found; id && quiet_s_ <= 0 && speak_up(world, id)) {
        quiet_s_ = holds_forth ? dice_.between(2, 6) : dice_.between(8, 20);
    }
}

void Chatter::recite(const World& world, EntityId speaker, const std::string& words) {
    if (!hurried_ && world.is_alive(speaker) &&
        distance(world.place_of(speaker), world.place_of(player_of(world))) < earshot_m) {
        begin({.speaker = speaker, .say = words});
    }
}

void Chatter::hear(const World& world, const Event& event) {
    const auto other = field_of<EntityId>(event);
    if (hurried_ || !world.bodies.has(event.subject)) {
        return;
    }
    const auto beast = [&] { return lower_case(world.species_of(event.subject).name); };
    if (event.is<event::Quarrelled>() && is_member(world, event.subject)) {
        prompt(world, Occasion::quarrel, event.subject, other);
    } else if (event.is<event::Died>() && event.band == own_band_id(world)) {
        prompt(world, Occasion::death, neighbour_of(world, event.subject, earshot_m), {},
               world.people[event.subject].name);
    } else if (event.is<event::Died>() && world.animals.has(event.subject) &&
               is_member(world, other)) {
        prompt(world, Occasion::kill, other, {}, beast());
    } else if (event.is<event::Interrupted>() && world.animals.has(other) && unalarmed_s_ <= 0) {
        unalarmed_s_ = 20;
        prompt(world, Occasion::alarm, neighbour_of(world, event.subject, earshot_m), {},
               lower_case(world.species_of(other).name));
    }
}

void Chatter::pose(const World& world, Snapshot& snapshot) const {
    for (const Bubble& bubble : bubbles_) {
        for (const auto& [id, to] :
             {std::pair{bubble.speaker, bubble.listener}, {bubble.listener, bubble.speaker}}) {
            const auto figure = std::ranges::find(snapshot.figures, id, &Figure::id);
            if (id && id != snapshot.body && figure != snapshot.figures.end() &&
                world.people.has(to)) {
                figure->clip =
                    id == bubble.speaker && figure->clip == "idle" ? "talk" : figure->clip;
                turn_to(*figure, position_of(world, to), true);
            }
        }
    }
}

void Chatter::show(const Page& page, const World& world, const Shot& shot) const {
    constexpr double widest = 330;
    const Box& whole = page.whole();
    const Box prompts{whole.middle().x - 170, whole.middle().y + 92, 340, 96};
    std::vector<Box> taken{prompts};
    for (const Bubble& bubble : bubbles_) {
        const auto figure = std::ranges::find(shot.snapshot.figures, bubble.speaker, &Figure::id);
        if (figure == shot.snapshot.figures.end() || !world.people.has(bubble.speaker)) {
            continue;
        }
        const double head_m = figure->scale * (figure->clip == "rest" ? 1.15 : 1.85);
        const std::optional<Point> over =
            on_screen(page, shot.camera, figure->position + Vec3{0, head_m, 0});
        const std::string& name = world.people[bubble.speaker].name;
        const Point size = page.measure(bubble.say, Face::body, widest);
        // One who is out of sight is heard from the side of the view.
        const Point at = over.value_or(Point{whole.right(), whole.middle().y});
        Box box{0, 0, std::max(size.x, page.measure(name, Face::small).x) + 24, size.y + 34};
        box.x = std::clamp(at.x - box.width / 2, 10.0, whole.right() - box.width - 10);
        box.y = std::clamp(at.y - box.height - 10, 96.0, whole.bottom() - box.height - 175);
        for (const Box& other : taken) {
            if (overlap(box, other)) {
                box.y = other.y > box.height + 100 ? other.y - box.height - 6 : other.bottom() + 6;
            }
        }
        taken.push_back(box);
        const double opacity = std::min(1.0, 3 * bubble.left_s) * (over ? 1 : 0.75);
        if (over && at.y > box.bottom()) {
            page.line({std::clamp(at.x, box.x + 12, box.right() - 12), box.bottom()}, at,
                      faded(ink::bone, 0.7 * opacity), 2);
        }
        page.fill(box.inset(-2), faded(ink::bone, 0.7 * opacity), 12);
        page.fill(box, faded(ink::hide, opacity), 10);
        page.text({box.x + 12, box.y + 6}, name,
                  {Face::small,
                   faded(is_member(world, bubble.speaker) ? ink::ochre : ink::water, opacity)});
        page.text({box.x + 12, box.y + 25}, bubble.say,
                  {Face::body, faded(ink::bone, opacity), Align::left, widest});
    }
}

} // namespace ochre
