#include "display/surface.hpp"

#include <SFML/System/Err.hpp>
#include <SFML/Window.hpp>

#include <algorithm>
#include <optional>
#include <ostream>

namespace ochre {
namespace {

sf::ContextSettings context_settings() {
    return sf::ContextSettings{24, 0, 0, 3, 3, sf::ContextSettings::Core};
}

#if SFML_VERSION_MAJOR >= 3

sf::Vector2u desktop_size() {
    return sf::VideoMode::getDesktopMode().size;
}

void create(sf::Window& window, sf::Vector2u size) {
    window.create(sf::VideoMode(size), "Ochre", sf::State::Windowed, context_settings());
}

std::unique_ptr<sf::Context> make_context() {
    return std::make_unique<sf::Context>(context_settings(), sf::Vector2u(1, 1));
}

std::uintptr_t handle_of(const sf::Window& window) {
    return window.getNativeHandle();
}

/// None once there are no more events.
std::optional<bool> is_next_event_close(sf::Window& window) {
    const std::optional<sf::Event> event = window.pollEvent();
    return event ? std::optional(event->is<sf::Event::Closed>()) : std::nullopt;
}

#else

sf::Vector2u desktop_size() {
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    return {desktop.width, desktop.height};
}

void create(sf::Window& window, sf::Vector2u size) {
    window.create({size.x, size.y}, "Ochre", sf::Style::Default, context_settings());
}

std::unique_ptr<sf::Context> make_context() {
    return std::make_unique<sf::Context>(context_settings(), 1, 1);
}

std::uintptr_t handle_of(const sf::Window& window) {
    return window.getSystemHandle();
}

std::optional<bool> is_next_event_close(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional(event.type == sf::Event::Closed) : std::nullopt;
}

#endif

sf::Vector2u fitted_to_desktop(Size size) {
    const sf::Vector2u desktop = desktop_size();
    return {std::min<unsigned>(size.width, desktop.x), std::min<unsigned>(size.height, desktop.y)};
}

/// SFML complains of a display that can't be synchronised, which does no harm.
class NoComplaints {
public:
    ~NoComplaints() { sf::err().rdbuf(complaints_); }

private:
    std::streambuf* complaints_ = sf::err().rdbuf(nullptr);
};

} // namespace

Surface::Surface(Size size) : window_(std::make_unique<sf::Window>()) {
    const NoComplaints quiet;
    create(*window_, fitted_to_desktop(size));
    // SFML 2.5 works out the top edge from the desktop's width.
    place(size);
}

Surface::~Surface() = default;

std::uintptr_t Surface::handle() const {
    return handle_of(*window_);
}

void Surface::place(Size size) {
    const sf::Vector2u fitted = fitted_to_desktop(size);
    window_->setSize(fitted);
    window_->setPosition(sf::Vector2i(desktop_size() - fitted) / 2);
}

void Surface::set_synchronised(bool synchronised) {
    const NoComplaints quiet;
    window_->setVerticalSyncEnabled(synchronised);
}

void Surface::show() {
    window_->display();
}

bool Surface::take_close_request() {
    bool asked = false;
    while (const std::optional<bool> closes = is_next_event_close(*window_)) {
        asked = asked || *closes;
    }
    return asked;
}

OffscreenContext::OffscreenContext() : context_(make_context()) {}

OffscreenContext::~OffscreenContext() = default;

std::string clipboard_text() {
    const auto utf8 = sf::Clipboard::getString().toUtf8();
    return {utf8.begin(), utf8.end()};
}

void set_clipboard_text(std::string_view utf8) {
    sf::Clipboard::setString(sf::String::fromUtf8(utf8.begin(), utf8.end()));
}

} // namespace ochre
