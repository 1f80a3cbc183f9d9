#include "display/fonts.hpp"
#include "support/catch.hpp"

namespace ochre::test {

TEST_CASE(
    "A font is found by its family and weight, and another stands in for one that is missing") {
    const FontFile lato = find_font("Lato:semibold").value_or(FontFile());
    CHECK(lato.family == "Lato");
    CHECK(lato.path != find_font("Lato:light").value_or(lato).path);
    CHECK(find_font("No Such Face,Vollkorn").value_or(FontFile()).family == "Vollkorn");
}

} // namespace ochre::test
