#include "support/stagehand.hpp"

#include "sim/new_game.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/past.hpp"
#include "sim/reactions.hpp"
#include "sim/rules/bands/absence.hpp"
#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/rules/hearts/band_conditions.hpp"
#include "sim/rules/hearts/memories.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/lives/society.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre::test {
namespace {

using enum Condition;

NewGame staged_game() {
    NewGame game = valley(1, 8);
    game.scenario.discovery = true;
    return game;
}

void camp_at(World& world, Vec2 place) {
    Band& band = world.bands[own_band_id(world)];
    band.camp = place;
    for (const EntityId id : band.members) {
        put_at(world, id, at_height(place + heading(id.index) * 2, -1e4));
    }
}

/// Eight unencumbered strangers to each other, camped at a ground and knowing of others.
const State& first_state() {
    static const State state = [] {
        const std::unique_ptr<World> world =
            new_world(base(), staged_game(), &terrain_of(staged_game()));
        const EntityId band = own_band_id(*world);
        reveal_grounds(*world, band, world->bands[band].camp, 40'000);
        Nearest<Vec2> nearest{1e9};
        each_ground_near(*world, base()[base().get<Plenty>("salmon_run")], world->bands[band].camp,
                         40'000, [&](const GroundKey& /*key*/, const Ground& ground) {
                             nearest.offer(ground.camp,
                                           distance(ground.camp, world->bands[band].camp));
                         });
        camp_at(*world, nearest.found);
        for (const EntityId id : world->bands[band].members) {
            world->people[id].carried.clear();
            world->people[id].needs.values.fill(full_need);
        }
        const State& staged = *world;
        return staged;
    }();
    return state;
}

bool is_of_the_moment(Condition each) {
    return each <= thunder || each == frost_near || each == winter_short || each == plenty_coming ||
           each == plenty_here || each == gathering_near;
}

/// The first on which the real calendar and weather are as the match asks.
Turns moment_for(const Match& match) {
    static const std::vector<std::pair<Turns, Conditions>> moments = [] {
        World world(base(), first_state(), reactions(), &terrain_of(staged_game()));
        std::vector<std::pair<Turns, Conditions>> all;
        for (const Turns last = world.now + 2 * one_year; world.now < last;
             world.now += 7 * one_hour) {
            all.emplace_back(world.now, band_particulars(world, own_band_id(world)).holds);
        }
        return all;
    }();
    const auto found = std::ranges::find_if(moments, [&](const auto& moment) {
        return std::ranges::all_of(all_of<Condition>(), [&](Condition each) {
            return !is_of_the_moment(each) ||
                   (moment.second[each] ? !match.unless[each] : !match.when[each]);
        });
    });
    return found != moments.end() ? found->first : moments.front().first;
}

/// Who is on the stage, and the ways to change it.
struct Props {
    World& world;
    EntityId speaker;
    EntityId listener;
    /// Members who have no part yet.
    std::vector<EntityId> extras;

    Band& band() const { return world.bands[own_band_id(world)]; }
    Person& me() const { return world.people[speaker]; }
    Person& you() const { return world.people[listener]; }
    Soul& soul(EntityId id) const {
        return world.band_of(id).chronicle.souls[world.people[id].life.soul];
    }
    Vec2 here() const { return world.place_of(speaker); }
    Relation& relation() const { return world.band_of(speaker).relate_to(own_band_id(world)); }

    EntityId extra() {
        const EntityId id = extras.back();
        extras.pop_back();
        return id;
    }
    void sex(EntityId id, bool female) const {
        world.people[id].life.nature.female = soul(id).nature.female = female;
    }
    void stock(std::string_view item, double days) const {
        const ItemId id = base().get<Item>(item);
        const double count =
            days * outlook_of(world, own_band_id(world)).kcal_a_day / base()[id].kcal;
        add_loose(world, {id, static_cast<int>(count)}, at_height(band().camp, -1e4));
    }
    void remember(EntityId id, std::string_view memory) const {
        leave_memory(world, id, base().get<Memory>(memory), {.whom = extras.front()});
    }
    void sicken(EntityId id) const {
        world.people[id].physique.illnesses.push_back({base().get<Ailment>("chill"), {}, never});
    }
    void wound(EntityId id, bool broken) const {
        world.people[id].physique.injuries.push_back(
            {.depth = 20, .unhealed = 20, .broken = broken});
    }
    void conceive(EntityId id) const {
        sex(id, true);
        world.people[id].life.due = world.now + 50 * one_day;
        world.people[id].life.sire = 0;
    }
    void pair(EntityId other) const {
        if (!me().life.mate) {
            sex(other, !me().life.nature.female);
            pair_off(world, speaker, other);
        }
    }
    void bear(EntityId parent, EntityId offspring) const {
        soul(offspring).father = world.people[parent].life.soul;
    }
};

void arrange_stores(Props& it, Condition each) {
    const double days = each == stores_full ? 80 : 6;
    if (each == stores_low || each == stores_full) {
        it.stock("pemmican", days);
    } else if (each == meat_lean) {
        it.stock("dried_meat", 10);
    } else if (each == food_spoiling) {
        it.stock("berries", 400);
    } else if (each == food_cached) {
        const Vec2 place = it.band().camp + Vec2{4000, 0};
        const EntityId store = add_built(it.world, base().get<Structure>("long_rack"),
                                         at_height(place, -1e4), own_band_id(it.world));
        it.world.stores[store].lots.push_back({base().get<Item>("pemmican"), 100});
        it.band().chart.camps.push_back({place});
    } else if (each == landmark_near || each == at_landmark) {
        it.world.land.each_landmark_near(
            it.here(), 5000, [&](const LandmarkSite& site, const Landmark& /*kind*/) {
                it.band().chart.landmarks[site.square] = each == at_landmark;
                if (each == at_landmark) {
                    camp_at(it.world, site.approach());
                }
            });
    }
}

void arrange_band(Props& it, Condition each) {
    World& world = it.world;
    Band& band = it.band();
    switch (each) {
    case new_camp:
        band.policy.camped_at = world.now;
        break;
    case long_camp:
        band.policy.camped_at = world.now - 40 * one_day;
        break;
    case land_spent:
        world.unrest.push_back({band.camp, 500, world.now});
        break;
    case in_cave:
        camp_at(world, world.land.caves().nearest(band.camp)->hall());
        break;
    case marching:
        band.journey.route = {band.camp};
        break;
    case laying_in:
        band.council.holds_until[Course::lay_in] = world.now + one_day;
        break;
    case rationing:
        band.council.holds_until[Course::ration] = world.now + one_day;
        break;
    case leader_lost:
        band.chronicle.leader_died = world.now;
        break;
    case game_seen:
        band.chart.game.push_back(
            {{}, base().get<Species>("red_deer"), 3, band.camp + Vec2{900, 0}, world.now});
        break;
    case beast_near:
        band.chart.dangers.push_back(
            {band.camp + Vec2{900, 0}, base().get<Species>("wolf"), world.now + one_day});
        break;
    case neighbours:
        add_band(world, band.camp + Vec2{9000, 0}, 10, Dice(1, "stage"));
        break;
    case idea_near:
        band.insights[base().get<Craft>("bows")] = {1000, world.now};
        break;
    case grave_near:
        band.chronicle.souls.push_back({.name = "Hask", .died = world.now, .died_at = band.camp});
        break;
    case by_painting:
        band.chronicle.paintings.push_back({it.here(), {1, 0}, 0, 0, world.now});
        break;
    case someone_ill:
        it.sicken(it.extra());
        break;
    case small_band:
        while (it.band().count() > 4) {
            const EntityId id = it.extra();
            it.soul(id).left = world.now;
            remove_person(world, id);
        }
        break;
    case large_band:
        while (it.band().count() < 12) {
            add_person(world, own_band_id(world), it.here(), {"Extra"});
        }
        break;
    default:
        arrange_stores(it, each);
    }
}

void arrange_speaker(Props& it, Condition each) {
    Person& me = it.me();
    switch (each) {
    case woman:
    case man:
        it.sex(it.speaker, each == woman);
        break;
    case child:
        set_age(it.world, it.speaker, 6);
        break;
    case youth:
        set_age(it.world, it.speaker, 13);
        break;
    case old:
        set_age(it.world, it.speaker, 60);
        break;
    case expecting:
        it.conceive(it.speaker);
        break;
    case newcomer:
        it.soul(it.speaker).came = it.world.now;
        break;
    case bynamed:
        it.soul(it.speaker).byname = base().get<Byname>("otter");
        break;
    case best_hunter:
        me.heart.times[Experience::big_kill] = 9;
        break;
    case adorned:
        give(base(), me, {base().get<Item>("shell_necklace"), 1});
        break;
    case hungry:
        me.needs[Need::food] = 30;
        break;
    case starving:
        me.physique.fat_kg = 1;
        break;
    case thirsty:
        me.needs[Need::water] = 30;
        break;
    case cold:
        me.needs[Need::warmth] = 50;
        break;
    case tired:
        me.needs[Need::rest] = 20;
        break;
    case wet:
        me.wetness = 1;
        break;
    case hurt:
    case lame:
        it.wound(it.speaker, each == lame);
        break;
    case ill:
        it.sicken(it.speaker);
        break;
    case scarred:
        me.physique.scars[BodyPart::torso] = 1;
        break;
    case glad:
        me.physique.spirits = 90;
        break;
    case low:
        me.physique.spirits = 20;
        break;
    case grieving:
        it.remember(it.speaker, "lost_to_sickness");
        break;
    case afraid:
        it.remember(it.speaker, "through_ice");
        break;
    case loyal:
        me.heart.opinion = 70;
        break;
    case doubting:
        me.heart.opinion = -25;
        break;
    case mutinous:
        me.heart.opinion = -60;
        break;
    case wanting:
    case promised:
        me.heart.wish = {me.heart.wish.want ? me.heart.wish.want : base().get<Want>("company"),
                         it.world.now, each == promised};
        break;
    case sole_keeper:
        me.crafts.push_back(base().get<Craft>("ivory"));
        break;
    case has_infant:
        me.life.infants.push_back(add_soul(it.world, me.band, {"Tot", 1}, 2));
        break;
    case has_child:
        it.bear(it.speaker, it.extra());
        break;
    case has_heirloom:
        it.band().chronicle.heirlooms.push_back(
            {"Patience", base().get<Item>("flint_knife"), {}, {0}});
        me.carried.push_back({.item = base().get<Item>("flint_knife"), .count = 1, .heirloom = 1});
        break;
    default:
        arrange_band(it, each);
    }
}

void arrange_listener(Props& it, Condition each) {
    const bool female = it.me().life.nature.female;
    switch (each) {
    case to_own_child:
        it.bear(it.speaker, it.listener);
        break;
    case to_parent:
        it.bear(it.listener, it.speaker);
        break;
    case to_sibling:
        it.soul(it.speaker).father = it.soul(it.listener).father =
            it.world.people[it.extra()].life.soul;
        break;
    case to_friend:
    case acquainted:
        it.me().life.bonds[it.listener] = 60;
        break;
    case to_rival:
        it.me().life.bonds[it.listener] = -60;
        break;
    case to_beloved:
        it.sex(it.listener, !female);
        break;
    case to_woman:
    case to_man:
        it.sex(it.listener, each == to_woman);
        break;
    case to_child:
        set_age(it.world, it.listener, 6);
        break;
    case to_elder:
        set_age(it.world, it.listener, 60);
        break;
    case to_hurt:
        it.wound(it.listener, false);
        break;
    case to_expecting:
        it.conceive(it.listener);
        break;
    case to_newcomer:
        it.soul(it.listener).came = it.world.now;
        break;
    case to_grieving:
        it.remember(it.listener, "lost_to_sickness");
        break;
    case to_armed:
        give(base(), it.you(), {base().get<Item>("wooden_spear"), 1});
        break;
    case once_ours:
        it.me().heart.once_of = own_band_id(it.world);
        break;
    case friendly:
        it.relation().regard = 40;
        break;
    case hostile:
        it.relation().regard = -80;
        break;
    case wary:
        it.relation().regard = -20;
        break;
    case land_poor:
        it.world.band_of(it.speaker).spent = 0.8;
        break;
    case rivals_in_love: {
        const EntityId beloved = it.extra();
        it.sex(it.listener, female);
        it.sex(beloved, !female);
        it.me().life.bonds[beloved] = it.you().life.bonds[beloved] = 30;
        break;
    }
    default:
        arrange_speaker(it, each);
    }
}

void arrange_mate(Props& it, const Match& match) {
    if (match.when[to_mate] || match.when[has_mate] || match.when[mate_expecting] ||
        match.unless[single]) {
        if (match.when[mate_expecting] || match.when[to_expecting]) {
            it.sex(it.speaker, false);
        }
        it.pair(match.when[to_mate] ? it.listener : it.extra());
    }
    if (match.when[mate_expecting]) {
        it.conceive(it.me().life.mate);
    }
}

void arrange_lists(Props& it, const Match& match) {
    World& world = it.world;
    if (!match.traits.empty()) {
        it.me().life.nature.traits = {match.traits.front()};
    }
    if (!match.wants.empty()) {
        it.me().heart.wish = {match.wants.front(), world.now};
    }
    if (!match.peoples.empty()) {
        world.band_of(it.speaker).name = base()[match.peoples.front()].names.front();
    }
    if (!match.happenings.empty()) {
        world.fortune.occurrences.push_back({.happening = match.happenings.front()});
    }
    if (!match.memories.empty()) {
        leave_memory(
            world, it.speaker, match.memories.front(),
            {.whom = match.when[to_them] ? it.listener : it.extras.front(), .thing = "wolf"});
        Recollection& memory = it.me().heart.memories.front();
        memory.place = match.unless[at_the_place] ? memory.place + Vec2{9000, 0} : memory.place;
        memory.fresh_until =
            match.unless[grieving] || match.unless[afraid] ? world.now : memory.fresh_until;
    }
}

/// Gives one of its grown people.
EntityId camp_strangers(World& world, bool gathered) {
    const Vec2 camp = own_band(world).camp;
    const EntityId band = add_band(world, camp, 12, Dice(1, "stage"));
    unfold_band(world, band);
    world.bands[band].first_regard = 5;
    world.bands[band].spent = 0;
    world.bands[band].camp_before = gathered ? std::optional(camp) : std::nullopt;
    return world.bands[band].members.front();
}

} // namespace

Stagehand::Stagehand(const Match& match, Between who, bool guest)
    : world_(
          std::make_unique<World>(base(), first_state(), reactions(), &terrain_of(staged_game()))) {
    World& world = *world_;
    world.now = moment_for(match);
    const std::vector<EntityId> members = own_band(world).members;
    world.bands[own_band_id(world)].policy.camped_at = world.now - 10 * one_day;
    const bool has_strangers =
        guest || who == Between::stranger_and_player || match.when[at_gathering];
    const EntityId stranger =
        has_strangers ? camp_strangers(world, match.when[at_gathering]) : EntityId{};
    speaker = who == Between::stranger_and_player ? stranger : members[1];
    listener = who == Between::members ? members[2] : members[0];
    listener = guest ? stranger : listener;

    Props props{world, speaker, listener, {members.begin() + 3, members.end()}};
    arrange_lists(props, match);
    for (const Condition each : all_of<Condition>()) {
        if (match.when[each]) {
            arrange_listener(props, each);
        }
    }
    if (match.unless[grown]) {
        arrange_speaker(props, youth);
    }
    arrange_mate(props, match);
    if (match.unless[no_food] && !match.when[stores_low]) {
        props.stock("pemmican", 20);
    }
    listener = who == Between::nobody ? EntityId{} : listener;
}

} // namespace ochre::test
