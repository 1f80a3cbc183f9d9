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
    const std::string page =
        chronicle_page(trial.world(), "</title><u>",
                       {.portraits = {{1, 1, "abcd"}}, .map = {1, 1, "abcd"}, .map_width_m = 1000});
    CHECK_THAT(page, has("&#60;script&#62;alert(&#39;Aru&#39;)&#60;/script&#62; {who} &#38; co "
                         "died of wounds, aged 25."));
    CHECK_THAT(page, has("<li>Senna") && has("<svg") && has("A band of 2") &&
                         has("src='data:image/png;base64,iVBOR"));
    CHECK_THAT(page, !has("<script") && !has("<u>"));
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
