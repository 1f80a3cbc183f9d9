#include "game/chronicle_page.hpp"
#include "sim/text/story.hpp"
#include "support/trial.hpp"

namespace ochre::test {

TEST_CASE("The chronicle's page tells the story, and keeps names as plain text") {
    NewGame game = flat();
    game.founders = {{.name = "<script>alert('Aru')</script> {who} & co"},
                     {.name = "Senna", .nature = {true}}};
    Trial trial(game);
    trial.set(trial.me(), Property::health, 0);
    const std::string page = chronicle_page(base(), trial.state(), "</title><b>");
    CHECK_THAT(page, has("&#60;script&#62;alert(&#39;Aru&#39;)&#60;/script&#62; {who} &#38; co "
                         "died of wounds."));
    CHECK_THAT(page, has("<li>Senna") && has("<svg") && has("A band of 2"));
    CHECK_THAT(page, !has("<script") && !has("<b>"));
}

TEST_CASE("The family tree puts each child under its mother") {
    const Chronicle chronicle{.souls = {{}, {}, {.mother = 0}, {.mother = 1}, {.mother = 2}}};
    std::vector<std::pair<int, int>> rows;
    for (const Descent& row : family_tree(chronicle)) {
        rows.emplace_back(row.soul, row.depth);
    }
    CHECK(rows == std::vector<std::pair<int, int>>{{0, 0}, {2, 1}, {4, 2}, {1, 0}, {3, 1}});
}

} // namespace ochre::test
