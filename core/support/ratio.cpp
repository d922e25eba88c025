#include "core/support/ratio.h"

#include <fmt/format.h>

#include <algorithm>

namespace fp {

std::string Ratio::text() const {
    const bool shortDecimal = down_ > up_ && 1000 % up_ == 0;
    return shortDecimal ? fmt::format("{}:1", value()) : fmt::format("{}:{}", down_, up_);
}

Message oversubscriptionText(double ratio) {
    // Anything above this rounds to 1:1.
    constexpr double nearlyOne = 0.995;
    return ratio < nearlyOne ? Message::tr("1:1, with spare uplink capacity") : Message::of(ToOne{ratio});
}

Message shortOversubscriptionText(double ratio) {
    return Message::of(ToOne{std::max(ratio, 1.0)});
}

} // namespace fp
