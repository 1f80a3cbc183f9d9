/// Who one member is: their nature, memories and want, and what they think of the player.
#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/portrayal.hpp"
#include "ui/book/book.hpp"

namespace ochre {
namespace {

class PersonLeaf : public Leaf {
public:
    PersonLeaf(Toolkit& kit, Game& game, EntityId member)
        : Leaf(kit, game, "person", band_screen), member_(member), page_(portray(world(), member)) {
    }

private:
    void show_leaf(const Page& page, const Box& room) override {
        const Person& member = world().people[member_];
        kit().icons.show(page, {room.x, room.y, 200, 200}, world(), member_);
        show_neighbours(page, {room.x, room.y + 216, 200, 34});

        Box column = section(page, {room.x + 226, room.y, 480, room.height},
                             full_name(content(), soul_of(world(), member)));
        const auto paragraph = [&](const std::string& words, ImU32 colour = ink::bone) {
            column.y += words.empty()
                            ? 0
                            : 12 + page.text({column.x, column.y}, words,
                                             {Face::body, colour, Align::left, column.width});
        };
        paragraph(page_.who);
        paragraph(page_.feels);
        if (member_ != game().player()) {
            column = section(page, column, text("person.wants"));
            paragraph(page_.wants);
            paragraph(page_.help, ink::ash);
            column = section(page, column, text("person.opinion"));
            page.bar({column.x, column.y, 240, 12}, (member.heart.opinion + 100) / 200,
                     member.heart.opinion < world().balance.hearts.doubts_below ? ink::blood
                                                                                : ink::moss);
            column.y += 20;
            paragraph(page_.opinion);
        }
        column = section(page, {room.x + 740, room.y, room.width - 740, room.height},
                         text("person.remembers"));
        paragraph(page_.memories.empty() ? text("person.nothing_yet") : "", ink::ash);
        for (const std::string& memory : page_.memories) {
            paragraph(memory);
        }
    }

    void show_neighbours(const Page& page, Box box) {
        const std::vector<EntityId> members = living_members(world(), own_band_id(world()));
        const auto after = std::ranges::find(members, member_) - members.begin() + 1;
        if (menu().chip(page, box, text("person.next"), true) && !members.empty()) {
            member_ = members[after % std::ssize(members)];
            page_ = portray(world(), member_);
        }
        box.y += 42;
        if (menu().chip(page, box, text("person.back"))) {
            turn_to(band_screen(kit(), game()));
        }
    }

    EntityId member_;
    Portrayal page_;
};

} // namespace

std::unique_ptr<Screen> person_screen(Toolkit& kit, Game& game, EntityId member) {
    return std::make_unique<PersonLeaf>(kit, game, member);
}

} // namespace ochre
