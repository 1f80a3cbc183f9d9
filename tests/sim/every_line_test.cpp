/// Sets the stage for each line, want and dilemma of the base mod, and sees that it arises.
#include "sim/checks/people_invariants.hpp"
#include "sim/checks/society_invariants.hpp"
#include "sim/door/commands.hpp"
#include "sim/text/counsel_text.hpp"
#include "sim/text/portrayal.hpp"
#include "sim/text/speech.hpp"
#include "sim/text/story.hpp"
#include "support/stagehand.hpp"

namespace ochre::test {
namespace {

bool is_said_to_player(Occasion on) {
    return on == Occasion::greet || on == Occasion::obey || on == Occasion::refuse ||
           on >= Occasion::ask_self;
}

bool is_said_to_anyone(Occasion on) {
    return on == Occasion::chat || (on >= Occasion::teach && on <= Occasion::tale);
}

std::optional<Utterance> wait_for_line(const Stagehand& stage, const SpokenLine& line) {
    Phrasebook phrasebook;
    while (std::optional<Utterance> said = phrasebook.utter(stage.world(), line.on, stage.speaker,
                                                            stage.listener, "it", false)) {
        if (said->line == base().id_of(line)) {
            return said;
        }
    }
    return std::nullopt;
}

void answer_dilemma(const Dilemma& dilemma, int option) {
    Stagehand stage(dilemma.match, Stagehand::Between::members,
                    dilemma.arises == Arising::guest && !dilemma.starving);
    World& world = stage.world();
    const EntityId me = player_of(world);
    REQUIRE_FALSE(apply_command(world, command::PutDilemma{me, base().id_of(dilemma)}).refusal);
    const Choice choice = own_band(world).council.choice;
    REQUIRE(choice.options.size() == dilemma.options.size());
    const CounselText words = counsel_text(world, own_band_id(world), choice.options.at(option));
    CHECK_THAT(choice_text(world, own_band_id(world)).second + words.say + words.reason +
                   words.cost + words.risk,
               !has("{"));

    REQUIRE_FALSE(
        apply_command(world, PlayerCommand{me, command::Choose{choice.id, option}}).refusal);
    const Chronicle& chronicle = own_band(world).chronicle;
    const auto told = std::ranges::find(chronicle.annals, AnnalKind::chose, &Annal::what);
    REQUIRE(told != chronicle.annals.end());
    CHECK_THAT(annal_text(base(), chronicle, *told), !has("{") && has(choice.blanks.at("one")));
    std::vector<std::string> violations;
    check_society(world, violations);
    check_people(world, violations);
    CAPTURE(violations);
    CHECK(violations.empty());
}

bool is_left_by_a_dilemma(MemoryId memory) {
    const auto leaves_it = [&](const Upshot& upshot) {
        return upshot.one.memory == memory || upshot.other.memory == memory ||
               upshot.rest.memory == memory;
    };
    return std::ranges::any_of(base().all<Dilemma>(), [&](const Dilemma& dilemma) {
        return std::ranges::any_of(dilemma.options, [&](const auto& option) {
            return leaves_it(option.second.then) ||
                   (option.second.odds > 0 && leaves_it(option.second.mishap));
        });
    });
}

} // namespace

TEST_CASE("Each line is said when what it asks for is so, with every blank filled") {
    CHECK(base().all<SpokenLine>().entries.size() >= 500);
    for (const SpokenLine& line : base().all<SpokenLine>()) {
        INFO(line.id);
        using Between = Stagehand::Between;
        Between who = is_said_to_anyone(line.on) ? Between::members : Between::nobody;
        who = is_said_to_player(line.on) ||
                      (who == Between::members && line.match.when[Condition::to_leader])
                  ? Between::member_and_player
                  : who;
        const Stagehand stage(line.match,
                              line.on == Occasion::stranger ? Between::stranger_and_player : who);
        const std::optional<Utterance> said = wait_for_line(stage, line);
        CHECK_THAT(said ? said->say + said->answer : "{never said}", !has("{"));
    }
}

TEST_CASE("A council that is about no ground says nothing of stone") {
    const auto [course, answer, heading, stay] =
        GENERATE(table<Course, std::string, std::string, std::string>(
            {{Course::go_to_gathering, "gathering", "will soon gather", "Keep to ourselves"},
             {Course::go_back, "crop", "Our fields", "Let the fields go"}}));
    Stagehand stage({}, Stagehand::Between::members);
    World& world = stage.world();
    const EntityId band = own_band_id(world);
    Choice& choice = world.bands[band].council.choice;
    choice = {.matter = Matter::season};
    choice.options = {{.course = course, .answer = answer}, {.answer = answer}};
    choice.options.back().speaker = 0;
    CHECK_THAT(choice_text(world, band).first, has(heading));
    CHECK(counsel_text(world, band, choice.options.back()).say == stay);
}

TEST_CASE("Each dilemma can be put, and each of its answers is told in the chronicle") {
    CHECK(base().all<Dilemma>().entries.size() >= 20);
    for (const Dilemma& dilemma : base().all<Dilemma>()) {
        for (int option = 0; option < std::ssize(dilemma.options); ++option) {
            INFO(dilemma.id << ", option " << option);
            CHECK(dilemma.chance > 0);
            answer_dilemma(dilemma, option);
        }
    }
}

TEST_CASE("Each want can be had, and each memory can be left and told") {
    for (const Want& want : base().all<Want>()) {
        INFO(want.id);
        const Stagehand stage(want.match, Stagehand::Between::nobody);
        CHECK(Circumstances(stage.world(), own_band_id(stage.world()))
                  .fit(want.match, stage.speaker, {}));
    }
    for (const Memory& memory : base().all<Memory>()) {
        INFO(memory.id);
        CHECK((memory.from != Experience::none || is_left_by_a_dilemma(base().id_of(memory))));
        const Stagehand stage({.memories = {base().id_of(memory)}}, Stagehand::Between::nobody);
        CHECK_THAT(portray(stage.world(), stage.speaker).memories.at(0), !has("{"));
    }
}

TEST_CASE("The most specific line comes first, and none comes twice while another is fresh") {
    const Content content = modded(R"(
        [line.zz_plain]
        on = "rebuked"
        say = "Plain."
        [line.zz_apt]
        on = "rebuked"
        when = ["grown", "to_leader", "hungry", "thirsty", "tired", "to_grown"]
        say = "{you}, I am spent."
    )");
    NewGame game = new_game_of(content, "flat", 1);
    game.founders = {{.name = "{me}"}, {.name = "Senna"}};
    Trial trial(game, content);
    const EntityId senna = own_band(trial.world()).members.back();
    for (const auto& [property, value] :
         {std::pair{Property::food, 30}, {Property::water, 30}, {Property::fatigue, 80}}) {
        trial.set(senna, property, value);
    }
    Phrasebook phrasebook;
    std::vector<std::string> heard;
    while (const auto said =
               phrasebook.utter(trial.world(), Occasion::rebuked, senna, trial.me(), "", false)) {
        CHECK(std::ranges::count(heard, said->say) == 0);
        heard.push_back(said->say);
    }
    CHECK(heard.front() == "{me}, I am spent.");
    CHECK(std::ranges::count(heard, "Plain.") == 1);
}

TEST_CASE("A line with a blank that nothing fills is refused, with the cure") {
    CHECK_THROWS_WITH(modded("[line.x]\non = 'chat'\nsay = 'I saw the {game}.'"),
                      has("nothing fills {game}; add 'game_seen' to 'when'"));
}

} // namespace ochre::test
