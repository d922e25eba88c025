#include "core/analysis/uplinks.h"

#include "core/support/numbers.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count maxPorts = 1'000'000;
constexpr Count maxGbps = 100'000;
constexpr Count maxPlanes = 64;

/// Returns `error`, with the value and the maximum as its arguments, unless the value is from 1 to `maximum`.
std::optional<Message> checkRange(Count value, Count maximum, Message error) {
    if (value >= 1 && value <= maximum) {
        return std::nullopt;
    }
    return std::move(error).with(value, maximum);
}

} // namespace

Result<PortsAtSpeed> parsePorts(std::string_view text) {
    std::string plain = replaced(replaced(upperCase(std::string(text)), "×", "X"), "*", "X");
    for (const std::string_view unit : {"GBE", "GBPS", "GB/S", "G"}) {
        if (plain.ends_with(unit)) {
            plain.erase(plain.size() - unit.size());
        }
    }
    const std::size_t cross = plain.find('X');
    const auto count = parseCount(plain.substr(0, cross), DecimalMark::Unknown);
    const auto gbps = parseCount(cross == std::string::npos ? "" : plain.substr(cross + 1), DecimalMark::Unknown);
    if (!count || !gbps) {
        return Message::tr(
                   "%1 is not a valid set of links. Enter the link count and the speed in whole Gb/s, such as 32x400.")
            .with(inQuotes(text));
    }
    return PortsAtSpeed{.count = *count, .each = Bandwidth::fromSteps(*gbps)};
}

Result<double> parseShare(std::string_view text, DecimalMark mark) {
    text = trimmed(text);
    const bool percent = text.ends_with('%');
    const auto value = parseDecimal(text.substr(0, text.size() - (percent ? 1 : 0)), mark);
    if (!value || !(*value > 0 && *value <= (percent ? 100 : 1))) {
        return Message::tr("%1 is not a valid share. Enter a value above 0 and up to 1, such as 0.8 or 80%.")
            .with(inQuotes(text));
    }
    return percent ? *value / 100 : *value;
}

Result<UplinkGoal> parseUplinkGoal(std::string_view target, std::string_view utilization, DecimalMark mark) {
    const auto ratio = parseRatio(target, mark);
    if (!ratio) {
        return Message::tr("Target ratio: %1").with(ratio.error());
    }
    const auto part = parseShare(utilization, mark);
    if (!part) {
        return Message::tr("Utilization: %1").with(part.error());
    }
    return UplinkGoal{.target = *ratio, .utilization = *part};
}

Result<UplinkResult> calculateUplinks(const UplinkInputs& question) {
    const auto& [down, up, planes, failed, goal] = question;
    for (const auto& problem :
         {checkRange(down.count, maxPorts, Message::tr("The number of downlinks must be from 1 to %2, but it is %1.")),
          checkRange(up.count, maxPorts, Message::tr("The number of uplinks must be from 1 to %2, but it is %1.")),
          checkRange(down.each.steps(), maxGbps,
                     Message::tr("The downlink speed must be from 1 to %2 Gb/s, but it is %1 Gb/s.")),
          checkRange(up.each.steps(), maxGbps,
                     Message::tr("The uplink speed must be from 1 to %2 Gb/s, but it is %1 Gb/s.")),
          checkRange(planes, maxPlanes, Message::tr("The number of planes must be from 1 to %2, but it is %1."))}) {
        if (problem) {
            return *problem;
        }
    }
    const Count working = (up.count * planes) - failed;
    if (failed < 0 || working < 1) {
        return Message::tr("The number of failed uplinks must be from 0 to %2, but it is %1. At least one uplink must "
                           "work, because a leaf with none left has no oversubscription ratio.")
            .with(failed, (up.count * planes) - 1);
    }
    const Bandwidth allDown = down.total() * planes;
    const Bandwidth allUp = up.each * working;
    const long double needed = static_cast<long double>(allDown.steps()) * goal.target.up() /
                               (static_cast<long double>(up.each.steps()) * goal.target.down());
    if (needed > 1e15L) {
        return Message::tr("The target ratio %1 would require too many uplinks to count. Enter a higher ratio.")
            .with(goal.target.text());
    }
    return UplinkResult{.portRatio = quotient(down.count * planes, working),
                        .ratio = share(allDown, allUp),
                        .down = allDown,
                        .up = allUp,
                        .perEndpointGbps = quotient(allUp.steps(), down.count),
                        .usableGbps = allUp.units() * goal.utilization,
                        .extraUplinks = std::max<Count>(0, static_cast<Count>(std::ceil(needed)) - working)};
}

} // namespace fp
