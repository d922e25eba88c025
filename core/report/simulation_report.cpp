#include "core/report/simulation_report.h"

#include "core/plan/names.h"

#include <algorithm>

namespace fp {
namespace {

Message rangeText(Count least, Count most) {
    return least == most ? Message::of(least) : Message::plain("%1–%2").with(least, most);
}

Message latencyText(const Testbed& bed, double cycles) {
    return Message::tr("%1 cycles or %2").with(figureText(cycles), timeText(bed.nanoseconds(cycles) * 1e-9));
}

Message cyclesAndNanoseconds(const Testbed& bed, double cycles) {
    return Message::plain("%1 / %2").with(figureText(cycles), figureText(bed.nanoseconds(cycles)));
}

Message deadlockWarning(const Testbed& bed) {
    const Message danger =
        Message::tr("This routing can deadlock with %1 {1:virtual channel|virtual channels}: %2 links can wait for "
                    "each other in a circle.")
            .with(bed.virtualChannels, bed.deadlockCycle.size());
    return Message::plain("%1 %2").with(
        danger, bed.laneClasses <= maxVirtualChannels
                    ? Message::tr("With %1 it cannot.").with(bed.laneClasses)
                    : Message::tr("It needs more than %1. Take another routing.").with(maxVirtualChannels));
}

/// Settings that would mislead.
std::vector<Message> caveatsOf(const Testbed& bed) {
    std::vector<Message> caveats;
    const Channel& longest = longestOf(bed.channels);
    const Count trip = roundTripOf(longest, bed.setup.router).steps();
    // A packet can only use the virtual channels of its class, and the last class has fewest.
    const Count room = longest.bufferFlits * lanesOf(bed.laneClasses - 1, bed.laneClasses, bed.virtualChannels).size;
    if (room < trip) {
        caveats.push_back(
            Message::tr("A credit takes up to %1 cycles to come back, so buffers of %2 {2:flit|flits} can "
                        "hold the longest link to %3 of its rate.")
                .with(trip, longest.bufferFlits, shareText(quotient(room, trip))));
    }
    const Cycles enough = Cycles::fromUnits(std::ceil(3 * bed.unloadedCycles));
    if (std::min(bed.setup.warmUp.value_or(enough), bed.setup.measured.value_or(enough)) < enough) {
        caveats.push_back(
            Message::tr("The run is too short to tell what is sustained. Warm up and measure for at least "
                        "%1 cycles each, three times the unloaded latency.")
                .with(enough.steps()));
    }
    return caveats;
}

Message verdictOf(const Testbed& bed, const LoadCurve& curve) {
    const Message limits = Message::tr("The unloaded latency is %1, and the channel loads allow at most %2.")
                               .with(latencyText(bed, bed.unloadedCycles), shareText(bed.bound));
    const bool stalled = !curve.points.empty() && curve.points.back().end == RunEnd::Stalled;
    if (!stalled && !curve.whole) {
        return limits;
    }
    return Message::plain("%1 %2").with(
        stalled ? stallText(curve.points.back())
                : Message::tr("With plain input-queued routers it sustains %1 of line rate.")
                      .with(shareText(curve.saturation())),
        limits);
}

} // namespace

Message stallText(const LoadPoint& point) {
    return Message::tr("At %1 the fabric deadlocked, and the run was stopped after %2 cycles.")
        .with(shareText(point.load), point.cycles.steps());
}

std::vector<Message> warningsOf(const Testbed& bed) {
    std::vector<Message> warnings = caveatsOf(bed);
    if (!bed.deadlockCycle.empty()) {
        warnings.insert(warnings.begin(), deadlockWarning(bed));
    }
    return warnings;
}

ReportSection deadlockReport(const Testbed& bed) {
    ReportSection section{Message::tr("Deadlock"), {}, "l"};
    if (bed.deadlockCycle.empty()) {
        section.verdict = Message::tr("This routing cannot deadlock with %1 {1:virtual channel|virtual channels}.")
                              .with(bed.virtualChannels);
        return section;
    }
    section.verdict = deadlockWarning(bed);
    const auto nameOf = [&](SwitchId id) { return deviceName(*bed.network.plan, bed.network.deviceOf(id)); };
    std::string circle = nameOf(bed.network.startOf(bed.deadlockCycle.front()));
    SelectedLinks links;
    for (const ArcId arc : bed.deadlockCycle) {
        circle += " → " + nameOf(bed.network.arcs[arc].to);
        links.links.push_back(bed.network.linksOf(arc).front());
    }
    std::ranges::sort(links.links);
    links.links.erase(std::ranges::unique(links.links).begin(), links.links.end());
    section.rows.push_back({.cells = {Message::of(circle)}, .subject = std::move(links)});
    return section;
}

ReportSection loadReport(const Testbed& bed, const LoadCurve& curve) {
    ReportSection section{Message::tr("Latency under load"),
                          verdictOf(bed, curve),
                          "rrrrr",
                          {Message::tr("Offered"), Message::tr("Accepted"), Message::tr("Mean"), Message::tr("Median"),
                           Message::plain("99%")}};
    for (const LoadPoint& point : curve.points) {
        std::vector<Message>& cells = section.rows.emplace_back().cells;
        cells = {shareText(point.load), shareText(point.accepted), {}, {}, {}};
        if (point.end != RunEnd::Sustained) {
            cells[2] = labelOf(point.end);
        } else if (point.latency) {
            cells[2] = cyclesAndNanoseconds(bed, point.latency->mean);
            cells[3] = cyclesAndNanoseconds(bed, point.latency->median);
            cells[4] = cyclesAndNanoseconds(bed, point.latency->percentile99);
        }
        section.rows.back().stressed = curve.whole && point.load == curve.saturation();
    }
    if (!curve.points.empty()) {
        section.notes.push_back(Message::tr("Latencies are in cycles / nanoseconds."));
    }
    std::ranges::copy(caveatsOf(bed), std::back_inserter(section.notes));
    return section;
}

ReportSection routerReport(const Testbed& bed) {
    const RouterModel& router = bed.setup.router;
    const auto [shortest, longest] = std::ranges::minmax(bed.channels.all, {}, &Channel::delay);
    const Delay chip = bed.network.plan->sizing.ports[bed.network.fabric].speed.switchDelay;
    ReportSection section{Message::tr("What is simulated"), {}, "ll"};
    const auto add = [&](Message name, Message value) {
        section.rows.push_back({{std::move(name), std::move(value)}});
    };
    add(Message::tr("Traffic"),
        Message::tr("%1, among %2 {2:endpoint|endpoints}").with(labelOf(bed.setup.pattern), bed.network.reachable));
    add(Message::tr("Routing"), labelOf(bed.routes.rule()));
    add(Message::tr("Routers"),
        Message::tr("%1, %2 {2:cycle|cycles}").with(labelOf(router.switching), router.delay.steps()));
    add(Message::tr("Buffers"), Message::tr("%1 {1:virtual channel|virtual channels} of %2 flits")
                                    .with(bed.virtualChannels, rangeText(shortest.bufferFlits, longest.bufferFlits)));
    add(Message::tr("Packets"), Message::tr("%1 {1:flit|flits} of %2 bytes").with(router.packetFlits, flitBytes));
    add(Message::tr("Links"), bed.setup.linkDelay || longest.delay.steps() == 1
                                  ? Message::tr("%1 {1:cycle|cycles} each").with(longest.delay.steps())
                                  : Message::tr("%1 cycles, for their cables and error correction")
                                        .with(rangeText(shortest.delay.steps(), longest.delay.steps())));
    section.notes.push_back(
        Message::tr("A cycle is %1, and a real switch of this speed takes about %2 of them. Its shared buffers and "
                    "congestion control are not modelled.")
            .with(timeText(bed.nanoseconds(1e-9)), std::llround(chip.units() / bed.nanoseconds(1))));
    return section;
}

ReportSection scaleModelReport(const Plan& whole, FabricId fabric, const Plan& model) {
    ReportSection section{Message::tr("A smaller fabric of the same shape"),
                          Message::tr("These figures are not of your plan. Its cables are longer, too."),
                          "lrr",
                          {{}, Message::tr("Planned"), Message::tr("Simulated")}};
    const auto add = [&](Message name, const auto& figureOf) {
        section.rows.push_back(
            {{std::move(name), Message::of(figureOf(whole, fabric)), Message::of(figureOf(model, FabricId(0)))}});
    };
    add(Message::tr("Endpoints"), [](const Plan& plan, FabricId id) {
        return plan.counts[id].links[LinkClass::Host] / plan.sizing.fabrics[id].subnets();
    });
    add(Message::tr("Switches"), [](const Plan& plan, FabricId id) {
        return plan.counts[id].switches.sum() / plan.sizing.fabrics[id].subnets();
    });
    add(Message::tr("Ratio"),
        [](const Plan& plan, FabricId id) { return ToOne{plan.sizing.fabrics[id].facts().ratio.value}; });
    return section;
}

} // namespace fp
