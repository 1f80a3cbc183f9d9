#include "content/dependency.hpp"

#include "core/text.hpp"

#include <vector>

namespace ochre {
namespace {

std::vector<int> numbers_of(std::string_view version) {
    std::vector<int> numbers;
    for (const std::string& part : split(version, '.')) {
        numbers.push_back(
            parse_number<int>(part.substr(0, part.find_first_not_of("0123456789"))).value_or(0));
    }
    while (!numbers.empty() && numbers.back() == 0) {
        numbers.pop_back();
    }
    return numbers;
}

} // namespace

Dependency::Dependency(std::string_view line) : optional(line.starts_with('?')) {
    line.remove_prefix(optional ? 1 : 0);
    const std::size_t sign = std::min(line.find_first_of("<=>"), line.size());
    const std::size_t after = std::min(line.find_first_not_of("<=>", sign), line.size());
    id = trimmed(line.substr(0, sign));
    relation = line.substr(sign, after - sign);
    version = trimmed(line.substr(after));
}

bool Dependency::accepts(std::string_view installed) const {
    const std::vector<int> has = numbers_of(installed);
    const std::vector<int> named = numbers_of(version);
    const char holds = has < named ? '<' : '>';
    return relation.empty() || relation.find(has == named ? '=' : holds) != std::string::npos;
}

} // namespace ochre
