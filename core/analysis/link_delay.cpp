#include "core/analysis/link_delay.h"

#include "core/analysis/latency.h"

namespace fp {

double flitTimeAt(Bandwidth rate) {
    return quotient(8 * flitBytes, rate.steps());
}

double linkDelayOf(const Plan& plan, LinkId link) {
    constexpr double copperNanosecondsPerMeter = 4.5;
    constexpr double fiberNanosecondsPerMeter = 5;
    const CableKind& kind = plan.cabling.kindOf(link);
    const SpeedSpec& speed = plan.speedOf(link);
    return (kind.length.units() * (isCopper(kind.medium) ? copperNanosecondsPerMeter : fiberNanosecondsPerMeter)) +
           speed.correctionDelay.units() + flitTimeAt(speed.bandwidth);
}

} // namespace fp
