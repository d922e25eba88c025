#include "core/report/failure_report.h"

#include "core/plan/names.h"
#include "core/report/hardware_names.h"
#include "core/support/ratio.h"

#include <algorithm>

namespace fp {
namespace {

/// Holds single points of failure of one kind, and the largest number that any one of them disconnects.
template <class Id>
struct Impact {
    std::vector<Id> ids;
    Count maxDisconnected = 0;
};

template <class Id>
Impact<Id> impactOf(const std::vector<std::pair<Id, Count>>& points) {
    Impact<Id> impact;
    for (const auto& [id, disconnected] : points) {
        impact.ids.push_back(id);
        impact.maxDisconnected = std::max(impact.maxDisconnected, disconnected);
    }
    return impact;
}

std::vector<Message> failedHardware(const Plan& plan, const Failures& failures) {
    std::vector<Message> names;
    for (const Count plane : failures.planes) {
        names.push_back(Message::tr("plane %1").with(plane + 1));
    }
    if (!failures.switches.empty()) {
        names.push_back(deviceListText(plan, failures.switches));
    }
    if (failures.links.size() == 1) {
        names.push_back(linkListText(plan, failures.links));
    } else if (!failures.links.empty()) {
        names.push_back(Message::tr("%1 links").with(failures.links.size()));
    }
    return names;
}

} // namespace

ReportSection conditionReport(const Plan& plan, const Failures& failures, const FabricCondition& before,
                              const FabricCondition& after) {
    ReportSection section{.title = Message::tr("Impact of the failure"),
                          .verdict = Message::tr("Failed: %1.").with(failedHardware(plan, failures)),
                          .alignment = "lrr",
                          .headings = {Message(), Message::tr("Before"), Message::tr("After")}};
    const auto addRow = [&](const Message& label, const auto& textOf) {
        const Message textBefore = textOf(before);
        const Message textAfter = textOf(after);
        section.rows.push_back(
            {.cells = {label, textBefore, textAfter}, .emphasized = textBefore.render() != textAfter.render()});
    };
    addRow(Message::tr("Oversubscription"), [](const FabricCondition& each) {
        return each.ratio > 0 ? shortOversubscriptionText(each.ratio) : noValueText();
    });
    addRow(Message::tr("Bisection bandwidth"),
           [](const FabricCondition& each) { return rateText(each.bisection.bandwidth.units()); });
    addRow(Message::tr("Throughput"), [](const FabricCondition& each) { return shareText(each.throughput); });
    addRow(Message::tr("Disconnected endpoints"),
           [](const FabricCondition& each) { return Message::of(each.endpointsCutOff); });
    addRow(Message::tr("Disconnected nodes"),
           [](const FabricCondition& each) { return Message::of(each.nodesCutOff); });
    section.notes.push_back(Message::tr("Bisection bandwidth: %1. Throughput: %2. The throughput covers only the "
                                        "endpoints that are still connected.")
                                .with(labelOf(after.bisection.certainty), labelOf(after.certainty)));
    return section;
}

ReportSection worstFailureReport(const Plan& plan, const WorstFailures& worst) {
    ReportSection section{
        .title = Message::tr("Worst single failures"),
        .alignment = "lrr",
        .headings = {Message::tr("Failed component"), Message::tr("Remaining"), Message::tr("Disconnected")}};
    for (const FailureImpact& loss : worst.losses) {
        const bool isLink = loss.link.valid();
        const std::string name = isLink ? linkName(plan, loss.link) : shortDeviceName(plan, loss.device);
        const bool isWorstOfAll = section.rows.empty();
        section.rows.push_back(
            {.cells = {Message::of(name), shareText(loss.delivered), Message::of(loss.endpointsCutOff)},
             .emphasized = isWorstOfAll,
             .subject = isLink ? Selection(SelectedLink{loss.link}) : Selection(SelectedDevices{{loss.device}})});
    }
    const Message meaning =
        Message::tr("The table shows the throughput that remains on one plane under uniform traffic, and the endpoints "
                    "that are disconnected. Without failures, the throughput is %1.")
            .with(shareText(worst.before));
    const Message certainty =
        worst.certainty == Certainty::Exact
            ? Message::tr("The result is exact, because every switch and link bundle was tested.")
            : Message::tr("The result is an estimate, because only the busiest of each type were tested.");
    section.notes.push_back(Message::plain("%1 %2").with(meaning, certainty));
    return section;
}

ReportSection singlePointReport(const Plan& plan, const SinglePoints& points) {
    ReportSection section{.title = Message::tr("Single points of failure"), .alignment = "l"};
    if (const auto switches = impactOf(points.cutVertices); switches.maxDisconnected > 0) {
        const Message text = Message::tr("A single switch failure can split the fabric and disconnect up to %2 "
                                         "{2:endpoint|endpoints} on other switches: %1.")
                                 .with(deviceListText(plan, switches.ids), switches.maxDisconnected);
        section.rows.push_back({.cells = {text}, .emphasized = true, .subject = SelectedDevices{switches.ids}});
    }
    if (const auto links = impactOf(points.bridges); links.maxDisconnected > 0) {
        const Message text =
            Message::tr("Up to %2 {2:endpoint depends|endpoints depend} on a single inter-switch link: %1.")
                .with(linkListText(plan, links.ids), links.maxDisconnected);
        section.rows.push_back({.cells = {text}, .emphasized = true, .subject = SelectedLinks{links.ids}});
    }
    if (const auto switches = impactOf(points.soleSwitches); switches.maxDisconnected > 0) {
        const Message text = Message::tr("Up to %2 {2:node depends|nodes depend} on a single switch: %1.")
                                 .with(deviceListText(plan, switches.ids), switches.maxDisconnected);
        section.rows.push_back({.cells = {text}, .subject = SelectedDevices{switches.ids}});
    }
    if (points.nodesOnOneLink > 0) {
        section.rows.push_back(
            {{Message::tr("%1 {1:node has|nodes have} only one host link.").with(points.nodesOnOneLink)}});
    }
    if (section.rows.empty()) {
        section.verdict = Message::tr("There are none. No single switch or link failure disconnects a node.");
    }
    return section;
}

ReportSection failureCurveReport(std::span<const FailurePoint> curve) {
    ReportSection section{
        .title = Message::tr("Estimated throughput as links fail"),
        .alignment = "rrr",
        .headings = {Message::tr("Failed links"), Message::tr("Throughput"), Message::tr("Disconnected")}};
    for (const FailurePoint& point : curve) {
        section.rows.push_back(
            {{shareText(point.failedShare), shareText(point.throughput), shareText(point.cutOffShare)}});
    }
    return section;
}

} // namespace fp
