#include "content/toml_text.hpp"
#include "core/random.hpp"
#include "support/catch.hpp"

namespace ochre::test {

namespace {

const std::string written = R"toml(# My knives
[item.knife]   # the good one
name  = "A # knife"  # keep it short
blow = { damage = 3, edge = "keen" }
tags = [
  "blade", # cuts
]
note = """two
[lines]"""

# Spears
[item."long spear".blow]
damage = 9
)toml";

std::string value_at(const std::string& text, const KeyPath& path) {
    Problems problems;
    const Node root = parse_toml(text, "file", problems);
    INFO(text);
    REQUIRE(problems.lines().empty());
    const Node* found = find_at(root, path);
    return found != nullptr ? toml_of(*found) : "none";
}

std::string replaced(std::string text, const std::string& old, const std::string& now) {
    return text.replace(text.find(old), old.size(), now);
}

} // namespace

TEST_CASE("Setting a value changes nothing else in a hand-written file") {
    CHECK(with_value(written, {"item", "knife", "name"}, text_node("Say \"ah\"")) ==
          replaced(written, R"("A # knife")", R"("Say \"ah\"")"));
    CHECK(with_value(written, {"item", "knife", "blow", "damage"}, number_node(0.5)) ==
          replaced(written, "damage = 3", "damage = 0.5"));
    CHECK(with_value(written, {"item", "knife", "mass_kg"}, number_node(2)) ==
          replaced(written, "\n# Spears", "mass_kg = 2\n\n# Spears"));
    CHECK(with_value(written, {"item", "long spear", "blow", "reach_m"}, number_node(2)) ==
          written + "reach_m = 2\n");
    CHECK(with_value("# No line break", {"item", "axe", "keep"}, number_node(1)) ==
          "# No line break\n\n[item.axe]\nkeep = 1\n");
}

TEST_CASE("Taking out and renaming keep the comments round an entry") {
    CHECK(without(written, {"item", "knife", "tags"}) ==
          replaced(written, "tags = [\n  \"blade\", # cuts\n]\n", ""));
    CHECK(without(written, {"item", "knife"}) ==
          "# My knives\n\n# Spears\n[item.\"long spear\".blow]\ndamage = 9\n");
    CHECK(with_key(written, {"item", "long spear"}, "pike") ==
          replaced(written, "\"long spear\"", "pike"));
    CHECK(value_at(with_key(written, {"item", "knife", "blow", "edge"}, "rim"),
                   {"item", "knife", "blow", "rim"}) == "\"keen\"");
}

TEST_CASE("A key of no entry, such as a mod's description, is added above any heading") {
    CHECK(with_value("id = 'a'", {"about"}, text_node("x")) == "id = 'a'\nabout = \"x\"\n");
    CHECK(with_value("id = 'a'\n[more]\nb = 1\n", {"about"}, text_node("x")) ==
          "id = 'a'\nabout = \"x\"\n[more]\nb = 1\n");
    CHECK(with_value("", {"about"}, text_node("x")) == "about = \"x\"\n");
}

TEST_CASE("Any run of edits leaves TOML that holds just what was set") {
    const std::string start =
        GENERATE(as<std::string>(), "", "item.a.x.p = 1\n", "[item]\na = { x = { p = 1 } }\n",
                 "[item.a.x]\np = 1\n[item.a]\ny.p = 1\n");
    std::string text = start;
    Dice dice(1, "edits");
    for (int edit = 0; edit < 60; ++edit) {
        const KeyPath path{"item", dice.chance(0.7) ? "a" : "b", dice.chance(0.5) ? "x" : "y",
                           dice.chance(0.5) ? "p" : "q"};
        const KeyPath other{path[0], path[1], path[2], path[3] == "p" ? "q" : "p"};
        const std::string before = value_at(text, other);
        const bool erases = dice.chance(0.3);
        text = erases ? without(text, path) : with_value(text, path, number_node(edit));
        CHECK(value_at(text, path) == (erases ? "none" : std::to_string(edit)));
        CHECK(value_at(text, other) == before);
    }
}

} // namespace ochre::test
