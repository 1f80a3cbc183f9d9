/// A talk with a member of the band, who stays in view above it.
#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/hearts/loyalty.hpp"
#include "ui/book/book.hpp"
#include "ui/context/app.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/screens/screens.hpp"

namespace ochre {
namespace {

class Conversation : public AppScreen {
public:
    Conversation(App& app, EntityId member, ActionId longer)
        : AppScreen(app, "conversation"), member_(member), longer_(longer),
          said_(game().chatter.reply(game().world(), Occasion::greet, member)) {
        list_topics({});
    }

    Pulse pulse() const override { return Pulse::moving; }

    void update() override {
        sound_voices(app());
        app().shot.seconds += std::min(app().frame_time.count(), 0.2);
        for (Figure& figure : app().shot.snapshot.figures) {
            if (figure.id == member_) {
                figure.clip = figure.clip == "rest" ? "rest" : "talk";
                figure.speed_m_s = 0;
                turn_to(figure, app().shot.camera.eye, true);
            }
        }
    }

    void show(const Page& page) override {
        constexpr double row = 33;
        const World& world = game().world();
        const Person& member = world.people[member_];
        const double height = std::max(210.0, row * static_cast<double>(topics_.size() + 1) + 34);
        const Box box{page.whole().middle().x - 520, page.whole().bottom() - height - 16, 1040,
                      height};
        page.fill(box, faded(ink::soot, 0.88), 14);
        app().icons.show(page, {box.x + 16, box.y + 16, 110, 110}, world, member_);
        page.text({box.x + 142, box.y + 12},
                  page.fitted(full_name(app().content, soul_of(world, member)), Face::button, 480),
                  {Face::button, ink::ochre});
        const double below =
            page.text({box.x + 142, box.y + 46}, asked_, {Face::small, ink::ash, Align::left, 480});
        page.text({box.x + 142, box.y + 54 + below}, said_,
                  {Face::body, ink::bone, Align::left, 480});

        menu_.begin();
        Box line{box.x + 650, box.y + 14, 374, row - 3};
        for (int index = 0; const TopicId topic : std::vector(topics_)) {
            const TalkTopic& kind = app().content[topic];
            const bool is_selected = menu_.selected() == index++;
            if (menu_.choice(page, line)) {
                raise(topic);
            }
            page.text({line.x + 12, line.y + 4}, page.fitted(kind.say, Face::body, line.width - 20),
                      {Face::body, kind.after.empty() || is_selected ? ink::bone : ink::ochre});
            line.y += row;
        }
        if (menu_.chip(page, {line.x, box.bottom() - 44, line.width, 32}, text("person.enough"),
                       true) ||
            wants_back()) {
            app().screens.pop();
        } else if (menu_.chip(page, {box.x + 16, box.bottom() - 44, 150, 32}, text("person.open"),
                              true)) {
            app().screens.pop();
            app().screens.push(person_screen(app(), game(), member_));
        } else if (menu_.chip(page, {box.x + 176, box.bottom() - 44, 220, 32},
                              text("person.pass_time"), true)) {
            game().give(command::Start{longer_, member_});
            game().pace().set_paused(false);
            app().screens.pop();
        }
    }

private:
    /// What hasn't been raised yet; a reply only straight after what it answers.
    void list_topics(TopicId last) {
        const Content& content = app().content;
        topics_.clear();
        for (const TalkTopic& topic : content.all<TalkTopic>()) {
            const TopicId id = content.id_of(topic);
            if (!contains(raised_, id) && (topic.after.empty() || contains(topic.after, last)) &&
                !can_speak(game().world(), game().player(), member_, id)) {
                topics_.push_back(id);
            }
        }
        std::ranges::stable_sort(topics_, {}, [&](TopicId id) { return content[id].order; });
        menu_.select(0);
    }

    void raise(TopicId topic) {
        asked_ = app().content[topic].say;
        said_ = game().chatter.reply(game().world(), app().content[topic].answer, member_);
        game().give(command::Speak{member_, topic});
        raised_.push_back(topic);
        list_topics(topic);
    }

    EntityId member_;
    ActionId longer_;
    std::string asked_;
    std::string said_;
    std::vector<TopicId> topics_;
    std::vector<TopicId> raised_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> conversation_screen(App& app, EntityId member, ActionId longer) {
    return std::make_unique<Conversation>(app, member, longer);
}

} // namespace ochre
