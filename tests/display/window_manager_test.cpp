#include "support/catch.hpp"
#include "support/desk.hpp"
#include "support/photo.hpp"

#include <thread>

#include <X11/Xlib.h>

namespace ochre::test {
namespace {

/// As a tiling one does, it gives each window 900 by 500 pixels, whatever that asks for.
class StubbornManager {
public:
    explicit StubbornManager(const Desk& desk)
        : display_(XOpenDisplay(desk.display().c_str()), XCloseDisplay) {
        XSelectInput(display_.get(), XDefaultRootWindow(display_.get()), SubstructureRedirectMask);
        XSync(display_.get(), False);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                serve();
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            }
        });
    }

private:
    void serve() const {
        for (XEvent event{}; XPending(display_.get()) > 0;) {
            XNextEvent(display_.get(), &event);
            if (event.type == MapRequest) {
                XMoveResizeWindow(display_.get(), event.xmaprequest.window, 0, 0, 900, 500);
                XMapWindow(display_.get(), event.xmaprequest.window);
            }
        }
    }

    std::shared_ptr<Display> display_;
    std::jthread thread_;
};

} // namespace

TEST_CASE("When the window manager refuses a size, the game draws at the size it has", "[window]") {
    Desk desk;
    const StubbornManager manager(desk);
    desk.launch({"play", "--scenario", "flat"});
    desk.await("screen: play");
    desk.key("F12");
    CHECK(Photo(desk.await("screenshot: ")).size() == Size{900, 500});

    desk.key_to("Escape", "pause menu");
    desk.xdotool({"key", "Down", "Down", "Down"});
    desk.key_to("Return", "settings");
    desk.xdotool({"key", "Down", "Left"});
    REQUIRE(eventually([&] {
        return contents_of(desk.user / "settings.ini").find("width = 1024") != std::string::npos;
    }));
    desk.key("F12");
    CHECK(Photo(desk.await("screenshot: ")).size() == Size{900, 500});
}

} // namespace ochre::test
