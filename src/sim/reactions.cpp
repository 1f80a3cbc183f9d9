#include "sim/reactions.hpp"

#include "sim/actions/control.hpp"
#include "sim/minds/animals/companions.hpp"
#include "sim/minds/animals/senses.hpp"
#include "sim/minds/band/harvest.hpp"
#include "sim/minds/band/observances.hpp"
#include "sim/minds/council/council.hpp"
#include "sim/minds/people/alarm.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/moving.hpp"
#include "sim/rules/bands/dangers.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/bands/fights.hpp"
#include "sim/rules/bands/pleas.hpp"
#include "sim/rules/bands/sightseeing.hpp"
#include "sim/rules/body/reserves.hpp"
#include "sim/rules/body/swimming.hpp"
#include "sim/rules/chronicle/annals.hpp"
#include "sim/rules/chronicle/heirlooms.hpp"
#include "sim/rules/chronicle/places.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/plenty.hpp"
#include "sim/rules/ecology/shyness.hpp"
#include "sim/rules/ecology/taming.hpp"
#include "sim/rules/goals/goals.hpp"
#include "sim/rules/happenings/fortune.hpp"
#include "sim/rules/harm/impacts.hpp"
#include "sim/rules/hearts/experiences.hpp"
#include "sim/rules/hearts/memories.hpp"
#include "sim/rules/hearts/rites.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/people/practice.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// A row of the table. An answer takes the world and the subject, and the fact too if it likes.
/// One that needs to know whom an event concerns takes the whole event in place of the subject.
template <class Fact, auto... answers>
struct When {
    static void hear(World& world, EntityId subject, const auto& any, const Event* whole) {
        if constexpr (std::is_convertible_v<Fact, decltype(any)>) {
            if (const Fact* what = std::get_if<Fact>(&any)) {
                (call<answers>(world, subject, *what, whole), ...);
            }
        }
    }

    template <auto answer>
    static void call(World& world, EntityId subject, const Fact& what, const Event* whole) {
        if constexpr (requires { answer(world, *whole, what); }) {
            answer(world, *whole, what);
        } else if constexpr (requires { answer(world, subject, what); }) {
            answer(world, subject, what);
        } else {
            answer(world, subject);
        }
    }
};

template <class... Rows>
struct ReactionTable {
    static void to_fact(World& world, EntityId subject, const fact::Any& what) {
        (Rows::hear(world, subject, what, nullptr), ...);
    }
    static void to_event(World& world, const Event& event) {
        (Rows::hear(world, event.subject, event.what, &event), ...);
    }
};

/// A fact's answers run in the order in which they stand.
// clang-format off
using Answers = ReactionTable<
    When<event::Hurt, note_hurt, feel_blow, take_offence, note_ambush, interrupt_hurt, cry_out, set_on>,
    When<fact::Attacked, answer_attack>,
    When<event::Died, dismount, take_back_control, note_kill, record_kill, note_killer, drop_work,
         scare_game, count_kill, count_drive_kill, feel_kill, note_death, mourn, lose_crafts,
         hand_down_heirlooms, pass_on_stock, pass_control_on, note_man_eater, tell_master, leave_carcass>,
    When<fact::LifeEnded, record_death, feel_loss>,
    When<fact::Buried, call_burial_rite>,
    When<event::Surprised, drop_work>,
    When<event::Staggered, drop_work>,
    When<fact::Menaced, notice_predator>,
    When<fact::Alarmed, interrupt>,
    When<fact::Failing, warn_of_death>,

    When<event::Landed, suffer_landing>,
    When<fact::Struck, strike>,
    When<fact::Scorched, suffer_burn>,
    When<fact::Swam, tread_water>,
    When<fact::Climbed, practise_climbing>,
    When<fact::Sprinted, rouse_all>,
    When<event::Wrecked, break_up>,

    When<fact::RoundDone, count_round, watch_work, restore_by_work>,
    When<event::Gained, handle_material>,
    When<event::Tamed, come_to_heel>,
    When<event::ActionStarted, dismount_to_work>,
    When<event::CaveClaimed, record_claim>,
    When<event::JourneyEnded, record_journey, look_for_landmarks, face_landmark>,
    When<fact::Halted, settle>,
    When<event::CampMoved, note_camp, record_move, count_move, feel_move>,

    When<event::GroundFound, record_ground, aim_at_ground, feel_find>,
    When<event::Arrived, look_for_landmarks>,
    When<event::LandmarkReached, record_landmark>,
    When<event::Penned, note_penned, close_the_pen, record_drive>,
    When<event::Foreboded, answer_sign, aim_at_beast>,
    When<event::Befell, record_happening, feel_happening>,
    When<event::Passed, stand_down>,
    When<event::Discovered, record_discovery, feel_discovery>,
    When<event::CraftLost, record_lost_craft>,
    When<fact::Avenged, count_vengeance>,
    When<event::GoalMet, record_goal>,
    When<event::Lost, record_defeat>,

    When<fact::Appeared, hand_over, rouse_near>,
    When<event::Born, record_birth, feel_birth, call_birth_rite>,
    When<event::Weaned, grow_up_with_crafts>,
    When<event::CameOfAge, record_coming_of_age, call_age_rite,
         feel<Experience::came_of_age, event::CameOfAge>>,
    When<event::Paired, record_pairing, call_pairing_rite,
         feel<Experience::paired, event::Paired>>,
    When<event::LoreLost, record_lost_lore>,
    When<event::Won, record_victory>,

    When<fact::Underwent, record_mauling, record_painting, undergo, honour_tool>,
    When<event::Conceived, feel<Experience::conceived, event::Conceived>>,
    When<event::Quarrelled, feel<Experience::quarrel, event::Quarrelled>>,
    When<event::BrokeThrough, feel<Experience::through_ice, event::BrokeThrough>>,
    When<event::Ate, feel_meal>,
    When<event::Named, record_byname>,
    When<event::Settled, record_ruling>,
    When<event::RiteBegan, call_to_rite>,

    When<event::BandMet, record_meeting>,
    When<event::StrangersCame, record_raid, warn_of_raiders>,
    When<event::Robbed, record_robbery>,
    When<event::Joined, drop_work, record_joining, feel_joining>,
    When<event::Left, drop_work, record_leaving, feel_parting>,
    When<event::PleaMet, record_help>,
    When<event::GatheringBegan, record_gathering>,
    When<event::Contested, record_contest>,
    When<fact::Provoked, drop_all_work>,
    When<fact::Allied, record_alliance>,
    When<fact::Related, record_words>,
    When<event::CaveTaken, record_lost_cave>>;
// clang-format on

} // namespace

Reactions reactions() {
    return {Answers::to_fact, Answers::to_event};
}

} // namespace ochre
