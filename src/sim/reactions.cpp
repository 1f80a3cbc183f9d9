#include "sim/reactions.hpp"

#include "sim/actions/control.hpp"
#include "sim/minds/animals/companions.hpp"
#include "sim/minds/animals/senses.hpp"
#include "sim/minds/people/alarm.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/bands/fights.hpp"
#include "sim/rules/body/swimming.hpp"
#include "sim/rules/chronicle/annals.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/harm/impacts.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/people/practice.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// A row of the table. Each answer takes the world and the subject, and the fact too if it likes.
template <class Fact, auto... answers>
struct When {
    static void hear(World& world, EntityId subject, const auto& any) {
        if constexpr (std::is_convertible_v<Fact, decltype(any)>) {
            if (const Fact* what = std::get_if<Fact>(&any)) {
                (call<answers>(world, subject, *what), ...);
            }
        }
    }

    template <auto answer>
    static void call(World& world, EntityId subject, const Fact& what) {
        if constexpr (requires { answer(world, subject, what); }) {
            answer(world, subject, what);
        } else {
            answer(world, subject);
        }
    }
};

template <class... Rows>
struct ReactionTable {
    template <class Any>
    static void hear(World& world, EntityId subject, const Any& any) {
        (Rows::hear(world, subject, any), ...);
    }
};

/// A fact's answers run in the order in which they stand.
using Answers = ReactionTable<
    When<event::Hurt, note_hurt, take_offence, interrupt_hurt, set_on>,
    When<fact::Attacked, answer_attack>,
    When<event::Died, take_back_control, note_kill, record_kill, drop_work, mourn, leave_carcass>,
    When<fact::LifeEnded, record_death>, When<event::Surprised, drop_work>,
    When<fact::Menaced, notice_predator>, When<fact::Alarmed, interrupt>,
    When<fact::Failing, warn_of_death>,

    When<event::Landed, suffer_landing>, When<fact::Struck, strike>, When<fact::Swam, tread_water>,
    When<fact::Climbed, practise_climbing>, When<event::Wrecked, break_up>,

    When<fact::RoundDone, count_round>, When<event::Tamed, come_to_heel>,
    When<event::CaveClaimed, record_claim>, When<event::JourneyEnded, record_journey>,
    When<event::CampMoved, record_move>,

    When<fact::Appeared, hand_over, rouse_near>, When<event::Born, record_birth>,
    When<event::CameOfAge, record_coming_of_age>, When<event::Paired, record_pairing>,
    When<event::LoreLost, record_lost_lore>, When<event::Won, record_victory>,

    When<event::BandMet, record_meeting>, When<event::StrangersCame, record_raid, warn_of_raiders>,
    When<event::Robbed, record_robbery>, When<event::Joined, drop_work, record_joining>,
    When<fact::Provoked, rouse_band>, When<fact::Allied, record_alliance>,
    When<event::CaveTaken, record_lost_cave>>;

} // namespace

Reactions reactions() {
    return {Answers::hear<fact::Any>, Answers::hear<event::Any>};
}

} // namespace ochre
