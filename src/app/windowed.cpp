#include "app/requests.hpp"
namespace ochre {
int carry_out(const Surroundings&, const request::Play&) {
    return 1;
}
int carry_out(const Surroundings&, const request::Shot&) {
    return 1;
}
} // namespace ochre
