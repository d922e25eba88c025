#include "core/report/performance_report.h"

#include "core/plan/link_details.h"
#include "core/plan/names.h"
#include "core/report/bandwidth_report.h"

#include <algorithm>

namespace fp {
namespace {

constexpr std::size_t maxNamed = 3;

Message spanText(const Span& span) {
    constexpr double countless = 1e15;
    return span.most >= countless
               ? Message::tr("%1 to more than 10¹⁵").with(figureText(std::min(span.least, countless)))
           : span.least == span.most ? figureText(span.most)
                                     : Message::tr("%1 to %2; mean %3")
                                           .with(figureText(span.least), figureText(span.most), figureText(span.mean));
}

Message bisectionText(const Bisection& bisection) {
    return Message::tr("%1 {1:link|links}, %2").with(bisection.links, rateText(bisection.bandwidth.units()));
}

void noteSubnets(ReportSection& section, const Network& network) {
    if (const Count subnets = network.plan->sizing.fabrics[network.fabric].subnets(); subnets > 1) {
        section.notes.push_back(Message::tr("Paths stay within one of the %1 planes or unjoined rails.").with(subnets));
    }
}

Message wordText(const std::string& word) {
    std::vector<Message> hops;
    for (const char letter : word) {
        hops.push_back(letter == 'G' ? Message::tr("global") : Message::tr("local"));
    }
    return Message::of(hops);
}

template <class Id, class Name>
Message someOf(std::span<const Id> ids, const Name& nameOf) {
    std::vector<Message> names;
    for (const Id id : ids.first(std::min(ids.size(), maxNamed))) {
        names.push_back(Message::of(nameOf(id)));
    }
    return ids.size() > maxNamed ? Message::tr("%1 and %2 more").with(names, ids.size() - maxNamed)
                                 : Message::of(names);
}

Message devicesText(const Plan& plan, std::span<const DeviceId> devices) {
    return someOf(devices, [&](DeviceId id) { return shortDeviceName(plan, id); });
}

Message linksText(const Plan& plan, std::span<const LinkId> links) {
    return someOf(links, [&](LinkId id) { return linkName(plan, id); });
}

template <class Id>
std::pair<std::vector<Id>, Count> idsAndMost(const std::vector<std::pair<Id, Count>>& items) {
    std::pair<std::vector<Id>, Count> all;
    for (const auto& [id, count] : items) {
        all.first.push_back(id);
        all.second = std::max(all.second, count);
    }
    return all;
}

} // namespace

std::string linkName(const Plan& plan, LinkId id) {
    const Link& link = plan.wiring.links[id];
    return shortDeviceName(plan, link.a) + ':' + portName(link, LinkEnd::A) + " – " + shortDeviceName(plan, link.b) +
           ':' + portName(link, LinkEnd::B);
}

Report structureReport(const Network& network, const Structure& structure) {
    const Hops& hops = structure.hops;
    const bool sampled = hops.certainty != Certainty::Exact;
    ReportSection section{
        Message::tr("Structure"),
        {},
        "lrl",
        {},
        {{{Message::tr("Links to other switches"), spanText(structure.degree), labelOf(Certainty::Exact)}},
         {{Message::tr("Diameter, in hops"), Message::of(hops.diameter()),
           labelOf(sampled ? Certainty::LowerBound : Certainty::Exact)}},
         {{Message::tr("Mean hops"), Message::of(std::round(hops.mean() * 1000) / 1000), labelOf(hops.certainty)}},
         {{Message::tr("Shortest routes a pair"), spanText(structure.diversity.routes),
           labelOf(structure.diversity.certainty)}},
         {{Message::tr("Bisection, one way"), bisectionText(structure.bisection),
           labelOf(structure.bisection.certainty)},
          true}}};
    if (network.hasGlobalLinks()) {
        const Hops& routed = structure.routedHops;
        const Message figures =
            Message::tr("mean %1, maximum %2").with(std::round(routed.mean() * 1000) / 1000, routed.diameter());
        section.rows.insert(section.rows.end() - 2,
                            {{Message::tr("Hops on minimal routes"), figures, labelOf(routed.certainty)}});
        section.notes.push_back(Message::tr("Minimal routes take as few global hops as they can, even where a path "
                                            "with more of them is shorter."));
    }
    if (sampled || structure.diversity.certainty != Certainty::Exact) {
        section.notes.push_back(Message::tr("At this size, the estimates are from a sample of the switches."));
    }
    if (structure.bisection.certainty == Certainty::UpperEstimate) {
        section.notes.push_back(Message::tr("This shape has no closed form. The bisection is the thinnest cut that "
                                            "METIS found, and a thinner one may exist."));
    }
    noteSubnets(section, network);
    Report report = {section};
    if (!structure.shapes.empty()) {
        ReportSection& shapes = report.emplace_back(ReportSection{
            Message::tr("Routes between groups, by shape"),
            {},
            "lrl",
            {Message::tr("Hops"), Message::tr("Routes a pair"), {}},
            {},
            {Message::tr("Exact means over the switches with hosts, from the first group to all others.")}});
        for (const PathShape& shape : structure.shapes) {
            shapes.rows.push_back({{wordText(shape.word), figureText(shape.routes),
                                    shape.globalHops == 1 ? Message::tr("direct") : Message::tr("detour")},
                                   shape.globalHops == 1});
        }
    }
    return report;
}

ReportSection latencyReport(const Network& network, const Latency& latency, Count messageBytes) {
    const SpeedSpec& speed = network.plan->sizing.ports[network.fabric].speed;
    ReportSection section{Message::tr("Unloaded latency of %1").with(bytesText(static_cast<double>(messageBytes))),
                          {},
                          "lrrr",
                          {Message::tr("Switching"), Message::tr("Least"), Message::tr("Mean"), Message::tr("Worst")}};
    for (const Switching switching : decltype(latency.delays)::keys()) {
        const Span& span = latency.delays[switching];
        section.rows.push_back({{labelOf(switching), timeText(span.least * 1e-9), timeText(span.mean * 1e-9),
                                 timeText(span.most * 1e-9)}});
    }
    section.notes.push_back(Message::tr("An estimate from the ordered cable lengths, %1 ns a switch and %2 ns of error "
                                        "correction a link, without the adapters.")
                                .with(speed.switchDelay.steps(), speed.correctionDelay.steps()));
    if (latency.sampled) {
        section.notes.push_back(Message::tr("At this size it is taken to a sample of the switches."));
    }
    return section;
}

ReportSection throughputReport(const Network& network, const Scenario& scenario, const Throughput& throughput) {
    const Plan& plan = *network.plan;
    ReportSection section{
        Message::tr("%1 of line rate (%2)").with(shareText(throughput.value), labelOf(throughput.certainty)),
        Message::plain("%1 %2").with(choiceOf(scenario.pattern).help, choiceOf(scenario.routing.rule).help), "ll"};
    section.rows.push_back({{Message::tr("Each endpoint"), rateText(network.hostRate().units() * throughput.value)}});
    if (throughput.bound) {
        section.rows.push_back(
            {{Message::tr("Upper bound"), Message::tr("%1, for any routing").with(shareText(*throughput.bound))}});
    }
    ByClass<double> busiest;
    busiest[LinkClass::Host] = throughput.busiestEndpoint;
    for (const ArcId id : throughput.loads.ids()) {
        busiest[network.classOf(id)] = std::max(busiest[network.classOf(id)], throughput.loads[id]);
    }
    for (const LinkClass linkClass : ByClass<double>::keys()) {
        if (busiest[linkClass] > 0) {
            section.rows.push_back(
                {{labelOf(linkClass),
                  Message::tr("the busiest link is asked for %1").with(shareText(busiest[linkClass]))}});
        }
    }
    if (!throughput.bottlenecks.empty()) {
        section.rows.push_back({{Message::tr("Bottlenecks"), linksText(plan, throughput.bottlenecks)},
                                true,
                                {},
                                SelectedLinks{throughput.bottlenecks}});
    }
    if (scenario.routing.rule == RoutingRule::Ecmp) {
        section.notes.push_back(
            Message::tr("The slowest flow sets this figure, in one draw of the hashes with %1 {1:flow|flows} a host.")
                .with(scenario.routing.flows));
    }
    if (throughput.sampled) {
        section.notes.push_back(Message::tr(
            "At this size only a sample of the destinations is routed, so the busiest link may be missed."));
    }
    noteSubnets(section, network);
    return section;
}

ReportSection collectiveReport(const CollectiveModel& model) {
    constexpr double mebi = 1024 * 1024;
    ReportSection section{Message::tr("%1 {1:rank|ranks} on %2 {2:node|nodes}").with(model.ranks(), model.nodes),
                          {},
                          "lrrrr",
                          {{},
                           Message::tr("Share of port rate"),
                           Message::tr("Time for 1 MiB"),
                           Message::tr("Time for 1 GiB"),
                           Message::tr("Bus bandwidth at 16 GiB")}};
    for (const Collective collective : decltype(model.sustained)::keys()) {
        section.rows.push_back(
            {{labelOf(collective), shareText(model.sustained[collective]), timeText(model.secondsOf(collective, mebi)),
              timeText(model.secondsOf(collective, 1024 * mebi)),
              Message::tr("%1 GB/s").with(figureText(model.busBytesPerSecond(collective, 16 * 1024 * mebi) / 1e9))}});
    }
    section.notes = {Message::tr("Estimates, with each collective's own traffic routed over the wiring. They are close "
                                 "from 1 GiB up, and too hopeful below.")};
    return section;
}

ReportSection conditionReport(const Plan& plan, const Failures& failures, const Condition& before,
                              const Condition& after) {
    std::vector<Message> what;
    for (const Count plane : failures.planes) {
        what.push_back(Message::tr("plane %1").with(plane + 1));
    }
    if (!failures.switches.empty()) {
        what.push_back(devicesText(plan, failures.switches));
    }
    if (!failures.links.empty()) {
        what.push_back(failures.links.size() == 1 ? linksText(plan, failures.links)
                                                  : Message::tr("%1 links").with(failures.links.size()));
    }
    const auto row = [&](const Message& label, const auto& textOf) {
        ReportRow made{{label, textOf(before), textOf(after)}};
        made.stressed = made.cells[1].render() != made.cells[2].render();
        return made;
    };
    return {Message::tr("After the failure"),
            Message::tr("Failed: %1.").with(what),
            "lrr",
            {{}, Message::tr("Before"), Message::tr("After")},
            {row(Message::tr("Ratio"),
                 [](const Condition& each) {
                     return each.ratio > 0 ? Message::of(ToOne{each.ratio}) : Message::plain("–");
                 }),
             row(Message::tr("Bisection"),
                 [](const Condition& each) { return rateText(each.bisection.bandwidth.units()); }),
             row(Message::tr("Throughput"), [](const Condition& each) { return shareText(each.throughput); }),
             row(Message::tr("Ports cut off"), [](const Condition& each) { return Message::of(each.endpointsCutOff); }),
             row(Message::tr("Nodes cut off"), [](const Condition& each) { return Message::of(each.nodesCutOff); })},
            {Message::tr("Bisection: %1. Throughput: %2, and of those that are not cut off.")
                 .with(labelOf(after.bisection.certainty), labelOf(after.certainty))}};
}

ReportSection worstFailureReport(const Plan& plan, const WorstFailures& worst) {
    ReportSection section{Message::tr("The worst single failures"),
                          {},
                          "lrr",
                          {Message::tr("Of each kind"), Message::tr("Left over"), Message::tr("Cut off")}};
    for (const Loss& loss : worst.losses) {
        section.rows.push_back(
            {{Message::of(loss.link.valid() ? linkName(plan, loss.link) : shortDeviceName(plan, loss.device)),
              shareText(loss.delivered), Message::of(loss.endpointsCutOff)},
             section.rows.empty(),
             {},
             loss.link.valid() ? Selection(SelectedLink{loss.link}) : SelectedDevices{{loss.device}}});
    }
    section.notes.push_back((worst.certainty == Certainty::Exact
                                 ? Message::tr("What is left of a uniform throughput of %1, on one plane. Exact: every "
                                               "switch and bundle was tried.")
                                 : Message::tr("What is left of a uniform throughput of %1, on one plane. An estimate: "
                                               "the busiest of each kind were tried."))
                                .with(shareText(worst.before)));
    return section;
}

ReportSection singlePointReport(const Plan& plan, const SinglePoints& points) {
    ReportSection section{Message::tr("Single points of failure"), {}, "l"};
    if (const auto [devices, most] = idsAndMost(points.cutSwitches); most > 0) {
        section.rows.push_back(
            {{Message::tr("Splitting the fabric, with up to %2 {2:endpoint|endpoints} of other switches: %1.")
                  .with(devicesText(plan, devices), most)},
             true,
             {},
             SelectedDevices{devices}});
    }
    if (const auto [links, most] = idsAndMost(points.bridges); most > 0) {
        section.rows.push_back(
            {{Message::tr("The only link for up to %2 {2:endpoint|endpoints}: %1.").with(linksText(plan, links), most)},
             true,
             {},
             SelectedLinks{links}});
    }
    if (const auto [devices, most] = idsAndMost(points.soleSwitches); most > 0) {
        section.rows.push_back(
            {{Message::tr("The only switch of up to %2 {2:node|nodes}: %1.").with(devicesText(plan, devices), most)},
             false,
             {},
             SelectedDevices{devices}});
    }
    if (points.nodesOnOneLink > 0) {
        section.rows.push_back(
            {{Message::tr("%1 {1:node hangs|nodes hang} on a single link.").with(points.nodesOnOneLink)}});
    }
    section.verdict = section.rows.empty() ? Message::tr("None: no one switch or link cuts a node off.") : Message();
    return section;
}

Report fullReport(const Analysis& analysis) {
    const Network& network = analysis.network;
    const Plan& plan = *network.plan;
    const AnalysisRequest& request = analysis.request;
    Report report = tierReport(plan, network.fabric, analysis.oversubscription, request.goal);
    std::ranges::move(structureReport(network, analysis.structure), std::back_inserter(report));
    report.insert(report.end(), {latencyReport(network, analysis.latency, request.messageBytes),
                                 throughputReport(network, request.scenario, analysis.throughput),
                                 collectiveReport(analysis.collectives), worstFailureReport(plan, analysis.worst),
                                 singlePointReport(plan, analysis.singlePoints)});
    if (const auto& states = analysis.beforeAndAfter) {
        report.push_back(conditionReport(plan, request.failures, states->first, states->second));
    }
    if (!analysis.curve.empty()) {
        ReportSection& curve = report.emplace_back(
            ReportSection{Message::tr("Throughput as links fail (estimate)"),
                          {},
                          "rrr",
                          {Message::tr("Failed"), Message::tr("Throughput"), Message::tr("Cut off")}});
        for (const FailurePoint& point : analysis.curve) {
            curve.rows.push_back(
                {{shareText(point.failedShare), shareText(point.throughput), shareText(point.cutOffShare)}});
        }
    }
    if (request.waiting) {
        report.push_back(
            ratioReport(analysis.options, acceleratorsOn(plan, network.fabric), *request.waiting, request.ratedBy));
    }
    return report;
}

} // namespace fp
