#include "core/layout/layout.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace fp {

Count Layout::standing(bool network) const {
    return std::ranges::count_if(racks, [&](const Rack& rack) { return rack.isNetwork() == network && !rack.later; });
}

RackId rackNamed(const Layout& layout, std::string_view name) {
    const std::string text = normalizedKey(name);
    Count number = 0;
    const char* end = text.data() + text.size();
    if (text.empty() || (text[0] != 'c' && text[0] != 'n') ||
        std::from_chars(text.data() + 1, end, number).ptr != end) {
        return {};
    }
    if (text[0] == 'c') {
        return number >= 1 && number <= layout.computeRacks ? RackId(number - 1) : RackId();
    }
    for (const RackId id : layout.racks.idsFrom(RackId(layout.computeRacks))) {
        if (layout.racks[id].number == number) {
            return id;
        }
    }
    return {};
}

std::string rackName(const Rack& rack) {
    return fmt::format("{}{:03}", rack.isNetwork() ? 'N' : 'C', rack.number);
}

} // namespace fp
