/// Hunts, with random commands, for loops that yield something for nothing.
#include "sim/queries/people.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

template <class Value>
const Value& any_of(const std::vector<Value>& values, Dice& dice) {
    return values.at(dice.bits() % values.size());
}

/// What a trader has, and how they are regarded.
struct Wealth {
    Lots goods;
    double regard = 0;

    /// With nothing given up for it.
    bool gains_on(const Wealth& before) const {
        const auto has_all_of = [](const Lots& lots, const Lots& wanted) {
            return std::ranges::all_of(wanted, [&](const Lot& lot) {
                return count_of(lots, lot.item) >= count_of(wanted, lot.item);
            });
        };
        return has_all_of(goods, before.goods) &&
               (regard > before.regard || !has_all_of(before.goods, goods));
    }
};

void give_wares(Trial& trial) {
    for (const char* item : {"stone_knife", "parka", "cord", "dried_meat", "bow"}) {
        trial.give(item, 3);
    }
}

} // namespace

TEST_CASE("No run of gifts given and taken back wins more than gifts can") {
    Dice dice(GENERATE(1, 2, 3, 4), "gifts");
    NewGame game = flat();
    game.scenario.band = 2;
    Trial trial(game);
    const EntityId me = trial.me();
    const EntityId other = own_band(trial.world()).members.back();
    trial.set(other, Property::x, 1);
    trial.set(other, Property::z, 0);
    give_wares(trial);
    const auto bond = [&] { return bond_of(trial.world().people[other], me); };
    const double most = std::max(bond(), base().balance().society.gifts_win);
    double best = bond();
    int moved = 0;
    for (int i = 0; i < 2000; ++i) {
        const bool gives = dice.chance(0.5);
        const EntityId from = gives ? me : other;
        if (const Lots& lots = trial.world().people[from].carried; !lots.empty()) {
            const command::Transfer transfer{from, name_lot(any_of(lots, dice)), dice.whole(1, 3),
                                             gives ? other : me};
            moved += trial.apply(transfer).refusal ? 0 : 1;
        }
        best = std::max(best, bond());
    }
    CHECK(moved > 1000);
    CHECK(best <= most + 1e-9);
}

TEST_CASE("No run of talk and trade comes round to more regard or goods for nothing") {
    Dice dice(GENERATE(1, 2, 3, 4, 5, 6), "dealings");
    Trial trial;
    const EntityId id = trial.apply(command::SpawnBand{{-300, 0}, 12, -20}).made;
    trial.wait(one_second);
    const Band& band = trial.world().bands[id];
    const EntityId host = band.members.front();
    trial.set(trial.me(), Property::x, trial.get(host, Property::x) + 1);
    trial.set(trial.me(), Property::z, trial.get(host, Property::z));
    give_wares(trial);
    const auto fortune = [&] {
        return Wealth{trial.person().carried, band.relation_to(own_band_id(trial.world())).regard};
    };
    const auto say_all = [&] {
        for (const Reply& reply : base().all<Reply>()) {
            if (const Stack asked = band.relation_to(own_band_id(trial.world())).request;
                asked.item) {
                trial.apply(command::Give{trial.me(), asked});
            }
            if (reply.deal == Deal::request || reply.deal == Deal::fulfil ||
                reply.deal == Deal::none) {
                trial.apply(command::Say{host, base().id_of(reply)});
            }
        }
    };
    // What can be had once is had first.
    for (int round = 0; round < 3; ++round) {
        say_all();
    }
    std::vector history{fortune()};
    for (int i = 0; i < 4000; ++i) {
        const Bargain bargain{{{any_of(trial.person().carried, dice).item, dice.whole(1, 3)}},
                              {{any_of(band.goods, dice).item, dice.whole(1, 3)}}};
        // A haggler never pays much over the price.
        if (fairness(trial.world(), band, trial.me(), bargain) < 1.3 &&
            !trial.apply(command::Trade{host, bargain}).refusal) {
            say_all();
            const Wealth now = fortune();
            REQUIRE(std::ranges::none_of(
                history, [&](const Wealth& before) { return now.gains_on(before); }));
            history.push_back(now);
        }
    }
    CHECK(history.size() > 5);
}

TEST_CASE("Nothing that is taken down leaves more work than went into it") {
    const Content& content = base();
    const auto work_s = [&](const std::vector<Stack>& stacks) {
        double seconds = 0;
        for (const Stack& stack : stacks) {
            seconds += stack.count * content.recipes.item_s[stack.item];
        }
        return seconds;
    };
    for (const Action& action : content.all<Action>()) {
        if (action.builds && action.on == On::self) {
            INFO(action.id);
            const std::vector<Stack>& salvage = content[action.builds].salvage;
            CHECK(work_s(salvage) <= work_s(action.inputs) + action.duration_s);
            for (const Stack& input : action.inputs) {
                CHECK(count_in(salvage, input.item) <= input.count);
            }
        }
    }
}

} // namespace ochre::test
