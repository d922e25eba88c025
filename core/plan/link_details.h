#pragma once

#include "core/plan/plan.h"

namespace fp {

/// "7", or "7/2" for a leg of a split port.
std::string portName(const Link& link, LinkEnd end);
Count cageNumber(const Plan& plan, const Link& link, LinkEnd end);

/// Links that share a cable share its name. It follows from where the cable is plugged in, so growth never changes it.
std::string usualCableName(const Plan& plan, LinkId link);
/// By the design's pattern, if it has one.
std::string cableName(const Plan& plan, LinkId link);
/// Which of the split fibres in its cage at `b` a link takes, from 0.
Count breakoutFiberOf(const Plan& plan, LinkId link);

struct Segment {
    enum class Kind : std::uint8_t { Route, Slack, Spare };

    Message label;
    Length length;
    Kind kind = Kind::Route;
};

/// The stretches of a link, in order. With the slack they sum to its routed length, and with the spare to what is
/// ordered.
std::vector<Segment> segmentsOf(const Plan& plan, LinkId link);

} // namespace fp
