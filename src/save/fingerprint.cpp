#include "save/fingerprint.hpp"

#include "content/load.hpp"

#include <fmt/format.h>
#include <rules_fingerprint.inc>
#include <xxhash.h>

namespace ochre {

Fingerprint fingerprint_of(const Content& content) {
    std::string all = dump_content(content);
    for (const RulesFile& file : content.rules) {
        all += file.mod + '\0' + file.source.text + '\0';
    }
    return {rules_fingerprint, fmt::format("{:016x}", XXH3_64bits(all.data(), all.size()))};
}

} // namespace ochre
