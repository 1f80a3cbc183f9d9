#include "support/desk.hpp"

#include "core/text.hpp"
#include "sim/physics/motion.hpp"
#include "support/catch.hpp"
#include "support/trial.hpp"

#include <cmath>

namespace ochre::test {

Desk::Desk()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp",
               "-noreset"}) {
    REQUIRE(eventually([&] { return server_.output().ends_with('\n'); }));
    display_ = ":" + std::string(trimmed(server_.output()));
}

void Desk::launch(const Words& arguments, const Path& copy) {
    std::filesystem::remove(user / "ochre.log");
    read_ = 0;
    Words words = ochre_with(user, arguments);
    words.front() = copy.empty() ? words.front() : copy.string();
    game_ = std::make_unique<Process>(words, display_);
}

std::string Desk::await(const std::string& part) {
    std::string log;
    const bool came = eventually([&] {
        log = contents_of(user / "ochre.log");
        return log.find('\n', log.find(part, read_)) != std::string::npos;
    });
    INFO("waiting for '" << part << "' in:\n" << log << game_->errors());
    REQUIRE(came);
    const std::size_t rest = log.find(part, read_) + part.size();
    read_ = log.find('\n', rest);
    return log.substr(rest, read_ - rest);
}

std::string Desk::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    Process process(arguments, display_);
    REQUIRE(process.wait() == 0);
    return process.output();
}

void Desk::click(int x, int y) const {
    xdotool({"mousemove", std::to_string(x), std::to_string(y), "sleep", "0.2", "click", "1",
             "sleep", "0.5"});
}

void Desk::enter(const std::string& text) const {
    xdotool({"sleep", "0.5", "type", text});
    xdotool({"sleep", "0.3", "key", "Return", "sleep", "0.5"});
}

void Desk::key_to(const std::string& name, const std::string& screen) {
    key(name);
    await("screen: " + screen);
}

void Desk::turn(double right, double up) const {
    const auto counts = [](double degrees) { return std::to_string(std::lround(degrees / 0.13)); };
    xdotool({"mousemove_relative", "--", counts(right), counts(-up), "sleep", "0.5"});
}

void Desk::launch_to_menu() {
    launch({});
    await("scene: logo");
    await("scene: title");
    xdotool({"sleep", "0.3"});
    key_to("space", "main menu");
}

Save Desk::newest_save() const {
    return read_save(base(), save_folder().list().at(0).path);
}

} // namespace ochre::test
