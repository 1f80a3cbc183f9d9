/// What each member is doing and why, and the orders and jobs that they can be given.
#include "sim/actions/offers.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/portrayal.hpp"
#include "ui/book/book.hpp"
#include "ui/book/item_picker.hpp"
#include "ui/hud/phrases.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

class BandLeaf : public Leaf {
public:
    BandLeaf(Toolkit& kit, Game& game) : Leaf(kit, game, "band", band_screen) {
        const command::Look& gaze = game.helm.gaze();
        sighting_ = look(world(), game.player(), direction(gaze.yaw, gaze.pitch));
        for (const auto& row : world().people) {
            if (is_member(world(), row.id)) {
                members_.push_back(row.id);
                rows_.emplace_back(row.id, no_soul);
                for (const SoulIndex infant : row.component.life.infants) {
                    rows_.emplace_back(row.id, infant);
                }
            }
        }
        const EntityId* seen = std::get_if<EntityId>(&sighting_.target);
        const auto other =
            std::ranges::find_if(members_, [&](EntityId id) { return id != game.player(); });
        chosen_ = other != members_.end() ? *other : game.player();
        chosen_ = seen != nullptr && is_member(world(), *seen) ? *seen : chosen_;
    }

private:
    bool is_typing() const override { return picker_.is_typing(); }

    void show_leaf(const Page& page, const Box& room) override {
        const Box right{room.x + 560, room.y, room.width - 560, room.height};
        show_members(page, {room.x, room.y, 530, room.height});
        show_person(page, right, world().people[chosen_]);
        show_orders(page,
                    section(page, {right.x, right.y + 136, right.width, 260}, text("band.orders")));
        show_jobs(page,
                  section(page, {right.x, right.y + 418, right.width, 150}, text("band.jobs")));
    }

    std::string reason_of(const Mind& mind) const {
        if (mind.calling || mind.drive) {
            return mind.calling ? content()[mind.calling].reason : content()[mind.drive].reason;
        }
        return text("motive." + std::string(name_of(mind.motive)));
    }

    std::string doing_text(EntityId id) const {
        const Person& member = world().people[id];
        if (world().is_steered(id)) {
            return text("band.you");
        }
        const Action* action = member.activity ? &content()[member.activity->action] : nullptr;
        const bool obeys = member.order.kind != OrderKind::none &&
                           (action == nullptr || member.mind.motive == Motive::order);
        const std::string why = obeys ? text("obeying." + std::string(name_of(member.order.kind)))
                                      : reason_of(member.mind);
        return action == nullptr
                   ? why
                   : text("band.doing", {{"doing", action->doing_or_name()}, {"why", why}});
    }

    void show_infant(const Page& page, const Box& row, const Person& carer, const Soul& infant) {
        const double age = age_of(infant, world().now);
        page.fill({row.x + 30, row.y, row.width - 30, row.height}, faded(ink::thong, 0.2), 8);
        kit().icons.show(page, {row.x + 39, row.y + 9, 36, 36}, world(), infant);
        const std::string span =
            age < 1 ? days_text(content(), 365 * age) : std::to_string(floor_of(age));
        page.text({row.x + 86, row.y + 5},
                  page.fitted(text("person.infant", {{"name", infant.name}, {"age", span}}),
                              Face::body, 400));
        page.text({row.x + 86, row.y + 30},
                  page.fitted(text("person.carried", {{"name", carer.name}}), Face::small, 400),
                  {Face::small, ink::ash});
    }

    void show_members(const Page& page, const Box& box) {
        const int rows = static_cast<int>(rows_.size());
        scroll_.follow(page, box, menu(), 0, rows, 57);
        for (int i = 0; i < rows; ++i) {
            const std::optional<Box> row = scroll_.box_of(i);
            if (!row) {
                menu().skip();
                continue;
            }
            const auto [id, infant] = rows_[i];
            const Person& member = world().people[id];
            if (infant != no_soul) {
                chosen_ = menu().choice(page, *row) ? id : chosen_;
                show_infant(page, *row, member, own_band(world()).chronicle.souls.at(infant));
                continue;
            }
            page.fill(*row, faded(ink::thong, id == chosen_ ? 1 : 0.3), 8);
            chosen_ = menu().choice(page, *row) ? id : chosen_;
            kit().icons.show(page, {row->x + 3, row->y + 3, 47, 47}, world(), id);
            page.text(
                {row->x + 60, row->y + 5},
                page.fitted(fmt::format("{}, {}", full_name(content(), soul_of(world(), member)),
                                        floor_of(age_y(world(), member))),
                            Face::body, 240));
            page.text({row->x + 60, row->y + 30},
                      page.fitted(doing_text(id), Face::small, row->width - 70),
                      {Face::small, ink::bone});
            double x = row->right() - 216;
            for (const auto& [level, colour] : {std::pair{world().creatures[id].health, ink::blood},
                                                {member.needs[Need::water], ink::water},
                                                {member.needs[Need::food], ink::ochre},
                                                {member.needs[Need::warmth], ink::bone}}) {
                page.bar({x, row->y + 11, 49, 11}, level / full_need, colour);
                x += 53;
            }
        }
    }

    void show_person(const Page& page, const Box& box, const Person& member) {
        const Life& life = member.life;
        std::string about;
        for (const TraitId trait : life.nature.traits) {
            add_clause(about, content()[trait].name + ": " + content()[trait].help);
        }
        std::string kin = world().people.has(life.mate)
                              ? text("band.mate", {{"name", world().people[life.mate].name}})
                              : "";
        add_clause(kin, life.due != never
                            ? text("band.due", {{"day", content().day_text(date_of(life.due).day)}})
                            : "");

        for (const auto& [other, bond] : life.bonds) {
            if (other == game().player()) {
                add_clause(kin, text(bond >= world().balance.society.courts_from ? "band.friend"
                                                                                 : "band.bond",
                                     {{"amount", fmt::format("{:+.0f}", bond)}}));
            }
        }
        kit().icons.show(page, {box.x, box.y, 120, 120}, world(), chosen_);
        const Box beside = section(page, {box.x + 134, box.y, box.width - 410, 120}, member.name);
        const Lettering small{Face::small, ink::bone, Align::left, box.width - 134};
        page.text({beside.x, beside.y + 4 + page.text({beside.x, beside.y}, about, small)}, kin,
                  {Face::small, ink::ash, Align::left, small.wrap});
        page.text({beside.x, box.y + 106},
                  page.fitted(wish_text(world(), member), Face::small, small.wrap),
                  {Face::small, ink::ochre});
        if (menu().chip(page, {box.right() - 270, box.y, 112, 32}, text("person.open"), true)) {
            turn_to(person_screen(kit(), game(), chosen_));
        }
        if (chosen_ != game().player() &&
            menu().chip(page, {box.right() - 150, box.y, 150, 32}, text("band.play_as"), true)) {
            order_and_close(command::Become{chosen_});
        }
    }

    void give(OrderKind kind) {
        const EntityId* seen = std::get_if<EntityId>(&sighting_.target);
        const bool for_item = kind == OrderKind::gather || kind == OrderKind::make;
        const Vec2 place = kind == OrderKind::go && sighting_.target != Target()
                               ? on_map(sighting_.point)
                               : world().place_of(game().player());
        const Order wanted{kind, place, for_item ? picker_.chosen() : Stack(),
                           seen != nullptr && world().animals.has(*seen) ? *seen : EntityId{}};
        for (const EntityId id : members_) {
            if (id != game().player() && (everyone_ || id == chosen_)) {
                const bool obeys = order(command::GiveOrder{id, wanted});
                const Person& member = world().people[id];
                if (id == chosen_ && kind != OrderKind::none &&
                    (obeys || is_mutinous(world(), member) ||
                     stirred(world(), member, Emotion::fear) != nullptr)) {
                    game().chatter.prompt(world(), obeys ? Occasion::obey : Occasion::refuse, id,
                                          game().player());
                }
            }
        }
    }

    void show_orders(const Page& page, const Box& box) {
        const double width = box.width / 5;
        for (const OrderKind kind : all_of<OrderKind>()) {
            const auto [row, column] = std::div(static_cast<int>(kind), 5);
            if (!is_signal(kind) &&
                menu().chip(page, {box.x + width * column, box.y + 42 * row, width - 6, 36},
                            text("order." + std::string(name_of(kind))),
                            kind == world().people[chosen_].order.kind)) {
                give(kind);
            }
        }
        everyone_ =
            menu().chip(page, {box.x + 4 * width, box.y + 42, width - 6, 36},
                        text(everyone_ ? "band.to_all" : "band.to_one"), everyone_) != everyone_;
        page.text({box.x, box.y + 84}, text("band.how"), {Face::small, ink::ash});
        picker_.show(page, {box.x, box.y + 114, box.width, 118}, kit(), menu());
    }

    void show_jobs(const Page& page, const Box& box) {
        const Person& member = world().people[chosen_];
        std::vector<std::pair<std::string, command::SetJob>> jobs;
        for (const Job job : all_of<Job>()) {
            jobs.emplace_back(text("job." + std::string(name_of(job))),
                              command::SetJob{chosen_, job, member.jobs[job]});
        }
        for (const Calling& calling : content().all<Calling>()) {
            if (const Id<Calling> id = content().id_of(calling); !content().is_absent(id)) {
                jobs.emplace_back(
                    calling.name,
                    command::SetJob{chosen_, Job::fire, member.priority_of(id, calling), id});
            }
        }
        const double width = box.width / 4;
        const double height = std::min(42.0, 96 / std::ceil(static_cast<double>(jobs.size()) / 4));
        for (int index = 0; auto& [name, set] : jobs) {
            const auto [row, column] = std::div(index++, 4);
            if (menu().chip(
                    page, {box.x + width * column, box.y + height * row, width - 6, height * 6 / 7},
                    text("priority." + std::to_string(set.priority), {{"job", name}}),
                    set.priority == top_priority)) {
                set.priority = (set.priority + 1) % (top_priority + 1);
                order(set);
            }
        }
    }

    Sighting sighting_;
    std::vector<EntityId> members_;
    /// Each member, and after them any infants that they carry.
    std::vector<std::pair<EntityId, SoulIndex>> rows_;
    EntityId chosen_;
    bool everyone_ = false;
    ItemPicker picker_;
    Scroll scroll_;
};

} // namespace

std::unique_ptr<Screen> band_screen(Toolkit& kit, Game& game) {
    return std::make_unique<BandLeaf>(kit, game);
}

} // namespace ochre
