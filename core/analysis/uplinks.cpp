#include "core/analysis/uplinks.h"

#include "core/support/numbers.h"
#include "core/support/text.h"

#include <algorithm>

namespace fp {
namespace {

constexpr Count maxPorts = 1'000'000;
constexpr Count maxGbps = 100'000;
constexpr Count maxPlanes = 64;

std::optional<Message> outOfRange(const Message& what, Count value, Count least, Count most) {
    return value >= least && value <= most
               ? std::nullopt
               : std::optional(Message::tr("%1: %2 is not from %3 to %4.").with(what, value, least, most));
}

} // namespace

Result<Ports> parsePorts(std::string_view text) {
    std::string plain = replaced(replaced(upperCase(std::string(text)), "×", "X"), "*", "X");
    for (const std::string_view unit : {"GBE", "GBPS", "GB/S", "G"}) {
        plain = plain.ends_with(unit) ? plain.substr(0, plain.size() - unit.size()) : plain;
    }
    const std::size_t cross = plain.find('X');
    const auto count = parseCount(plain.substr(0, cross), DecimalMark::Unknown);
    const auto gbps = parseCount(cross == std::string::npos ? "" : plain.substr(cross + 1), DecimalMark::Unknown);
    if (!count || !gbps) {
        return Message::tr("%1 is not a count of links and their speed in whole Gb/s, such as 32x400.")
            .with(inQuotes(text));
    }
    return Ports{*count, Bandwidth::fromSteps(*gbps)};
}

Result<double> parseShare(std::string_view text, DecimalMark mark) {
    text = trimmed(text);
    const bool percent = text.ends_with('%');
    const auto value = parseDecimal(text.substr(0, text.size() - (percent ? 1 : 0)), mark);
    if (!value || !(*value > 0 && *value <= (percent ? 100 : 1))) {
        return Message::tr("%1 is not a share above 0 and up to 1, such as 0.8 or 80%.").with(inQuotes(text));
    }
    return percent ? *value / 100 : *value;
}

Result<UplinkGoal> parseGoal(std::string_view target, std::string_view utilization, DecimalMark mark) {
    const auto ratio = parseRatio(target, mark);
    if (!ratio) {
        return Message::tr("The target ratio: %1").with(ratio.error());
    }
    const auto part = parseShare(utilization, mark);
    if (!part) {
        return Message::tr("The utilisation: %1").with(part.error());
    }
    return UplinkGoal{*ratio, *part};
}

Result<UplinkAnswer> answerTo(const UplinkQuestion& question) {
    const auto& [down, up, planes, failed, goal] = question;
    for (const auto& problem : {outOfRange(Message::tr("Downlinks"), down.count, 1, maxPorts),
                                outOfRange(Message::tr("Uplinks"), up.count, 1, maxPorts),
                                outOfRange(Message::tr("Gb/s of a downlink"), down.each.steps(), 1, maxGbps),
                                outOfRange(Message::tr("Gb/s of an uplink"), up.each.steps(), 1, maxGbps),
                                outOfRange(Message::tr("Planes"), planes, 1, maxPlanes)}) {
        if (problem) {
            return *problem;
        }
    }
    const Count working = (up.count * planes) - failed;
    if (failed < 0 || working < 1) {
        return Message::tr("%1 failed uplinks are not from 0 to %2: with none left, there is no ratio.")
            .with(failed, (up.count * planes) - 1);
    }
    const Bandwidth allDown = down.total() * planes;
    const Bandwidth allUp = up.each * working;
    const long double needed = static_cast<long double>(allDown.steps()) * goal.target.up() /
                               (static_cast<long double>(up.each.steps()) * goal.target.down());
    if (needed > 1e15L) {
        return Message::tr("The target %1 would take more uplinks than can be counted.").with(goal.target.text());
    }
    return UplinkAnswer{quotient(down.count * planes, working),
                        share(allDown, allUp),
                        allDown,
                        allUp,
                        quotient(allUp.steps(), down.count),
                        allUp.units() * goal.utilization,
                        std::max<Count>(0, static_cast<Count>(std::ceil(needed)) - working)};
}

} // namespace fp
