#include "sim/rules/bands/absence.hpp"

#include "sim/physics/contacts.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

constexpr double unfolds_within_m = 900;
constexpr double folds_beyond_m = 1500;

void top_up(World& world, EntityId person, Stack stack) {
    stack.count -= count_of(world.people[person], stack.item);
    if (stack.count > 0) {
        give(world.content, world.people[person], {stack.item, stack.count});
        world.ledger.credit(stack);
    }
}

void take_up_ways(World& world, EntityId person, const People& people) {
    for (const ItemId item : people.wears) {
        top_up(world, person, {item, 1});
    }
    for (const CraftId craft : people.crafts) {
        know_already(world, person, craft);
    }
}

bool is_at_hand(const Band& band, SoulIndex soul) {
    return band.chronicle.souls[soul].is_member() && (!band.missing || band.missing->soul != soul);
}

/// One who has never been in the world has a talent, and the kit that everyone keeps.
EntityId bring_in(World& world, EntityId id, SoulIndex soul, Vec2 near) {
    const Content& content = world.content;
    Band& band = world.bands[id];
    Dice dice(band.key, "member", soul);
    const Vec2 place = kept_on_continent(standing_room(world, near + dice.within(7), 0.4));
    if (const Absentee* known = band.absentee(soul)) {
        const Absentee absentee = *known;
        band.absent.erase(band.absent.begin() + (known - band.absent.data()));
        come_back(world, absentee, place);
        return absentee.id;
    }
    const EntityId person = embody(world, id, soul, place);
    know_basics(world, person, world.balance.learning.strangers_know);
    if (const std::vector<Skill>& skills = content.all<Skill>().entries; !skills.empty()) {
        world.people[person].skills[content.id_of(skills[dice.bits() % skills.size()])] =
            world.balance.skills.talent;
    }
    for (const ItemId item : content.recipes.kept) {
        give(content, world.people[person], {item, content[item].keep});
        world.ledger.credit(Stack{item, content[item].keep});
    }
    if (const People* people = people_of(world, id);
        people != nullptr &&
        age_of(band.chronicle.souls[soul], world.now) >= world.life_course().grown_y) {
        take_up_ways(world, person, *people);
    }
    return person;
}

void hand_out_infant(World& world, EntityId band, SoulIndex infant) {
    const std::vector<EntityId>& members = world.bands[band].members;
    const auto mother =
        std::ranges::find(members, world.bands[band].chronicle.souls.at(infant).mother,
                          [&](EntityId id) { return world.people[id].life.soul; });
    if (const EntityId carer = mother != members.end() ? *mother : foster_parent(world, band)) {
        world.people[carer].life.infants.push_back(infant);
    }
}

void pitch_camp(World& world, EntityId id) {
    Band& band = world.bands[id];
    // What a missing mod defines stays folded.
    std::erase_if(band.folded, [&](const StructureOutline& kept) {
        const bool returns = !world.content.is_absent(kept.built.structure);
        if (returns) {
            unfold_structure(world, kept);
        }
        return returns;
    });
    if (std::exchange(band.pitched, true)) {
        return;
    }
    for (const StructureId structure : world.life_course().camp) {
        if (const std::optional<Vec2> site = site_near(world, band.camp, structure)) {
            const EntityId built = add_built(world, structure, at_height(*site, -1e4), id);
            world.bodies[built].facing = at_height(unit(*site - band.camp), 0);
            make_way_for(world, built);
        }
    }
}

} // namespace

void unfold_band(World& world, EntityId band) {
    pitch_camp(world, band);
    world.bands[band].presence = Presence::home;
    const std::vector<Soul>& souls = world.bands[band].chronicle.souls;
    std::vector<SoulIndex> infants;
    for (SoulIndex soul = 0; soul < std::ssize(souls); ++soul) {
        if (!is_at_hand(world.bands[band], soul)) {
            continue;
        }
        if (age_of(souls[soul], world.now) < world.life_course().weaned_y &&
            world.bands[band].absentee(soul) == nullptr) {
            infants.push_back(soul);
        } else {
            bring_in(world, band, soul, world.bands[band].camp);
        }
    }
    for (const SoulIndex infant : infants) {
        hand_out_infant(world, band, infant);
    }
    for (const Stack& stack :
         world.bands[band].camp_before ? world.life_course().fare : std::vector<Stack>()) {
        for (const EntityId member : world.bands[band].members) {
            top_up(world, member, stack);
        }
    }
}

EntityId unfold_missing(World& world, EntityId band) {
    const Missing missing = std::exchange(world.bands[band].missing, {}).value_or(Missing{});
    return bring_in(world, band, missing.soul, missing.place);
}

std::vector<EntityId> unfold_party(World& world, EntityId band, Vec2 place, int count) {
    const std::vector<Soul>& souls = world.bands[band].chronicle.souls;
    const int most = std::min(count, world.bands[band].count() - 1);
    std::vector<EntityId> party;
    for (SoulIndex soul = 0; soul < std::ssize(souls) && std::ssize(party) < most; ++soul) {
        if (is_at_hand(world.bands[band], soul) &&
            age_of(souls[soul], world.now) >= world.life_course().grown_y) {
            party.push_back(bring_in(world, band, soul, place));
        }
    }
    return party;
}

void fold_band(World& world, EntityId band) {
    for (const EntityId id : std::vector(world.bands[band].members)) {
        if (world.is_alive(id)) {
            world.bands[band].absent.push_back(go_away(world, id));
        } else {
            world.ledger.debit_all(world.people[id].carried);
            remove_person(world, id);
        }
    }
    for (const EntityId id :
         world.built.ids_where([&](const Built& built) { return built.owner == band; })) {
        if (!world.boats.has(id)) {
            world.bands[band].folded.push_back(fold_structure(world, id));
        }
    }
    world.bands[band].presence = Presence::away;
    world.bands[band].fight = {};
    if (world.bands[band].count() < 2) {
        remove_band(world, band);
    }
}

void survey_bands(World& world) {
    for (const EntityId id : world.bands.all_ids()) {
        const Band& band = world.bands[id];
        const auto [apart, nearest] = nearest_played(world, band.camp, folds_beyond_m);
        if (band.presence == Presence::away && apart < unfolds_within_m) {
            unfold_band(world, id);
        } else if (band.presence == Presence::home
                       ? !nearest && !world.is_played(id)
                       : band.is_abroad() && world.now >= band.leaves_at) {
            fold_band(world, id);
            continue;
        }
        if (band.presence == Presence::home && apart < unfolds_within_m &&
            world.people[nearest].band != id) {
            meet(world, world.people[nearest].band, id);
        }
    }
}

} // namespace ochre
