#include "sim/events.hpp"

#include "content/content.hpp"

namespace ochre {

std::string explain(const Content& content, const Refusal& refusal) {
    return content.text("refusal." + std::string(name_of(refusal.why)),
                        {{"thing", refusal.tag ? content[refusal.tag].name : ""},
                         {"item", refusal.stack.item ? content[refusal.stack.item].name : ""},
                         {"count", std::to_string(refusal.stack.count)}});
}

} // namespace ochre
