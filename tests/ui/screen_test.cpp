#include "support/catch.hpp"
#include "ui/widgets/screen.hpp"

namespace ochre::test {
namespace {

struct Noting : Screen {
    Noting(std::string& its_notes, char its_name) : notes(its_notes), name(its_name) {}

    void enter() override { notes += {'+', name}; }
    void leave() override { notes += {'-', name}; }
    void show(const Page& /*page*/) override {}

    std::string& notes;
    char name;
};

} // namespace

TEST_CASE("One screen is active at a time, and is told when it enters and leaves") {
    std::string notes;
    Screens screens;
    screens.start(std::make_unique<Noting>(notes, 'a'));
    CHECK(notes.empty());
    screens.settle();
    screens.push(std::make_unique<Noting>(notes, 'b'));
    screens.settle();
    screens.pop();
    screens.settle();
    screens.clear();
    screens.settle();
    CHECK(notes == "+a-a+b-b+a-a");
    CHECK(screens.active() == nullptr);
}

} // namespace ochre::test
