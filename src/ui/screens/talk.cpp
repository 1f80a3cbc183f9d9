/// A talk with one of another band.
#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/text/explanations.hpp"
#include "ui/hud/band_phrases.hpp"
#include "ui/hud/people_hud.hpp"
#include "ui/screens/plain_screens.hpp"
#include "ui/widgets/menu.hpp"

namespace ochre {
namespace {

class Talk : public GameScreen {
public:
    Talk(Toolkit& kit, Game& game, EntityId stranger)
        : GameScreen(kit, game, "talk"), stranger_(stranger),
          band_(game.world().people[stranger].band),
          answer_(game.chatter.reply(game.world(), Occasion::stranger, stranger)) {
        answer_ = answer_.empty() ? text("talk.opening") : answer_;
        for (const Reply& reply : kit.content.all<Reply>()) {
            replies_.push_back(kit.content.id_of(reply));
        }
        std::ranges::stable_sort(replies_, {}, [&](ReplyId id) { return kit.content[id].order; });
    }

    void show(const Page& page) override {
        const World& world = game().world();
        const Band& band = world.bands[band_];
        const double regard = band.relation_to(own_band_id(world)).regard;
        const Person& speaker = world.people[stranger_];
        const Box room = page.panel(
            page.centred(1000, 640),
            text("talk.heading", {{"name", full_name(kit().content, soul_of(world, speaker))},
                                  {"band", band.name}}));
        kit().icons.show(page, {room.x, room.y, 150, 150}, world, stranger_);
        page.text({room.x + 166, room.y}, band_text(world, band),
                  {Face::small, ink::ash, Align::left, 190});
        page.bar({room.x + 166, room.y + 130, 190, 14}, (regard + 100) / 200,
                 regard < 0 ? ink::blood : ink::moss);
        if (const People* people = people_of(world, band_)) {
            page.text({room.x, room.y + 160}, people->about,
                      {Face::small, ink::ash, Align::left, 370});
        }
        page.text({room.x, room.y + 226}, answer_,
                  {answer_.size() < 130 ? Face::button : Face::body, ink::bone, Align::left, 360});

        menu_.begin();
        std::vector<ReplyId> offered = replies_;
        std::erase_if(offered, [&](ReplyId reply) {
            const Why why = can_say(world, game().player(), stranger_, reply).why;
            return why == Why::needless || why == Why::invalid;
        });
        const double row =
            std::min(42.0, (room.height - 52) /
                               static_cast<double>(std::max<std::size_t>(1, offered.size())));
        Box box{room.x + 400, room.y, room.width - 400, row - 3};
        for (const ReplyId reply : offered) {
            const Refusal refusal = can_say(world, game().player(), stranger_, reply);
            page.fill(box, faded(ink::soot, 0.45), 8);
            if (menu_.choice(page, box)) {
                answer_ = refusal ? explain(kit().content, refusal) : answer_;
                speak(reply);
            }
            page.text({box.x + 14, box.middle().y - 12},
                      page.fitted(kit().content[reply].say, Face::body, box.width - 24),
                      {Face::body, faded(ink::bone, refusal ? 0.45 : 1)});
            box.y += row;
        }
        if (menu_.button(page, {box.x, room.bottom() - 46, box.width, 46}, text("talk.leave")) ||
            wants_back()) {
            kit().screens.pop();
        }
    }

private:
    void speak(ReplyId id) {
        const Reply& reply = kit().content[id];
        game().give(command::Say{stranger_, id});
        if (const std::optional<event::Answered> answer = std::exchange(game().answer, {})) {
            answer_ =
                fill_blanks(answer->agreed ? reply.yes : reply.no, {{"what", answer->granted}});
            if (const Relation relation =
                    game().world().bands[band_].relation_to(own_band_id(game().world()));
                answer->agreed && reply.deal == Deal::request &&
                relation.plea.kind != PleaKind::none) {
                answer_ = plea_text(game().world(), relation);
            }
            if (answer->agreed && reply.deal == Deal::trade) {
                kit().screens.push(trade_screen(kit(), game(), stranger_));
            }
        }
        // If the speaker has just joined the player's band, another takes over.
        const World& world = game().world();
        for (const auto& [other, person] : world.people) {
            if (!is_stranger(world, stranger_) && person.band == band_ &&
                !can_say(world, game().player(), other, replies_.back())) {
                stranger_ = other;
            }
        }
    }

    EntityId stranger_;
    EntityId band_;
    std::string answer_;
    std::vector<ReplyId> replies_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> talk_screen(Toolkit& kit, Game& game, EntityId stranger) {
    return std::make_unique<Talk>(kit, game, stranger);
}

} // namespace ochre
