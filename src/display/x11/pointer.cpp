#include "display/x11/pointer.hpp"

#include <span>

namespace ochre::x11 {
namespace {

void add_click(int number, bool down, Pixel place, unsigned modifiers,
               std::vector<WindowEvent>& events) {
    static const std::map<int, Button> buttons{
        {1, Mouse::left}, {2, Mouse::middle}, {3, Mouse::right},  {4, Wheel::up},
        {5, Wheel::down}, {8, Mouse::back},   {9, Mouse::forward}};
    if (const auto found = buttons.find(number);
        found != buttons.end() && (down || std::holds_alternative<Mouse>(found->second))) {
        events.emplace_back(ButtonChanged{found->second, down, place,
                                          (modifiers & ControlMask) != 0,
                                          (modifiers & ShiftMask) != 0});
    }
}

} // namespace

Pointer::Pointer(Display* display, ::Window window) : display_(display), window_(window) {
    int unused = 0;
    XQueryExtension(display, "XInputExtension", &xinput_, &unused, &unused);
    // From 2.1 on, raw motion comes whoever has grabbed the pointer.
    int major = 2;
    int minor = 1;
    XIQueryVersion(display, &major, &minor);
    // Only one client may ask a window for X's plain clicks, and SFML has.
    select(window, {XI_ButtonPress, XI_ButtonRelease, XI_Motion});

    const char nothing = 0;
    const Pixmap empty = XCreateBitmapFromData(display, window, &nothing, 1, 1);
    XColor black{};
    blank_ = XCreatePixmapCursor(display, empty, empty, &black, &black, 0, 0);
    XFreePixmap(display, empty);
}

Pointer::~Pointer() {
    hold(false);
    XFreeCursor(display_, blank_);
    // Nothing may still be asked of the window when SFML destroys it.
    XSync(display_, False);
}

void Pointer::select(::Window window, std::initializer_list<int> kinds) const {
    std::array<unsigned char, XIMaskLen(XI_LASTEVENT)> bits{};
    for (const int kind : kinds) {
        bits.at(kind / 8) |= static_cast<unsigned char>(1U << (kind % 8));
    }
    XIEventMask mask{XIAllMasterDevices, bits.size(), bits.data()};
    XISelectEvents(display_, window, &mask, 1);
}

void Pointer::hold(bool held) {
    if (std::exchange(held_, held) != held) {
        motion_ = {};
        if (held) {
            find_absolute_axes();
            select(XDefaultRootWindow(display_), {XI_RawMotion, XI_DeviceChanged});
        } else {
            select(XDefaultRootWindow(display_), {});
            XUngrabPointer(display_, CurrentTime);
            XFlush(display_);
        }
    }
    // With the owner's events as well, each raw motion would come twice.
    grabbed_ = held && (grabbed_ ||
                        XGrabPointer(display_, window_, False, ButtonPressMask | ButtonReleaseMask,
                                     GrabModeAsync, GrabModeAsync, window_, blank_,
                                     CurrentTime) == GrabSuccess);
}

void Pointer::find_absolute_axes() {
    const int screen = XDefaultScreen(display_);
    const std::array pixels{XDisplayWidth(display_, screen), XDisplayHeight(display_, screen)};
    absolute_axes_.clear();
    int count = 0;
    XIDeviceInfo* const devices = XIQueryDevice(display_, XIAllDevices, &count);
    for (const XIDeviceInfo& device : std::span(devices, count)) {
        for (const XIAnyClassInfo* part : std::span(device.classes, device.num_classes)) {
            const auto* axis = reinterpret_cast<const XIValuatorClassInfo*>(part);
            if (part->type == XIValuatorClass && axis->mode == XIModeAbsolute && axis->number < 2) {
                absolute_axes_[{device.deviceid, axis->number}] = {
                    axis->max > axis->min ? pixels.at(axis->number) / (axis->max - axis->min) : 1};
            }
        }
    }
    XIFreeDeviceInfo(devices);
}

void Pointer::add_motion(const XIRawEvent& event) {
    const double* value = event.raw_values;
    for (const auto& [number, sum] : {std::pair{0, &motion_.x}, {1, &motion_.z}}) {
        if (event.valuators.mask_len == 0 || !XIMaskIsSet(event.valuators.mask, number)) {
            continue;
        }
        if (const auto found = absolute_axes_.find({event.sourceid, number});
            found != absolute_axes_.end()) {
            AbsoluteAxis& axis = found->second;
            *sum +=
                (*value - std::exchange(axis.last, *value).value_or(*value)) * axis.pixels_a_unit;
        } else {
            *sum += *value;
        }
        ++value;
    }
}

void Pointer::take(XEvent& event, std::vector<WindowEvent>& events) {
    if (event.type == ButtonPress || event.type == ButtonRelease) {
        add_click(static_cast<int>(event.xbutton.button), event.type == ButtonPress,
                  {event.xbutton.x, event.xbutton.y}, event.xbutton.state, events);
    }
    // X ends a grab when its window is hidden.
    grabbed_ = grabbed_ && event.type != UnmapNotify;

    XGenericEventCookie& cookie = event.xcookie;
    if (event.type != GenericEvent || cookie.extension != xinput_ ||
        XGetEventData(display_, &cookie) == False) {
        return;
    }
    if (cookie.evtype == XI_DeviceChanged) {
        find_absolute_axes();
    } else if (cookie.evtype != XI_RawMotion) {
        const auto& mouse = *static_cast<const XIDeviceEvent*>(cookie.data);
        const Pixel place{static_cast<int>(mouse.event_x), static_cast<int>(mouse.event_y)};
        if (cookie.evtype == XI_Motion) {
            events.emplace_back(PointerMoved{place});
        } else {
            add_click(mouse.detail, cookie.evtype == XI_ButtonPress, place,
                      static_cast<unsigned>(mouse.mods.effective), events);
        }
    } else if (held_) {
        add_motion(*static_cast<const XIRawEvent*>(cookie.data));
    }
    XFreeEventData(display_, &cookie);
}

Pixel Pointer::place() const {
    ::Window other = None;
    int unused = 0;
    unsigned buttons = 0;
    Pixel place;
    XQueryPointer(display_, window_, &other, &other, &unused, &unused, &place.x, &place.y,
                  &buttons);
    return place;
}

void Pointer::move_to(Pixel place) const {
    XWarpPointer(display_, None, window_, 0, 0, 0, 0, place.x, place.y);
    XFlush(display_);
}

} // namespace ochre::x11
